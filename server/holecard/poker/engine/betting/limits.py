"""Limit and pot-limit betting: no-limit, with less choice of a raise."""

from holecard.poker.engine.betting.no_limit import NoLimit
from holecard.poker.engine.setup import Setup, Turn
from holecard.poker.variants import Variant


class Limit(NoLimit):
    """Each round has one size of bet, and may have a cap on their number. An all-in for less counts as one."""

    __slots__ = ("_bet_by_round", "_raises")
    limited = True

    def __init__(self, setup: Setup, variant: Variant) -> None:
        self._bet_by_round = dict(zip(variant.rounds, variant.bets_at(setup.stakes), strict=True))
        super().__init__(setup, variant)

    def _clear_bets(self) -> None:
        self.least_bet, self._raises = self._bet_by_round[self.round], 0
        super()._clear_bets()

    def _limit(self, position: int, owed: int, least: int, most: int) -> Turn:
        return (position, owed, 0, 0) if self._raises == self.variant.most_raises else (position, owed, least, least)

    def _raise(self, position: int, bet: int) -> None:
        self._raises += 1
        super()._raise(position, bet)


class PotLimit(NoLimit):
    """The largest raise is a call, and then the whole pot."""

    __slots__ = ()
    limited = True

    def _limit(self, position: int, owed: int, least: int, most: int) -> Turn:
        return position, owed, least, min(most, max(least, self.high + owed + self.pot))
