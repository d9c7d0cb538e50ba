"""The part of a report that travels in every state, and so must stay small."""

from collections.abc import Mapping
from typing import Self

from msgspec import Struct, convert

from holecard.poker.frames.frame import SeatShown
from holecard.poker.tournament.standings import Report

_CHART_INTERVALS = 64


class Score(Struct, gc=False):
    rank: int
    seat: int
    agent: str
    chips: int
    default_wins: int
    showdown_wins: int
    out_after: int | None
    faults: int
    retired_in: int | None = None
    """The number of the game in which it was retired."""


class Chart(Struct, gc=False):
    games: list[int]
    chips: list[list[int]]


class Scores(Struct, gc=False):
    standings: list[Score]
    chart: Chart

    @classmethod
    def of(cls, report: Report, retired_in: Mapping[int, int]) -> Self:
        """`retired_in` goes by seat."""
        rows = [row._asdict() | {"retired_in": retired_in.get(row.seat)} for row in report.standings]
        last = len(report.series.games) - 1
        # A power of two, so that a point stays where it is as the chart grows.
        stride = 1 << (max(last - 1, 0) // _CHART_INTERVALS).bit_length()
        points = [*range(0, last, stride), last]
        games = [report.series.games[point] for point in points]
        chips = [[line[point] for point in points] for line in report.series.chips.values()]
        return cls(convert(rows, list[Score]), Chart(games, chips))

    def seats_before(self, number: int) -> list[SeatShown]:
        """The `seats` that `build_frames` needs for this game, which may be any that the scores cover."""
        return [
            SeatShown(one.seat, one.agent, one.chips, retired=one.retired_in is not None and one.retired_in < number)
            for one in sorted(self.standings, key=lambda score: score.seat)
        ]
