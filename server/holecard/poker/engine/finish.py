"""The end of a game: the showdown, the pots and the record."""

from operator import sub

from holecard.poker.engine.betting.structure import Betting
from holecard.poker.engine.record import Record
from holecard.poker.engine.setup import Cards, Setup, make
from holecard.poker.faults import FaultNote


def finish(
    setup: Setup, betting: Betting, holes: tuple[Cards, ...], board: Cards, faults: tuple[FaultNote, ...] = ()
) -> Record:
    """Compare the hands and share out the pots, once there are no more turns."""
    live = betting.live
    showdown = len(live) > 1
    strengths = betting.variant.ranking.strengths(holes, board, live) if showdown else {live[0]: 0}
    paid = (*map(sub, setup.stacks, betting.stacks),)
    pots, returned, won = betting.settle(paid, strengths)
    return make(Record, (setup, holes, board, betting.actions, showdown, paid, tuple(won), pots, returned, faults))
