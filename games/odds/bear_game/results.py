"""Stored results of The Bear Game between hard bots, whose games are too slow to play while a host waits."""

import zlib
from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct

from games.odds import intervals
from games.rules.bear_game.settings import Mix

TABLE_PATH = Path(__file__).with_name("results.jsonl")
DECKS_TABLE_PATH = Path(__file__).with_name("deck_results.jsonl")
BALANCED = (0.35, 0.65)  # the humans' share of the wins that a default mix aims for
EVEN = (0.4, 0.6)  # outside this, the lobby offers a more even mix


class Row(Struct, frozen=True):
    mix: Mix
    games: int
    human_win_rate: float
    mean_days: float

    @property
    def figure(self) -> intervals.Figure:
        return intervals.rate(round(self.human_win_rate * self.games), self.games)._replace(value=self.human_win_rate)

    @property
    def is_even(self) -> bool:
        return EVEN[0] <= self.human_win_rate <= EVEN[1]

    @property
    def tilt(self) -> float:
        return abs(self.human_win_rate - 0.5)


@cache
def edition() -> int:
    """Changes with the bots' play, since a test holds the stored results to it."""
    return zlib.crc32(TABLE_PATH.read_bytes())


@cache
def stored() -> dict[Mix, Row]:
    lines = TABLE_PATH.read_bytes() + DECKS_TABLE_PATH.read_bytes()
    return {row.mix: row for row in msgspec.json.Decoder(Row).decode_lines(lines)}
