"""One-chip betting: in each round, pay one chip or fold."""

from collections.abc import Mapping, Sequence

from holecard.poker.engine.betting.structure import Betting, Turns, stays
from holecard.poker.engine.pots import Settlement, split
from holecard.poker.engine.setup import Action, make
from holecard.poker.moves import STAY
from holecard.poker.variants import MOST_PLAYERS

_TURNS = tuple((position, 1, 0, 0) for position in range(MOST_PLAYERS))


class OneChip(Betting):
    __slots__ = ("_stays",)

    def owed(self, position: int) -> int:
        return int(self._stays[position][0] not in self.actions)

    def settle(self, paid: Sequence[int], strengths: Mapping[int, int]) -> Settlement:
        """One pile. The last chip that is placed stays in it, even if nobody matches it."""
        won = [0] * len(paid)
        return (split(self.pot, self.order, strengths, won),), None, won

    def turns(self) -> Turns:
        live, stacks, by_round = self.live, self.stacks, stays(self.order, self.names, 1)
        turns = _TURNS[: len(live)]
        for round in self.variant.rounds:
            self.round = round
            self._stays = actions = by_round[round]
            for turn in turns:
                position = turn[0]
                if (yield turn) is STAY:
                    stacks[position] -= 1
                    self.pot += 1
                    self.actions += actions[position]
                    continue
                fold = (self.order[position], self.names[position], round, "fold", 0, 0, False)
                self.actions += (make(Action, fold),)
                place = live.index(position)
                del live[place]
                turns = turns[:place] + turns[place + 1 :]
                if len(live) == 1:
                    yield None
                    return
        yield None
