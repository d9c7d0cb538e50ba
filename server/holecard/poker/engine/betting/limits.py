"""Limit and pot-limit betting: no-limit, with less choice of a raise."""

from holecard.poker.engine.betting.no_limit import NoLimit
from holecard.poker.engine.setup import Turn


class Limit(NoLimit):
    """Each round has one size of bet, and may have a cap on their number. An all-in for less counts as one."""

    __slots__ = ()
    limited = True

    def _limit(self, position: int, owed: int, least: int, most: int) -> Turn:
        return (position, owed, 0, 0) if self.raises == self.variant.most_raises else (position, owed, least, least)


class PotLimit(NoLimit):
    """The largest raise is a call, and then the whole pot."""

    __slots__ = ()
    limited = True

    def _limit(self, position: int, owed: int, least: int, most: int) -> Turn:
        return position, owed, least, min(most, max(least, self.high + owed + self.pot))
