"""The honey that a finished game pays. Site staff set the figures."""

from msgspec import Struct


class Payouts(Struct, frozen=True):
    game_played: int = 10
    game_won: int = 30
