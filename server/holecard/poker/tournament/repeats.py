"""Many tournaments among the same agents, summed up."""

from __future__ import annotations

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass, field
from random import Random, SystemRandom
from typing import Any, NamedTuple

from holecard.poker.tournament.standings import FaultEntry, Loss, Report, Series, Standing, biggest, losses_to_dict
from holecard.poker.tournament.tally import FAULTS_KEPT
from holecard.poker.variants import Variant
from holecard.text import counted, table


def seeds(first: int | None) -> Iterator[int]:
    """Unlike first + 1, first + 2, …, these give two nearby seeds no tournament in common."""
    first = SystemRandom().getrandbits(128) if first is None else first
    yield first
    generator = Random(f"repeats of {first}")
    while True:
        yield generator.getrandbits(128)


@dataclass
class Total:
    """One agent's figures. Counts are summed over the tournaments."""

    rank: int
    agent: str
    seat: int
    chips: int = 0
    mean_chips: float = 0
    standard_error: float = 0
    mean_rank: float = 0
    times_first: int = 0
    times_out: int = 0
    default_wins: int = 0
    showdown_wins: int = 0
    folds: dict[str, int] = field(default_factory=dict)
    faults: int = 0
    retired: bool = False
    """In any of them."""
    played: int = 0


class TournamentResult(NamedTuple):
    seed: int | None
    games: int
    first: list[str]


@dataclass
class Summary:
    variant: Variant
    seed: int | None
    games: int
    standings: list[Total]
    faults: list[FaultEntry]
    isolation: str
    series: Series
    """Summed over the tournaments; one that has ended keeps its last counts."""
    tournaments: list[TournamentResult]
    biggest_losses: dict[str, tuple[Loss, ...]] = field(default_factory=dict)

    def to_dict(self) -> dict[str, Any]:
        return {
            **self.variant.labels(),
            "seed": self.seed,
            "games": self.games,
            "standings": [asdict(total) for total in self.standings],
            "faults": [fault._asdict() for fault in self.faults],
            "isolation": self.isolation,
            "tournaments": [result._asdict() for result in self.tournaments],
            "biggest_losses": losses_to_dict(self.biggest_losses),
        }

    def __str__(self) -> str:
        heads = ("Rank", "Agent", "Mean chips", "Std error", "Mean rank", "Times first", "Times out", "Faults")
        rows = [
            (
                str(total.rank),
                total.agent + (" (retired)" if total.retired else ""),
                f"{total.mean_chips:,.1f}",
                f"{total.standard_error:,.1f}",
                f"{total.mean_rank:.2f}",
                *(f"{count:,}" for count in (total.times_first, total.times_out, total.faults)),
            )
            for total in self.standings
        ]
        size = f"{counted(len(self.tournaments), 'tournament')}, {counted(self.games, 'game')} in all"
        return f"{self.variant.title}, {size}, seed {self.seed}\n{table([heads, *rows], left=(1,))}"


def sum_up(reports: Iterable[Report]) -> Summary:
    """Takes two or more reports, one at a time, and keeps none of them."""
    summary = None
    squares: Counter[int] = Counter()
    ranks: Counter[int] = Counter()
    for report in reports:
        standings = sorted(report.standings, key=lambda standing: standing.seat)
        if summary is None:
            totals = [Total(0, standing.agent, standing.seat) for standing in standings]
            summary = Summary(report.variant, report.seed, 0, totals, [], report.isolation, report.series, [])
        else:
            summary.series = _added(summary.series, report.series)
        for total, standing in zip(summary.standings, standings, strict=True):
            if total.faults < FAULTS_KEPT:
                # Games are numbered on from one tournament to the next, as the lines of hands.jsonl are.
                own = [fault for fault in report.faults if fault.agent == total.agent]
                summary.faults += [fault._replace(game=summary.games + fault.game) for fault in own]
            _add(total, standing)
            squares[total.seat] += standing.chips**2
            ranks[total.seat] += standing.rank
        for agent, losses in report.biggest_losses.items():
            renumbered = (loss._replace(number=summary.games + loss.number) for loss in losses)
            summary.biggest_losses[agent] = biggest((*summary.biggest_losses.get(agent, ()), *renumbered))
        summary.games += report.games
        winners = [standing.agent for standing in standings if standing.rank == 1]
        summary.tournaments.append(TournamentResult(report.seed, report.games, winners))
    assert summary is not None
    count = len(summary.tournaments)
    keys = [(total.chips, -ranks[total.seat]) for total in summary.standings]
    for total in summary.standings:
        total.rank = 1 + sum(key > keys[total.seat] for key in keys)
        total.mean_chips = total.chips / count
        total.mean_rank = ranks[total.seat] / count
        total.standard_error = ((count * squares[total.seat] - total.chips**2) / (count - 1)) ** 0.5 / count
    summary.standings.sort(key=lambda total: total.rank)
    return summary


def _add(total: Total, standing: Standing) -> None:
    total.chips += standing.chips
    total.times_first += standing.rank == 1
    total.times_out += standing.out_after is not None
    total.default_wins += standing.default_wins
    total.showdown_wins += standing.showdown_wins
    total.faults += standing.faults
    total.retired |= standing.retired
    total.played += standing.played
    for round, folds in standing.folds.items():
        total.folds[round] = total.folds.get(round, 0) + folds


def _added(one: Series, other: Series) -> Series:
    # The longer one is sampled at a multiple of the other's stride, so each of its games is in both, or past an end.
    short, long = sorted((one, other), key=lambda series: series.games[-1])
    places = [bisect_right(short.games, game) - 1 for game in long.games]
    return Series(
        long.games,
        {
            agent: tuple(count + short.chips[agent][place] for count, place in zip(chips, places, strict=True))
            for agent, chips in long.chips.items()
        },
    )
