"""A view as numbers, and a number as a move. The learning environment and a trained agent both use these."""

import numpy as np
from numpy.typing import NDArray

from holecard.poker.agents.sizing import bet
from holecard.poker.game import View
from holecard.poker.moves import FOLD, STAY, Move, raise_to
from holecard.poker.variants import MOST_PLAYERS, ROUNDS, Variant

ACTIONS = ("fold", "stay", "least raise", "half pot", "pot", "largest raise")
"""One-chip betting has only the first two, and limit the first three."""

OWN_CARDS, BOARD, ROUND = slice(0, 52), slice(52, 104), slice(104, 108)
EQUITY, CATEGORY, POT, TO_CALL, CHIPS, OPPONENTS, POSITION = range(108, 115)
SEATS = slice(115, 115 + 3 * MOST_PLAYERS)
SIZE = SEATS.stop


def observation(view: View) -> NDArray[np.float32]:
    """Each number is from 0 to 1. docs/authors/training.md lists them."""
    numbers = np.zeros(SIZE, np.float32)
    numbers[OWN_CARDS][[card.id for card in view.cards]] = 1
    numbers[BOARD][[card.id for card in view.board]] = 1
    numbers[ROUND][ROUNDS.index(view.round)] = 1
    seats, stack = view.seats, max(view.setup.stacks)
    numbers[[EQUITY, CATEGORY]] = view.equity(), int(view.category) / 8
    numbers[[POT, TO_CALL, CHIPS]] = view.pot / sum(view.setup.stacks), view.to_call / stack, view.chips / stack
    numbers[[OPPONENTS, POSITION]] = view.opponents / (MOST_PLAYERS - 1), view.position / (len(seats) - 1)
    own = [seat.seat for seat in seats].index(view.seat)
    rows = [(not seat.folded, seat.bet / stack, seat.paid / stack) for seat in (*seats[own:], *seats[:own])]
    numbers[SEATS][: 3 * len(rows)] = np.ravel(rows)
    return np.minimum(numbers, 1)


def action_count(variant: Variant) -> int:
    return 2 if not variant.betting.can_raise else 3 if variant.bets else len(ACTIONS)


def action_mask(view: View) -> NDArray[np.int8]:
    return np.array([1, 1, *[view.can_raise] * (action_count(view.variant) - 2)], np.int8)


def move_of(action: int, view: View) -> Move:
    """A raise where none is allowed counts as staying."""
    if action < 2 or not view.can_raise:
        return FOLD if action == 0 else STAY
    return (raise_to(view.min_raise), bet(view, 0.5), bet(view, 1), raise_to(view.max_raise))[action - 2]
