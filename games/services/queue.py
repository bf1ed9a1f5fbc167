"""Spectators who asked to be dealt in. `write_table` seats them whenever no match is running."""

from games.models import Member
from games.services import seats
from games.services.table import LockedTable

Place = Member.Place


def seat_the_queue(table: LockedTable) -> None:
    """In the order that they asked."""
    queue = sorted((m.queued_at, m.number, m) for m in table.placed(Place.SPECTATOR) if m.queued_at)
    for *_, member in queue:
        if seats.free_a_seat(table):
            seats.move(table, member, Place.PLAYER)
