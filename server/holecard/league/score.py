"""What is counted for each agent, game by game."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from holecard.poker.engine.record import Record
from holecard.poker.tournament.standings import LOSSES_KEPT, Loss, biggest


@dataclass
class Score:
    counts: Counter[str] = field(default_factory=Counter)
    """Of `games`, `chips`, `entered`, `showdowns`, `showdown_wins`, `default_wins`, and each kind of move."""
    taken: defaultdict[str, float] = field(default_factory=lambda: defaultdict(float))
    """Chips won from each opponent, less those lost to it."""
    met: Counter[str] = field(default_factory=Counter)
    """Games at a table with each opponent."""
    luck: float = 0.0
    """In chips."""
    losses: tuple[Loss, ...] = ()
    """The biggest few."""
    lost_games: dict[int, Record] = field(default_factory=dict, compare=False)
    """The games of those losses, by number."""

    @property
    def per_100(self) -> float:
        """Chips won in 100 games."""
        return 100 * self.counts["chips"] / self.counts["games"]

    @property
    def skill(self) -> float:
        """`per_100` less the luck."""
        return 100 * (self.counts["chips"] - self.luck) / self.counts["games"]

    def add(self, other: Score) -> None:
        self.luck += other.luck
        self.note_losses(other.losses, other.lost_games)
        self.counts.update(other.counts)
        self.met.update(other.met)
        for name, chips in other.taken.items():
            self.taken[name] += chips

    def note_losses(self, losses: Sequence[Loss], games: dict[int, Record]) -> None:
        games = self.lost_games | games
        self.losses = biggest((*self.losses, *losses))
        self.lost_games = {loss.number: games[loss.number] for loss in self.losses}


def count_game(record: Record, number: int, luck: Sequence[float], scores: dict[str, Score]) -> None:
    """`number` is the game's number in the whole league, and `luck` goes by position."""
    names, winners = record.setup.names, record.winners
    entered = set()
    for action in record.actions:
        scores[action.agent].counts[action.move] += 1
        if action.round == "preflop" and action.paid and not action.forced:
            entered.add(action.agent)
    nets = [won - paid for won, paid in zip(record.won, record.paid, strict=True)]
    moved = sum(net for net in nets if net > 0)
    for seat, name, net, own_luck in zip(record.setup.order, names, nets, luck, strict=True):
        score = scores[name]
        score.luck += own_luck
        if net < 0 and (len(score.losses) < LOSSES_KEPT or -net > score.losses[-1].lost):
            score.note_losses([Loss(number, -net)], {number: record})
        counts = score.counts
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
