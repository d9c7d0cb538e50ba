"""The engine. It yields each decision of a game and takes the move; whoever drives it decides when and how."""

from collections.abc import Generator
from operator import sub

from holecard.poker.engine.betting.no_limit import NoLimit
from holecard.poker.engine.betting.one_chip import OneChip
from holecard.poker.engine.betting.structure import Betting
from holecard.poker.engine.evaluator import evaluate_7cards
from holecard.poker.engine.pots import settle, split
from holecard.poker.engine.record import Record
from holecard.poker.engine.setup import NO_LIMIT, ONE_CHIP, ROUNDS, Cards, Setup, Turn, make
from holecard.poker.faults import FaultNote
from holecard.poker.moves import FOLD, STAY, Move

BETTING: dict[str, type[Betting]] = {ONE_CHIP: OneChip, NO_LIMIT: NoLimit}


def turns(betting: Betting) -> Generator[Turn | None, Move, None]:
    """Yield each turn, and then None. The move sent back must be `STAY`, `FOLD` or a raise that has been checked.

    A turn is a plain tuple: an object for each decision made a game take a third longer.
    """
    live = betting.live
    for round in ROUNDS:
        for turn in betting.turns(round):
            move = yield turn
            if move is STAY:
                betting.stay(turn[0], turn[1])
            elif move is FOLD:
                betting.fold(turn[0])
                if len(live) == 1:
                    break
            else:
                betting.raise_to(turn[0], move.to)
        else:
            continue
        break
    yield None


def finish(
    setup: Setup, betting: Betting, holes: tuple[Cards, ...], board: Cards, faults: tuple[FaultNote, ...] = ()
) -> Record:
    """Compare the hands and share out the pots, once there are no more turns."""
    order, live = setup.order, betting.live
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
