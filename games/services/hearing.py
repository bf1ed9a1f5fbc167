"""Reads a player's line of chat before the table is locked, and then tells the rules what it said."""

from msgspec import Struct

from games.models import Match, Player
from games.registry import DEFINITIONS
from games.rules.contract import Understood
from games.services.commands import apply_command
from games.services.table import LockedTable


class Reading(Struct, frozen=True):
    match_id: int
    seat: int
    understood: tuple[Understood, ...]


def read_line(code: str, user_id: int, text: str) -> Reading | None:
    """None unless the author has a seat in a running match of a game that listens."""
    playing = Player.objects.filter(match__lobby__code=code, match__status=Match.Status.RUNNING).order_by("seat")
    players = list(playing.values("match_id", "match__game", "seat", "user_id", "name"))
    author = next((player for player in players if player["user_id"] == user_id), None)
    if author is None or (reader := DEFINITIONS[author["match__game"]].reader) is None:
        return None
    heard = reader(text, author["seat"], [player["name"] for player in players])
    return Reading(author["match_id"], author["seat"], tuple((each.topic or each.kind, each.target) for each in heard))


def apply_reading(table: LockedTable, author: Player, reading: Reading) -> None:
    # Seats and names are fixed for a match, but another may have begun while the line was being read.
    if (reading.match_id, reading.seat) == (table.match.pk, author.seat):
        for command in table.rules.on_hearing(table.state, author.seat, reading.understood):
            apply_command(table, command)
