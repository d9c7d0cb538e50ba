"""The geometry of the chart of chips over time.

Everything is placed in percent of the plot, from its top left, so that the page can stretch the chart to any screen
while its text keeps its size.
"""

from collections.abc import Sequence
from typing import NamedTuple

_LABEL_HEIGHT = 5.5


class Tick(NamedTuple):
    label: str
    at: float


class Track(NamedTuple):
    agent: str
    rank: int
    seat: int
    chips: Sequence[float]
    out_after: int | None = None


class Curve(NamedTuple):
    track: Track
    points: str
    end: tuple[float, float]
    label_at: float


class Chart(NamedTuple):
    curves: list[Curve]
    games: list[Tick]
    chips: list[Tick]
    start: float
    """The height of the starting count."""
    stride: int
    """The games from one point to the next."""


def chart(games: Sequence[int], tracks: Sequence[Track]) -> Chart:
    """`tracks` go by rank, and hold a count for each of `games`."""
    counts = [count for track in tracks for count in track.chips]
    step = _round_step(max(counts) - min(counts))
    floor = int(min(counts) // step) * step
    ceiling = max(floor + step, -int(-max(counts) // step) * step)

    def across(game: int) -> float:
        return round(100 * game / max(1, games[-1]), 2)

    def down(chips: float) -> float:
        return round(100 * (ceiling - chips) / (ceiling - floor), 2)

    curves = []
    for track, label_at in zip(tracks, _spread([down(track.chips[-1]) for track in tracks]), strict=True):
        last = track.out_after or games[-1]
        points = [(across(game), down(chips)) for game, chips in zip(games, track.chips, strict=True) if game < last]
        points.append((across(last), down(track.chips[-1])))
        curves.append(Curve(track, " ".join(f"{x:g},{y:g}" for x, y in points), points[-1], label_at))
    return Chart(
        curves,
        [Tick(_short(game), across(game)) for game in range(0, games[-1] + 1, _round_step(games[-1]))],
        [Tick(_short(chips), down(chips)) for chips in range(floor, ceiling + 1, step)],
        start=down(counts[0]),
        stride=games[1] if games[1:] else 1,
    )


def _round_step(span: float) -> int:
    """The least of 1, 2, 5, 10, 20, … that covers the span in five steps."""
    unit = 1
    while 25 * unit < span:
        unit *= 10
    return next(step for step in (unit, 2 * unit, 5 * unit) if 5 * step >= span)


def _short(number: int) -> str:
    for size, letter in ((10**9, "bn"), (10**6, "m"), (10**3, "k")):
        if number >= max(size, 10_000) and number % (size // 10) == 0:
            return f"{number // (size // 10) / 10:g}{letter}"
    return f"{number:,}"


def _spread(heights: list[float]) -> list[float]:
    """Move labels, given from the top down, just far enough apart to be read, and keep them beside the plot."""
    placed = list(heights)
    for index in range(1, len(placed)):
        placed[index] = max(placed[index], placed[index - 1] + _LABEL_HEIGHT)
    return [round(min(height, 100 - _LABEL_HEIGHT * below), 2) for below, height in enumerate(placed[::-1])][::-1]
