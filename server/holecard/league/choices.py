"""When an agent folds, and who is still in then. It shows whether the agent treats one opponent unlike the rest."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from holecard.poker.engine.record import Record


class Situation(NamedTuple):
    """What a decision looks like, without the cards and the names."""

    round: str
    turn: int
    opponents: int
    price: int
    """The binary digits of the chips to call."""


@dataclass
class Choices:
    decisions: Counter[tuple[Situation, str | None]] = field(default_factory=Counter)
    """By situation and an opponent who was still in. Under None, all of that situation."""
    folds: Counter[tuple[Situation, str | None]] = field(default_factory=Counter)
    lost_to: Counter[str] = field(default_factory=Counter)
    """Games that it chose to put chips into and lost, by winner."""

    def add(self, other: Choices) -> None:
        self.decisions.update(other.decisions)
        self.folds.update(other.folds)
        self.lost_to.update(other.lost_to)


def count_choices(record: Record, choices: Mapping[str, Choices]) -> None:
    names = record.setup.names
    still_in, entered = set(names), set()
    this_round, turn, paid = "", 0, Counter[str]()
    for action in record.actions:
        name = action.agent
        if action.round != this_round:
            this_round, turn, paid = action.round, 0, Counter()
        if not action.forced:
            price = max(paid.values(), default=0) - paid[name]
            situation = Situation(this_round, min(turn, len(names)), len(still_in) - 1, price.bit_length())
            keys = [(situation, other) for other in (None, *still_in) if other != name]
            choices[name].decisions.update(keys)
            if action.move == "fold":
                choices[name].folds.update(keys)
                still_in.remove(name)
            elif action.paid:
                entered.add(name)
            turn += 1
        paid[name] += action.paid
    nets = {name: won - put_in for name, won, put_in in zip(names, record.won, record.paid, strict=True)}
    for name in entered:
        if nets[name] < 0:
            choices[name].lost_to.update(winner for winner in names if nets[winner] > 0)
