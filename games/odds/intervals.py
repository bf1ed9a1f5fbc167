"""Simulated figures with their 95% confidence intervals."""

from collections.abc import Sequence
from math import hypot, sqrt
from statistics import NormalDist, fmean
from typing import NamedTuple

Z = NormalDist().inv_cdf(0.975)


class Figure(NamedTuple):
    value: float
    low: float
    high: float


def rate(hits: int, trials: int) -> Figure:
    """By Wilson's interval, which stays honest near 0 and 1."""
    centre = (hits + Z**2 / 2) / (trials + Z**2)
    reach = Z * sqrt(hits * (trials - hits) / trials + Z**2 / 4) / (trials + Z**2)
    return Figure(hits / trials, centre - reach if hits else 0.0, centre + reach if hits < trials else 1.0)


def average(figures: Sequence[Figure]) -> Figure:
    """Of independent figures that weigh the same. Their errors add as squares, on each side."""
    value = fmean(figure.value for figure in figures)
    below = hypot(*(figure.value - figure.low for figure in figures)) / len(figures)
    above = hypot(*(figure.high - figure.value for figure in figures)) / len(figures)
    return Figure(value, value - below, value + above)


def mean(total: int, total_of_squares: int, trials: int) -> Figure:
    value = total / trials
    variance = (total_of_squares * trials - total**2) / (trials * max(1, trials - 1))
    reach = Z * sqrt(variance / trials)
    return Figure(value, value - reach, value + reach)
