"""Brings a day's dusk near, since no choice ends a day. It needs Django."""

import time
from datetime import timedelta

import time_machine

from games.models import Match
from games.services.table.store import write_table

NEAR = timedelta(seconds=1)


def bring_near(code, clock_ahead):
    """Once all have voted. Only the deadline moves: the site's own wakes make the last call and end the day."""
    match = Match.objects.filter(lobby__code=code, status=Match.Status.RUNNING).first()
    if match is None or match.rules.yet_to_choose(match.rules.load_state(match.state)):
        return  # without taking SQLite's one lock from the site
    with time_machine.travel(time.time() + clock_ahead), write_table(code) as table:
        if table.is_running and table.match.closes_at and not table.rules.yet_to_choose(table.state):
            table.match.closes_at = min(table.match.closes_at, table.now + NEAR)
