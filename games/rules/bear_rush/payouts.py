"""The honey that a finished race pays. Site staff set the figures."""

from msgspec import Struct


class Payouts(Struct, frozen=True):
    squares_per_honey: int = 10
    distance_cap: int = 30
    race_win: int = 50
