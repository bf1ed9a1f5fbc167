"""Spectators who asked to be dealt in. `write_table` seats them whenever no match is running."""

from games.models import Member
from games.services import seats
from games.services.table import LockedTable

Place = Member.Place


def seat_the_queue(table: LockedTable) -> None:
    """In the order that they asked: in a free seat, or else in place of the bot that came last."""
    queue = sorted((m.queued_at, m.number, m) for m in table.placed(Place.SPECTATOR) if m.queued_at)
    for *_, member in queue:
        if not seats.has_free_seat(table):
            bots = [player for player in table.placed(Place.PLAYER) if player.kind == Member.Kind.BOT]
            if not bots:
                return
            seats.vacate(table, bots[-1])
        seats.move(table, member, Place.PLAYER)
