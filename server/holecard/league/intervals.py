"""Student's t over blocks. Games within a block are not independent, but blocks are."""

import math
from collections.abc import Mapping
from functools import cache
from statistics import fmean, stdev

LEVEL = 0.95

Results = Mapping[int, float]
"""One agent's result in each block that it played, by the block's number."""


def interval(results: Results, level: float = LEVEL) -> tuple[float, float]:
    mean = fmean(results.values())
    margin = critical_t(len(results) - 1, level) * stdev(results.values()) / math.sqrt(len(results))
    return mean - margin, mean + margin


def differ(one: Results, other: Results) -> bool:
    """Whether the gap between two agents is more than luck would explain.

    At a table that they share, one's gain tends to be the other's loss, so each block's share of the error in the gap
    is taken as a whole. With every block shared this is the paired t-test; with none, it is Welch's on the lower
    bound of its degrees of freedom.
    """
    errors = dict.fromkeys((*one, *other), 0.0)
    for sign, results in ((1, one), (-1, other)):
        mean, scale = fmean(results.values()), math.sqrt(len(results) * (len(results) - 1))
        for block, result in results.items():
            errors[block] += sign * (result - mean) / scale
    gap = abs(fmean(one.values()) - fmean(other.values()))
    return gap > critical_t(min(len(one), len(other)) - 1) * math.hypot(*errors.values()) + 1e-9


def rounded(chips: float) -> float:
    """As reports give it."""
    # Adding zero turns -0.0 into 0.0.
    return round(chips, 4) + 0.0


def rounded_interval(results: Results) -> tuple[float, float]:
    low, high = interval(results)
    return rounded(low), rounded(high)


@cache
def critical_t(freedom: int, level: float = LEVEL) -> float:
    """The t that is exceeded, either way, with chance 1 - `level`."""
    low, high = 0.0, math.pi / 2
    for _ in range(50):
        angle = (low + high) / 2
        low, high = (angle, high) if _chance_within(angle, freedom) < level else (low, angle)
    return math.sqrt(freedom) * math.tan(low)


def _chance_within(angle: float, freedom: int) -> float:
    """P(|T| < √freedom · tan(angle)), by the finite series that whole degrees of freedom have."""
    odd = freedom % 2
    term = math.cos(angle) if odd else 1.0
    total = 0.0
    for power in range(odd, freedom - 1, 2):
        total += term
        term *= math.cos(angle) ** 2 * (power + 1) / (power + 2)
    return (angle + math.sin(angle) * total) * 2 / math.pi if odd else math.sin(angle) * total
