"""Celery's beat scheduler, which carries on when the system's clock is set back.

Why: the stock one plans by the wall clock, so it would send nothing until that time came round again.
"""

import time
from typing import Any

from celery import beat


class Scheduler(beat.Scheduler):
    _ticked_at = 0.0

    def tick(self, *args: Any, **kwargs: Any) -> float:
        now, before = time.time(), self._ticked_at
        self._ticked_at = now
        if now < before:
            for entry in self.schedule.values():
                entry.last_run_at = self.app.now()
            self.populate_heap()
        return super().tick(*args, **kwargs)
