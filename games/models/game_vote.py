"""A table's vote on its next game, as `Lobby.game_vote` stores it."""

from typing import Self

import msgspec
from msgspec import Struct

from games.models.lobby import Lobby


class GameVote(Struct, frozen=True):
    ballots: dict[int, str] = {}  # a game's key, by `Member.number`
    chosen: str = ""  # once they are counted

    @classmethod
    def at(cls, lobby: Lobby) -> Self | None:
        return None if lobby.game_vote is None else msgspec.convert(lobby.game_vote, cls, str_keys=True)

    def store(self, lobby: Lobby) -> None:
        lobby.game_vote = msgspec.to_builtins(self, str_keys=True)
