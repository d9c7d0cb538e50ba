"""How benchmarks print what they measured."""

from collections.abc import Sequence
from math import ceil
from statistics import median


def spread(values: Sequence[float], digits: int = 0, unit: str = "") -> str:
    """The median, and the range of the repeats."""
    middle, low, high = (f"{value:,.{digits}f}" for value in (median(values), min(values), max(values)))
    return f"{middle}{unit} ({low} to {high})"


def ratios(ours: Sequence[float], theirs: Sequence[float]) -> list[float]:
    """Repeat by repeat, so that a slow spell of the machine counts against both sides."""
    return [one / other for one, other in zip(ours, theirs, strict=True)]


def percentile(values: Sequence[float], percent: float) -> float:
    return sorted(values)[ceil(len(values) * percent / 100) - 1]


def delays(values: Sequence[float]) -> str:
    """Of times in milliseconds."""
    middle, high = percentile(values, 50), percentile(values, 99)
    return f"median {middle:.1f} ms, 99% {high:.1f} ms, worst {max(values):.1f} ms, of {len(values):,}"


def target(words: str, met: bool) -> None:
    print(f"  Target, {words}: {'met' if met else 'MISSED'}")
