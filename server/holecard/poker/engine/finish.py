"""The end of a game: the showdown, the pots and the record."""

from operator import sub

from holecard.poker.engine.betting.structure import Betting
from holecard.poker.engine.evaluator import evaluate_7cards
from holecard.poker.engine.pots import settle, split
from holecard.poker.engine.record import Record
from holecard.poker.engine.setup import NO_LIMIT, Cards, Setup, make
from holecard.poker.faults import FaultNote


def finish(
    setup: Setup, betting: Betting, holes: tuple[Cards, ...], board: Cards, faults: tuple[FaultNote, ...] = ()
) -> Record:
    """Compare the hands and share out the pots, once there are no more turns."""
    order, live = betting.order, betting.live
    if showdown := len(live) > 1:
        a, b, c, d, e = board[0].id, board[1].id, board[2].id, board[3].id, board[4].id
        strengths = {}
        for position in live:
            first, second = holes[position]
            strengths[position] = evaluate_7cards(first.id, second.id, a, b, c, d, e)
    else:
        strengths = {live[0]: 0}
    paid = (*map(sub, setup.stacks, betting.stacks),)
    if setup.game == NO_LIMIT:
        pots, returned, won = settle(order, paid, strengths, betting.dead)
    else:
        won = [0] * len(order)
        pots, returned = (split(betting.pot, order, strengths, won),), None
    return make(Record, (setup, holes, board, betting.actions, showdown, paid, tuple(won), pots, returned, faults))
