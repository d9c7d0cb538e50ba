"""The geometry of the chart of chips over time.

Everything is placed in percent of the plot, from its top left, so that the page can stretch the chart to any screen
while its text keeps its size.
"""

from typing import NamedTuple

from holecard.poker.report import Report

_LABEL_HEIGHT = 5.5


class Tick(NamedTuple):
    label: str
    at: float


class Curve(NamedTuple):
    agent: str
    rank: int
    seat: int
    points: str
    end: tuple[float, float]
    out: bool
    label_at: float


class Chart(NamedTuple):
    curves: list[Curve]
    games: list[Tick]
    chips: list[Tick]
    start: float
    """The height of the starting count."""


def chart(report: Report) -> Chart:
    series = report.series
    counts = [count for chips in series.chips.values() for count in chips]
    step = _round_step(max(counts) - min(counts))
    floor, ceiling = min(counts) // step * step, (max(counts) // step + 1) * step

    def across(game: int) -> float:
        return round(100 * game / max(1, report.games), 2)

    def down(chips: int) -> float:
        return round(100 * (ceiling - chips) / (ceiling - floor), 2)

    labels = _spread([down(standing.chips) for standing in report.standings])
    curves = []
    for standing, label_at in zip(report.standings, labels, strict=True):
        last = standing.out_after or report.games
        sampled = zip(series.games, series.chips[standing.agent], strict=True)
        points = [(across(game), down(chips)) for game, chips in sampled if game < last]
        points.append((across(last), down(standing.chips)))
        written = " ".join(f"{x:g},{y:g}" for x, y in points)
        out = standing.out_after is not None
        curves.append(Curve(standing.agent, standing.rank, standing.seat, written, points[-1], out, label_at))
    return Chart(
        curves,
        [Tick(_short(game), across(game)) for game in range(0, report.games + 1, _round_step(report.games))],
        [Tick(_short(chips), down(chips)) for chips in range(floor, ceiling + 1, step)],
        down(counts[0]),
    )


def _round_step(span: int) -> int:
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
