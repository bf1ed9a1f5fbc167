"""Who takes part in a match. The write path and the pages both ask this, so they cannot disagree."""

from collections.abc import Iterable, Sequence
from typing import Self

from django.conf import settings
from msgspec import Struct

from games.models.lobby import Member
from games.models.match import Match, Player
from games.rules.contract import NARRATOR, PUBLIC


class Lineup(Struct, frozen=True):
    seats: dict[int, int]  # the seat that each user may play, by user id
    bot_seats: tuple[int, ...]  # which no person can come back to
    narrator_id: int | None
    replaced_narrator_id: int | None  # whom the site took over from
    warned_seats: tuple[int, ...]  # which one more miss hands to a bot
    end_votes: dict[int, bool]  # the answers so far, by seat, to a proposal to abandon the match
    removed_ids: tuple[int, ...] = ()  # users who lost their seat for good

    @classmethod
    def of(cls, match: Match, players: Sequence[Player]) -> Self:
        return cls(
            {player.user_id: player.seat for player in players if player.user_id and not player.removed},
            tuple(player.seat for player in players if player.kind == Member.Kind.BOT or player.removed),
            match.narrating_user_id,
            match.narrator_id if match.narrator_left else None,
            tuple(player.seat for player in players if 0 < player.misses >= settings.TABLE_MISSES_ALLOWED - 1),
            {player.seat: player.wants_end for player in players if player.wants_end is not None},
            removed_ids=tuple(player.user_id for player in players if player.user_id and player.removed),
        )

    @property
    def end_is_proposed(self) -> bool:
        return any(self.end_votes.values())

    def viewer(self, user_id: int) -> int:
        """What the rules call this user: a seat, NARRATOR or PUBLIC."""
        return self.seats.get(user_id, NARRATOR if user_id == self.narrator_id else PUBLIC)

    def only_bots_among(self, seats: Iterable[int]) -> bool:
        return self.narrator_id is None and all(seat in self.bot_seats for seat in seats)
