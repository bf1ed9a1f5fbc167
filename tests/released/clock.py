"""Runs the site at a chosen date.

Sessions expire, guests go stale and deserted tables close. So a stored site is served as of the day when it was saved,
and no stored value is touched. Its dates lie years before it was made, so every run is already a run years later.
"""

import sys

_START = """
import datetime, runpy, sys, time_machine
time_machine.travel(datetime.datetime.fromisoformat(sys.argv.pop(1)), tick=True).start()
runpy.run_module("config", run_name="__main__")
"""


def beargames_at(moment):
    """The `beargames` command, with a clock that runs on from `moment`."""
    return [sys.executable, "-c", _START, moment.isoformat()]
