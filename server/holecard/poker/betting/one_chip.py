"""One-chip hold'em: in each round, pay one chip or fold."""

from collections.abc import Iterable
from functools import lru_cache

from holecard.poker.betting.structure import Betting
from holecard.poker.setup import ROUNDS, Action, Setup, Turn, make


class OneChip(Betting):
    __slots__ = ("_stays", "_stays_by_round", "_turns")

    def __init__(self, setup: Setup) -> None:
        Betting.__init__(self, setup)
        self._turns, self._stays_by_round = _turns_and_stays(self.order, self.names)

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


@lru_cache(maxsize=128)
def _turns_and_stays(
    order: tuple[int, ...], names: tuple[str, ...]
) -> tuple[tuple[Turn, ...], dict[str, list[tuple[Action]]]]:
    """These repeat whenever the button comes round. Making them afresh took a fifth of a game's time."""
    seated = list(zip(order, names, strict=True))
    stays = {round: [(make(Action, (*who, round, "stay", 1, 1, False)),) for who in seated] for round in ROUNDS}
    return tuple((position, 1, 0, 0) for position in range(len(order))), stays
