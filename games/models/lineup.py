"""Who takes part in a match. The write path and the pages both ask this, so they cannot disagree."""

from collections.abc import Iterable, Sequence
from typing import Self

from msgspec import Struct

from games.models.lobby import Member
from games.models.match import Match, Player
from games.rules.contract import NARRATOR, PUBLIC


class Lineup(Struct, frozen=True):
    seats: dict[int, int]  # the seat that each user may play, by user id
    bot_seats: tuple[int, ...]  # which no person can come back to
    narrator_id: int | None

    @classmethod
    def of(cls, match: Match, players: Sequence[Player]) -> Self:
        return cls(
            {player.user_id: player.seat for player in players if player.user_id and not player.removed},
            tuple(player.seat for player in players if player.kind == Member.Kind.BOT or player.removed),
            match.narrating_user_id,
        )

    def viewer(self, user_id: int) -> int:
        """What the rules call this user: a seat, NARRATOR or PUBLIC."""
        return self.seats.get(user_id, NARRATOR if user_id == self.narrator_id else PUBLIC)

    def only_bots_among(self, seats: Iterable[int]) -> bool:
        return self.narrator_id is None and all(seat in self.bot_seats for seat in seats)
