"""One-chip hold'em: in each round, pay one chip or fold."""

from collections.abc import Iterable

from holecard.poker.engine.betting.structure import Betting, stays
from holecard.poker.engine.dealer import MOST_PLAYERS
from holecard.poker.engine.setup import Action, Setup, Turn, make

_TURNS = tuple((position, 1, 0, 0) for position in range(MOST_PLAYERS))


class OneChip(Betting):
    __slots__ = ("_stays", "_stays_by_round", "_turns")

    def __init__(self, setup: Setup) -> None:
        Betting.__init__(self, setup)
        self._turns = _TURNS[: len(self.order)]
        self._stays_by_round = stays(self.order, self.names, 1)

    def owed(self, position: int) -> int:
        return int(self._stays[position][0] not in self.actions)

    def turns(self, round: str) -> Iterable[Turn]:
        self.round = round
        self._stays = self._stays_by_round[round]
        return self._turns

    def stay(self, position: int, cost: int) -> None:
        self.stacks[position] -= 1
        self.pot += 1
        self.actions += self._stays[position]

    def fold(self, position: int) -> None:
        place = self.live.index(position)
        del self.live[place]
        self._turns = self._turns[:place] + self._turns[place + 1 :]
        self.actions += (make(Action, (self.order[position], self.names[position], self.round, "fold", 0, 0, False)),)
