"""Whether one agent plays better than another: who they both meet, and what the results say.

Nothing here starts a process or reads a file, so it also runs in a browser. `league/deals.py` plays a block in the same
way, and `compare_run.py` plays them on this machine.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from random import Random
from statistics import fmean
from typing import TYPE_CHECKING, Any

from holecard.league import schedule
from holecard.league.intervals import rounded, rounded_interval
from holecard.league.settings import LeagueSettings
from holecard.poker.variants import title_of
from holecard.text import counted, printable, table

if TYPE_CHECKING:
    from holecard.league.entry import Entry

BETTER, WORSE, UNCLEAR, SAME = "better", "worse", "unclear", "same"


@dataclass(frozen=True)
class Side:
    """One of the two agents."""

    agent: str
    per_100: float
    skill: float
    faults: int
    first_fault: str | None
    retired_because: str | None


@dataclass(frozen=True)
class Comparison:
    game: str
    seed: int
    games: int
    """That each of the two played."""
    opponents: list[str]
    old: Side
    new: Side
    difference: float
    """The new agent's skill less the old one's, in chips per 100 games."""
    interval: tuple[float, float]

    @property
    def verdict(self) -> str:
        low, high = self.interval
        return BETTER if low > 0 else WORSE if high < 0 else SAME if low == high else UNCLEAR

    def to_dict(self) -> dict[str, Any]:
        return {**asdict(self), "verdict": self.verdict, "summary": self.summary()}

    def summary(self) -> str:
        """The result in words."""
        new, old, (low, high) = self.new.agent, self.old.agent, self.interval
        if self.verdict == SAME:
            return f"There is no difference: {new} and {old} had the same result at every table."
        figures = f"{self.difference:+z,.1f} chips per 100 games (95% interval: {low:+z,.1f} to {high:+z,.1f})"
        if self.verdict != UNCLEAR:
            return f"{new} is {self.verdict} than {old}: {figures}."
        return (
            f"{new} cannot be told apart from {old}: {figures}. The gap may be luck. "
            "Four times as many games would halve the interval."
        )

    def __str__(self) -> str:
        sides = {"Old": self.old, "New": self.new}
        rows = [("", "Agent", "Per 100", "Skill", "Faults")]
        rows += [
            (label, side.agent, f"{side.per_100:+z,.1f}", f"{side.skill:+z,.1f}", f"{side.faults:,}")
            for label, side in sides.items()
        ]
        lines = [
            f"{title_of(self.game)}, {counted(self.games, 'game')} each on the same deals, seed {self.seed}",
            f"Against: {', '.join(self.opponents)}",
            "",
            *table(rows, left=(0, 1)).split("\n"),
            "",
            "Per 100: chips won in 100 games. Skill: the same, less the luck of the cards.",
        ]
        for side in sides.values():
            if side.retired_because:
                lines.append(f"{side.agent} was retired, and gave up every hand after that. {side.retired_because}")
            elif side.faults:
                lines.append(f"{side.agent}'s first fault: {side.first_fault}")
        return "\n".join(map(printable, [*lines, "", self.summary()]))


def plan(settings: LeagueSettings, opponents: Sequence[str]) -> tuple[schedule.Shape, list[tuple[str, ...]]]:
    """The size of the blocks, and the opponents in each. Both agents play every block."""
    shape = schedule.shape(settings.games, min(settings.seats, len(opponents) + 1), settings.deals)
    sittings = math.ceil(shape.blocks * (shape.seats - 1) / len(opponents))
    tables = schedule.tables(opponents, shape.seats - 1, sittings, Random(settings.seed_for("tables")))
    return shape, tables[: shape.blocks]


def comparison_of(old: Entry, new: Entry, variant: str, seed: int, opponents: list[str]) -> Comparison:
    """Each block is one pair of results, so what both met there cancels out."""
    gaps = {block: new.skill_results[block] - result for block, result in old.skill_results.items()}
    difference, games = rounded(fmean(gaps.values())), old.score.counts["games"]
    return Comparison(variant, seed, games, opponents, _side(old), _side(new), difference, rounded_interval(gaps))


def _side(entry: Entry) -> Side:
    score, log = entry.score, entry.agent_log
    return Side(entry.name, rounded(score.per_100), rounded(score.skill), log.faults, log.first_fault, log.retired)
