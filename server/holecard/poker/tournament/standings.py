"""How a tournament stands."""

from __future__ import annotations

from typing import Any, NamedTuple

from holecard.poker.engine.setup import ROUNDS
from holecard.text import counted, printable, table

IN_PROCESS = "in-process"


class Standing(NamedTuple):
    rank: int
    agent: str
    seat: int
    chips: int
    default_wins: int
    showdown_wins: int
    """Games in which it won or shared a pot at showdown."""
    folds: dict[str, int]
    """By round."""
    out_after: int | None
    """The number of the game that put it out."""
    faults: int
    retired: bool
    played: int


class FaultEntry(NamedTuple):
    agent: str
    game: int
    round: str | None
    message: str


class Series(NamedTuple):
    """Each agent's chips after each of `games`, an even sample that starts at 0 and ends with the last game."""

    games: tuple[int, ...]
    chips: dict[str, tuple[int, ...]]


class Report(NamedTuple):
    """Print it for the standings, or take `to_dict()` for JSON."""

    game: str
    seed: int | None
    games: int
    standings: tuple[Standing, ...]
    faults: tuple[FaultEntry, ...]
    """The first few of each agent; the standings count them all."""
    isolation: str
    series: Series

    def to_dict(self) -> dict[str, Any]:
        return {
            "game": self.game,
            "seed": self.seed,
            "games": self.games,
            "standings": [{**standing._asdict(), "folds": dict(standing.folds)} for standing in self.standings],
            "faults": [fault._asdict() for fault in self.faults],
            "isolation": self.isolation,
            "series": {
                "games": list(self.series.games),
                "chips": {name: list(chips) for name, chips in self.series.chips.items()},
            },
        }

    @classmethod
    def from_dict(cls, stored: dict[str, Any]) -> Report:
        series = stored["series"]
        return cls(
            stored["game"],
            stored["seed"],
            stored["games"],
            tuple(Standing(**standing) for standing in stored["standings"]),
            tuple(FaultEntry(**fault) for fault in stored["faults"]),
            stored["isolation"],
            Series(tuple(series["games"]), {name: tuple(chips) for name, chips in series["chips"].items()}),
        )

    def __str__(self) -> str:
        title = f"{self.game.capitalize()} hold'em, {counted(self.games, 'game')}"
        heads = ("Rank", "Agent", "Chips", "Default wins", "Showdown wins", "Folds by round", "Out after", "Faults")
        lines = [title if self.seed is None else f"{title}, seed {self.seed}"]
        lines.append(table([heads, *map(_cells, self.standings)], left=(1,)))
        first_faults = {fault.agent: fault for fault in reversed(self.faults)}
        lines += [printable(f"{f.agent}, game {f.game}: {f.message}") for f in reversed(first_faults.values())]
        return "\n".join(lines)


def _cells(standing: Standing) -> tuple[str, ...]:
    return (
        str(standing.rank),
        standing.agent + (" (retired)" if standing.retired else ""),
        f"{standing.chips:,}",
        f"{standing.default_wins:,}",
        f"{standing.showdown_wins:,}",
        "/".join(str(standing.folds[round]) for round in ROUNDS),
        "-" if standing.out_after is None else f"{standing.out_after:,}",
        f"{standing.faults:,}",
    )
