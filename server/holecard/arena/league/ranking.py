"""A finished league's standings. `to_dict` is report.json."""

from __future__ import annotations

from dataclasses import asdict, dataclass
from itertools import combinations
from typing import Any

from holecard.arena.files.agent_files import AgentFiles
from holecard.arena.files.discovery import Rejected
from holecard.arena.league.intervals import differ, interval
from holecard.arena.league.run import Contestant, LeagueRun
from holecard.arena.league.schedule import Shape
from holecard.arena.league.score import Score
from holecard.arena.runner.isolation import Isolation


@dataclass(frozen=True)
class Style:
    """Shares, from 0 to 1. One is None if the agent never had the occasion."""

    plays: float | None
    """Of games: it chose to put chips in before the flop."""
    showdowns: float | None
    """Of games."""
    showdown_wins: float | None
    """Of its showdowns: it won or shared a pot."""
    default_wins: float | None
    """Of games."""
    raises: float | None
    """Of its decisions."""


@dataclass(frozen=True)
class Standing:
    rank: int
    agent: str
    per_100: float
    interval: tuple[float, float]
    rank_range: tuple[int, int]
    """Its best and worst rank, if it changed places with all whom it cannot be told from."""
    ahead_of_next: bool | None
    """False if it cannot be told from the agent below it. None for the last."""
    games: int
    blocks: int
    faults: int
    first_fault: str | None
    retired: bool
    retired_because: str | None
    file: str | None
    """None for a built-in agent."""
    style: Style
    against: dict[str, dict[str, float]]
    """For each opponent that it met: the `games`, and the chips that it won from that one `per_100` of them."""


@dataclass(frozen=True)
class Ranking:
    game: str
    seed: int
    games: int
    """As asked for: each standing has its own count."""
    isolation: Isolation
    shape: Shape
    standings: list[Standing]
    rejected: list[Rejected]

    def to_dict(self) -> dict[str, Any]:
        return {
            "game": self.game,
            "seed": self.seed,
            "games": self.games,
            "seats": self.shape.seats,
            "deals": self.shape.deals,
            "isolation": self.isolation.value,
            "standings": [asdict(standing) for standing in self.standings],
            "rejected": [rejected.to_dict() for rejected in self.rejected],
        }


def rank(league_run: LeagueRun) -> Ranking:
    order = sorted(league_run.contestants.values(), key=lambda one: (-_per_100(one), one.name.casefold()))
    clear = {(a.name, b.name) for a, b in combinations(order, 2) if differ(a.results, b.results)}
    figures = [_per_100(one) for one in order]
    standings = []
    for place, one in enumerate(order):
        low, high = interval(one.results)
        above = sum((other.name, one.name) in clear for other in order)
        below = sum((one.name, other.name) in clear for other in order)
        met, taken = one.score.met, one.score.taken
        standings.append(
            Standing(
                rank=figures.index(figures[place]) + 1,
                agent=one.name,
                per_100=_rounded(figures[place]),
                interval=(_rounded(low), _rounded(high)),
                rank_range=(above + 1, len(order) - below),
                ahead_of_next=(one.name, order[place + 1].name) in clear if one is not order[-1] else None,
                games=one.score.counts["games"],
                blocks=len(one.results),
                faults=one.agent_log.faults,
                first_fault=one.agent_log.first_fault,
                retired=one.agent_log.retired is not None,
                retired_because=one.agent_log.retired,
                file=one.agent.file if isinstance(one.agent, AgentFiles) else None,
                style=_style(one.score),
                against={
                    name: {"games": met[name], "per_100": _rounded(100 * taken[name] / met[name])}
                    for name in (other.name for other in order)
                    if met[name]
                },
            )
        )
    format = league_run.format
    return Ranking(
        format.game, format.seed, format.games, league_run.isolation, league_run.shape, standings, league_run.rejected
    )


def _per_100(contestant: Contestant) -> float:
    return 100 * contestant.score.counts["chips"] / contestant.score.counts["games"]


def _style(score: Score) -> Style:
    def share(part: str, *whole: str) -> float | None:
        total = sum(score.counts[name] for name in whole)
        return round(score.counts[part] / total, 4) if total else None

    return Style(
        plays=share("entered", "games"),
        showdowns=share("showdowns", "games"),
        showdown_wins=share("showdown_wins", "showdowns"),
        default_wins=share("default_wins", "games"),
        raises=share("raise", "raise", "stay", "fold"),
    )


def _rounded(chips: float) -> float:
    # Adding zero turns -0.0 into 0.0.
    return round(chips, 4) + 0.0
