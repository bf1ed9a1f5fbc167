from datetime import timedelta

import pytest
from celery import beat

from config.celery import app
from config.patches.beat import Scheduler


@pytest.mark.parametrize(
    ("scheduler", "carries_on"), [(Scheduler, True), (beat.Scheduler, False)], ids=["ours", "stock"]
)
def test_tasks_are_still_sent_after_the_clock_is_set_back(traveller, scheduler, carries_on):
    sent, ticking = [], scheduler(app)
    ticking.apply_entry = lambda entry, producer: sent.append(entry.task)

    def run(seconds):
        sent.clear()
        for _ in range(seconds):
            traveller.shift(timedelta(seconds=1))
            while ticking.tick() <= 0:
                pass
        return {"games.sweep", "games.mind_tables"} <= set(sent)

    assert run(8)
    traveller.shift(timedelta(hours=-1))
    assert run(8) == carries_on


def test_the_site_uses_it():
    assert app.conf.beat_scheduler == "config.patches.beat:Scheduler"
