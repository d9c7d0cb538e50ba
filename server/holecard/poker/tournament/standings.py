"""How a tournament stands."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from math import inf
from typing import Any, NamedTuple

from holecard.poker.variants import Variant, variant_in
from holecard.text import counted, html_table, printable, table

IN_PROCESS = "in-process"
LOSSES_KEPT = 3
"""For each agent."""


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


class Loss(NamedTuple):
    number: int
    """The game's line in hands.jsonl."""
    lost: int


def biggest(losses: Iterable[Loss]) -> tuple[Loss, ...]:
    """The biggest few. Of equal ones, the earliest."""
    return tuple(sorted(losses, key=lambda loss: (-loss.lost, loss.number))[:LOSSES_KEPT])


def merit(variant: Variant, out_after: int | None, chips: int, before_last_game: int) -> tuple[float, int]:
    """The higher, the better a player's place in a tournament: still in, or out later, and then by chips.

    Where there are all-ins, players go out with nothing, so the chips that they began that game with count.
    """
    if out_after is None:
        return inf, chips
    return out_after, before_last_game if variant.betting.can_raise else chips


def losses_to_dict(losses: Mapping[str, Iterable[Loss]]) -> dict[str, list[dict[str, int]]]:
    return {agent: [loss._asdict() for loss in own] for agent, own in losses.items()}


class Series(NamedTuple):
    """Each agent's chips after each of `games`, an even sample that starts at 0 and ends with the last game."""

    games: tuple[int, ...]
    chips: dict[str, tuple[int, ...]]


class Report(NamedTuple):
    """Print it for the standings, or take `to_dict()` for JSON."""

    variant: Variant
    seed: int | None
    games: int
    standings: tuple[Standing, ...]
    faults: tuple[FaultEntry, ...]
    """The first few of each agent; the standings count them all."""
    isolation: str
    series: Series
    biggest_losses: Mapping[str, tuple[Loss, ...]] = {}
    """By agent."""

    @property
    def game(self) -> str:
        return self.variant.name

    def to_dict(self) -> dict[str, Any]:
        return {
            **self.variant.labels(),
            "seed": self.seed,
            "games": self.games,
            "standings": [{**standing._asdict(), "folds": dict(standing.folds)} for standing in self.standings],
            "faults": [fault._asdict() for fault in self.faults],
            "isolation": self.isolation,
            "series": {
                "games": list(self.series.games),
                "chips": {name: list(chips) for name, chips in self.series.chips.items()},
            },
            "biggest_losses": losses_to_dict(self.biggest_losses),
        }

    @classmethod
    def from_dict(cls, stored: dict[str, Any]) -> Report:
        series = stored["series"]
        return cls(
            variant_in(stored),
            stored["seed"],
            stored["games"],
            tuple(Standing(**standing) for standing in stored["standings"]),
            tuple(FaultEntry(**fault) for fault in stored["faults"]),
            stored["isolation"],
            Series(tuple(series["games"]), {name: tuple(chips) for name, chips in series["chips"].items()}),
            {agent: tuple(Loss(**loss) for loss in own) for agent, own in stored.get("biggest_losses", {}).items()},
        )

    def __str__(self) -> str:
        return "\n".join([self._title(), table(self._rows(), left=(1,)), *map(printable, self._first_faults())])

    def _repr_html_(self) -> str:
        """For notebooks."""
        return html_table(self._title(), self._rows(), left=(1,), notes=self._first_faults())

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        """For IPython's console, and the plain copy that a notebook saves: the table, not the whole series."""
        printer.text(str(self))

    def _title(self) -> str:
        title = f"{self.variant.title}, {counted(self.games, 'game')}"
        return title if self.seed is None else f"{title}, seed {self.seed}"

    def _rows(self) -> list[tuple[str, ...]]:
        heads = ("Rank", "Agent", "Chips", "Default wins", "Showdown wins", "Folds by round", "Out after", "Faults")
        return [heads, *map(_cells, self.standings)]

    def _first_faults(self) -> list[str]:
        first = {fault.agent: fault for fault in reversed(self.faults)}
        return [f"{fault.agent}, game {fault.game}: {fault.message}" for fault in reversed(first.values())]


def _cells(standing: Standing) -> tuple[str, ...]:
    return (
        str(standing.rank),
        standing.agent + (" (retired)" if standing.retired else ""),
        f"{standing.chips:,}",
        f"{standing.default_wins:,}",
        f"{standing.showdown_wins:,}",
        "/".join(map(str, standing.folds.values())),
        "-" if standing.out_after is None else f"{standing.out_after:,}",
        f"{standing.faults:,}",
    )
