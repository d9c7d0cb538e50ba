"""Ranks entries by their blocks, and says which of them can be told apart."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass
from itertools import combinations
from typing import Any

from holecard.agent_files.agent_files import AgentFiles
from holecard.league.entry import Entry
from holecard.league.intervals import Results, differ, rounded, rounded_interval
from holecard.league.score import Score
from holecard.poker.tournament.standings import Loss


@dataclass(frozen=True)
class Style:
    """Shares, from 0 to 1. A share of nothing, such as wins in no showdowns, is None."""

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
    """Its best and worst rank, if it changed places with every agent that it cannot be told apart from."""
    ahead_of_next: bool | None
    """False if it cannot be told apart from the agent below it. None for the last."""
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
    skill: float
    """`per_100` less `luck`."""
    skill_interval: tuple[float, float]
    luck: float
    sha256: str | None
    """Of what was handed in. None for a built-in agent."""
    biggest_losses: tuple[Loss, ...]

    def to_dict(self) -> dict[str, Any]:
        return {**asdict(self), "biggest_losses": [loss._asdict() for loss in self.biggest_losses]}


def standings_of(entries: Iterable[Entry], by_skill: bool, hashes: Mapping[str, str | None]) -> list[Standing]:
    """Each entry has played two blocks or more. Retired ones come after all the others. `hashes` go by name."""

    def key(one: Entry) -> tuple[bool, float]:
        return one.retired, -(rounded(one.score.skill) if by_skill else one.score.per_100)

    def results(one: Entry) -> Results:
        return one.skill_results if by_skill else one.results

    order = sorted(entries, key=lambda one: (key(one), one.name.casefold()))
    keys = list(map(key, order))
    clear = {
        (upper.name, lower.name)
        for upper, lower in combinations(order, 2)
        if upper.retired != lower.retired or differ(results(upper), results(lower))
    }
    standings = []
    for place, one in enumerate(order):
        above = sum((other.name, one.name) in clear for other in order)
        below = sum((one.name, other.name) in clear for other in order)
        met, taken = one.score.met, one.score.taken
        per_100, skill = rounded(one.score.per_100), rounded(one.score.skill)
        standings.append(
            Standing(
                rank=keys.index(keys[place]) + 1,
                agent=one.name,
                per_100=per_100,
                interval=rounded_interval(one.results),
                rank_range=(above + 1, len(order) - below),
                ahead_of_next=(one.name, order[place + 1].name) in clear if one is not order[-1] else None,
                games=one.score.counts["games"],
                blocks=len(one.results),
                faults=one.agent_log.faults,
                first_fault=one.agent_log.first_fault,
                retired=one.retired,
                retired_because=one.agent_log.retired,
                file=one.agent.file if isinstance(one.agent, AgentFiles) else None,
                style=_style(one.score),
                against={
                    name: {"games": met[name], "per_100": rounded(100 * taken[name] / met[name])}
                    for name in (other.name for other in order)
                    if met[name]
                },
                skill=skill,
                skill_interval=rounded_interval(one.skill_results),
                luck=rounded(per_100 - skill),
                sha256=hashes.get(one.name),
                biggest_losses=one.score.losses,
            )
        )
    return standings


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
