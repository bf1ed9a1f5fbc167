"""Celery's in-process broker and timer, woken by new work.

Why: the stock ones sleep and poll, which would make each bot and countdown up to a second late.
"""

import threading
from queue import Empty
from typing import Any

from celery.utils import timer2
from kombu.transport import memory

_arrived = threading.Event()


class Channel(memory.Channel):
    def _put(self, queue: str, message: Any, **kwargs: Any) -> None:
        super()._put(queue, message, **kwargs)
        _arrived.set()


class Transport(memory.Transport):
    Channel = Channel
    cycle: Any

    def drain_events(self, connection: Any, timeout: float | None = None, **kwargs: Any) -> None:
        _arrived.clear()
        try:
            self.cycle.get(self._deliver, timeout=timeout)
        except Empty:
            _arrived.wait(timeout)
            raise TimeoutError from None


class Timer(timer2.Timer):
    """The stock timer sleeps until its next entry, and so misses an earlier one that arrives meanwhile."""

    def _next_entry(self) -> None:
        with self.not_empty:
            delay, entry = next(self.scheduler)
            if entry is None:
                self.not_empty.wait(delay or 1.0)
                return
        self.schedule.apply_entry(entry)
