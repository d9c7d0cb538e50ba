"""What is counted for each agent, game by game."""

from __future__ import annotations

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from holecard.poker.engine.record import Record


@dataclass
class Score:
    counts: Counter[str] = field(default_factory=Counter)
    """Of `games`, `chips`, `entered`, `showdowns`, `showdown_wins`, `default_wins`, and each kind of move."""
    taken: defaultdict[str, float] = field(default_factory=lambda: defaultdict(float))
    """Chips won from each opponent, less those lost to it."""
    met: Counter[str] = field(default_factory=Counter)
    """Games at a table with each opponent."""

    def add(self, other: Score) -> None:
        self.counts.update(other.counts)
        self.met.update(other.met)
        for name, chips in other.taken.items():
            self.taken[name] += chips


def count_game(record: Record, scores: dict[str, Score]) -> None:
    names, winners = record.setup.names, record.winners
    entered = set()
    for action in record.actions:
        scores[action.agent].counts[action.move] += 1
        if action.round == "preflop" and action.paid and not action.forced:
            entered.add(action.agent)
    nets = [won - paid for won, paid in zip(record.won, record.paid, strict=True)]
    moved = sum(net for net in nets if net > 0)
    for seat, name, net in zip(record.setup.order, names, nets, strict=True):
        counts = scores[name].counts
        counts["games"] += 1
        counts["chips"] += net
        counts["entered"] += name in entered
        counts["showdowns"] += record.showdown and seat in record.pots[0].seats
        counts["showdown_wins" if record.showdown else "default_wins"] += seat in winners
        if net > 0:
            # Each loser's loss goes to the winners in proportion to their gains.
            for loser, loss in zip(names, nets, strict=True):
                if loss < 0:
                    scores[name].taken[loser] -= loss * net / moved
                    scores[loser].taken[name] += loss * net / moved
