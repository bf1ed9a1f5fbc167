"""When bots come by during a step that lasts hours. The times follow from the seat, and never from its role."""

import hmac
from datetime import datetime, timedelta
from itertools import pairwise

from games.models import Player
from games.services.table.schedule import EARLY
from games.services.table.working import WorkingTable

EARLY_VISITS = 3
LAST_VISIT_WITHIN = timedelta(hours=3.5)  # of the close, and so after a last call
LAST_VISIT_BEFORE = timedelta(minutes=10)
ANSWER_AFTER = timedelta(seconds=15)


def next_visit(table: WorkingTable) -> datetime | None:
    times = [time for player in _bots(table) for time in _visits(table, player.seat) if time > table.now + EARLY]
    if table.match.bots_at:
        times.append(table.match.bots_at)
    if table.step.asked and table.entries:
        times.append(table.now + ANSWER_AFTER)
    return min(times, default=None)


def visitors(table: WorkingTable, since: datetime) -> list[Player]:
    """Those who have been asked something, and those whose time has come."""
    asked = table.step.asked
    return [
        player
        for player in _bots(table)
        if player.seat in asked or any(since <= time <= table.now + EARLY for time in _visits(table, player.seat))
    ]


def _bots(table: WorkingTable) -> list[Player]:
    return [table.players[seat] for seat in table.rules.in_play(table.state) if table.players[seat].played_by_bot]


def _visits(table: WorkingTable, seat: int) -> list[datetime]:
    """One in each of the step's parts."""
    match = table.match
    assert match.closes_at is not None
    start = match.step_started_at
    late = max(start, match.closes_at - LAST_VISIT_WITHIN)
    edges = [start + (late - start) * part / EARLY_VISITS for part in range(EARLY_VISITS + 1)]
    parts = pairwise([*edges, max(late, match.closes_at - LAST_VISIT_BEFORE)])
    lots = hmac.digest(match.secret.encode(), f"visits:{table.step.number}:{seat}".encode(), "sha256")
    return [begin + (end - begin) * (lot + 1) / 256 for (begin, end), lot in zip(parts, lots, strict=False)]
