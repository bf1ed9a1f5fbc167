"""The house rules that Fair chase picks. Up to square 1,000 they come from the table that `fair_search` writes."""

from functools import cache
from math import sqrt
from pathlib import Path
from statistics import NormalDist
from typing import NamedTuple

import msgspec

from games.rules.bear_rush.settings import CLASSIC_START

TABLE_PATH = Path(__file__).with_name("fair_chase.json")
LAST_TABLED_END_LINE = 1000
TARGET_RATE = 0.75


class Band(NamedTuple):
    """House rules that serve from just after the previous band up to `last_end_line`."""

    last_end_line: int
    energy_cap: int | None
    start: int


@cache
def _bands() -> dict[int, list[Band]]:
    return msgspec.json.decode(TABLE_PATH.read_bytes(), type=dict[int, list[Band]])


def fair_rules(players: int, end_line: int) -> tuple[int | None, int]:
    """The cap on the bear's energy, and the starting square."""
    if end_line > LAST_TABLED_END_LINE:
        return 2, _long_track_start(players, end_line)
    band = next(band for band in _bands()[players] if end_line <= band.last_end_line)
    return band.energy_cap, band.start


def _long_track_start(players: int, end_line: int) -> int:
    """At cap 2 the bear gains half a square a round, so over a long race each lead is close to normal."""
    rounds = end_line / 4  # the bear's pace is 4
    racer_spread, bear_spread = sqrt(rounds * 35 / 12), sqrt(rounds * 2 / 3)
    normal = NormalDist()
    # The luck of the luckiest racer, taken as normal with the same median and the same spread about it.
    low, luck, high = (racer_spread * normal.inv_cdf(normal.cdf(z) ** (1 / players)) for z in (-1, 0, 1))
    margin = normal.inv_cdf(TARGET_RATE) * sqrt(((high - low) / 2) ** 2 + (bear_spread * 3.5 / 4) ** 2)
    # The bear loses about 3 squares in waking, and about 2 more to each meal before the last.
    slowed = (3 + 2.2 * (players - 1)) * 3.5 / 4
    return max(CLASSIC_START, round(rounds / 2 - luck + margin - slowed))
