from math import sqrt

import pytest


def near_rate(expected, *sample_sizes):
    """Within 3.5 standard errors of samples of these sizes, plus one game for rates close to 0."""
    error = sqrt(expected * (1 - expected) * sum(1 / size for size in sample_sizes))
    return pytest.approx(expected, abs=3.5 * error + 1 / min(sample_sizes))


def near_mean(figure):
    """Within about 3.5 standard errors of a simulated mean."""
    return pytest.approx(figure.value, abs=0.9 * (figure.high - figure.low))
