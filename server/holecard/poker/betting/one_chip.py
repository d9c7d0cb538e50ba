"""One-chip hold'em: in each round, pay one chip or fold."""

from collections.abc import Iterator

from holecard.poker.betting.structure import Betting, Turn
from holecard.poker.setup import Action, make


class OneChip(Betting):
    __slots__ = ()

    def turns(self, round: str) -> Iterator[Turn]:
        self.round = round
        live = self.live
        for position in tuple(live):
            if len(live) == 1:
                return
            yield position, 1, 0, 0

    def stay(self, position: int, cost: int) -> None:
        self.stacks[position] -= 1
        self.pot += 1
        self.actions += (make(Action, (self.order[position], self.names[position], self.round, "stay", 1, 1, False)),)

    def fold(self, position: int) -> None:
        self.live.remove(position)
        self.actions += (make(Action, (self.order[position], self.names[position], self.round, "fold", 0, 0, False)),)
