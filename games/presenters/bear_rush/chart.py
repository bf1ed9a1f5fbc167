"""Line charts by round. Places are percentages, so that a chart stretches to any width and its text does not."""

import math
from collections.abc import Mapping, Sequence

from msgspec import Struct

MOST_POINTS = 240  # on one line
MOST_TICKS = 6


class Mark(Struct, frozen=True):
    kind: str
    seat: int
    round: int
    label: str


class Chart(Struct, frozen=True):
    lines: list[tuple[int | str, str]]  # whose, and the points
    marks: list[tuple[Mark, str, str]]
    across: list[tuple[int, str]]  # ticks: the number and its place
    up: list[tuple[int, str]]
    goal: str


def chart_of(series: Mapping[int | str, Sequence[int]], marks: Sequence[Mark], goal: int = 0, floor: int = 0) -> Chart:
    """Each series starts at round 0, and ends when its owner does."""
    rounds = max(map(len, series.values())) - 1
    low = min(floor, *map(min, series.values()))
    high = max(goal, 1, *map(max, series.values()))
    stride = math.ceil(rounds / MOST_POINTS)

    def x(round_: int) -> str:
        return f"{100 * round_ / rounds:.2f}"

    def y(value: int) -> str:
        return f"{100 * (high - value) / (high - low):.2f}"

    def points(who: int | str, values: Sequence[int]) -> str:
        drawn = {*range(0, len(values), stride), len(values) - 1, *(mark.round for mark in marks if mark.seat == who)}
        return " ".join(f"{x(round_)},{y(values[round_])}" for round_ in sorted(drawn))

    return Chart(
        lines=[(who, points(who, values)) for who, values in series.items()],
        marks=[(mark, x(mark.round), y(series[mark.seat][mark.round])) for mark in marks],
        across=[(tick, x(tick)) for tick in _ticks(rounds)],
        up=[(tick, y(tick)) for tick in _ticks(high, floor)],
        goal=y(goal) if goal else "",
    )


def _ticks(high: int, low: int = 0) -> range:
    steps = (digit * 10**power for power in range(6) for digit in (1, 2, 5))
    step = next(step for step in steps if step * MOST_TICKS >= high - low)
    return range(math.ceil(low / step) * step, high + 1, step)
