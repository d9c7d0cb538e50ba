"""`equity` for many hold'em hands at once, to the last digit, in a quarter of the time of asking for each.

It runs the steps of `bitwise` on NumPy's arrays, so that each step serves many hands. No answer is cached, so the time
does not tell what was asked before.
"""

from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from holecard.poker.engine.setup import Cards
from holecard.poker.odds.bitwise import strength_bits
from holecard.poker.odds.preflop import starting_hand, table
from holecard.poker.odds.shares import SAMPLES, deals_against_one, dealt
from holecard.poker.variants import NO_LIMIT

Words = NDArray[np.uint64]

_WORDS = -(-SAMPLES // 64)
"""For one player of one hand."""
_HANDS_AT_ONCE = 96
"""More take more memory, and no less time."""

# Once glibc has freed so large a block, it keeps as much for reuse. Getting it anew for each batch triples the time.
np.empty(30 << 20, np.uint8)


class _Bits(np.ndarray[Any, Any]):
    """An array that `bitwise` can take for an integer: it never changes in place, and is never skipped as empty."""

    __ior__, __ixor__ = np.ndarray.__or__, np.ndarray.__xor__  # type: ignore[assignment]

    def __bool__(self) -> bool:
        return True


def equities(hands: Sequence[tuple[Cards, Cards]], most: int) -> list[list[float]]:
    """For each pair of hole cards and board: against one opponent, two, and so on. The boards are of one size."""
    if not (board_size := len(hands[0][1])):
        return [table()[starting_hand(cards)][:most] for cards, _ in hands]
    possible = deals_against_one(NO_LIMIT, board_size)
    found: list[list[float]] = []
    for first in range(0, len(hands), _HANDS_AT_ONCE):
        ids = np.array([[card.id for card in cards + board] for cards, board in hands[first : first + _HANDS_AT_ONCE]])
        shares = _shares(ids, most, SAMPLES, exact=False)
        if possible <= SAMPLES:
            shares[:1] = _shares(ids, 1, possible, exact=True)
        found += shares.T.tolist()
    return found


def _shares(ids: NDArray[np.intp], most: int, deals: int, exact: bool) -> NDArray[np.float64]:
    """By number of opponents, and hand. `ids` has a row for each hand: its hole cards, and then its board."""
    hands, board_size = np.arange(len(ids))[:, None], ids.shape[1] - 2
    seen = np.zeros((len(ids), 52), bool)
    seen[hands, ids] = True
    # For each hand and card, its row of `holders`.
    rows = np.cumsum(~seen, axis=1) - 1
    rows[hands, ids[:, :2]], rows[hands, ids[:, 2:]] = -2, -1
    # Each hand's suits are put in order of their number on the board, so that only the first few can make a flush.
    on_board = (ids[:, 2:, None] % 4 == np.arange(4)).sum(axis=1)
    rows = np.take_along_axis(rows.reshape(-1, 13, 4), np.argsort(-on_board)[:, None], axis=2).reshape(-1, 52)
    holders = _holders(board_size, most, deals, exact)
    # Each of these goes by player, hand and word.
    held: Any = [holders.take(card, axis=1).view(_Bits) for card in rows.T]
    answers: Any = strength_bits(held, held[0] | holders[:, -1:], range(6 - board_size))

    lost, equal = np.zeros((most, len(ids), _WORDS), np.uint64), holders[1:, -1:]
    for answer in map(np.asarray, answers):
        differ = (answer[0] ^ answer[1:]) & equal
        lost |= differ & answer[1:]
        equal = equal ^ differ
    lost = np.bitwise_or.accumulate(lost)
    shared = np.bitwise_or.accumulate(equal) & ~lost
    won: NDArray[np.float64] = deals - _unpacked(lost | shared).sum(axis=-1, dtype=np.uint16).astype(float)
    ways = _unpacked(equal)
    ways[0] += 1
    for more in range(1, most):
        ways[more] += ways[more - 1]
    # Deal by deal, as `bitwise.mean_share` adds them.
    splits = np.flatnonzero(_unpacked(shared).view(bool))
    np.add.at(won.reshape(-1), splits // (64 * _WORDS), 1 / ways.reshape(-1)[splits])
    return won / deals


@cache
def _holders(board_size: int, opponents: int, deals: int, exact: bool) -> Words:
    """By player, the deals in which it has each place among the unseen cards, a hole card of ours, or a board card."""
    in_hole, on_board = dealt(50 - board_size, 5 - board_size, 2, 1, opponents, deals, exact)
    players, every_deal = range(1 + opponents), (1 << deals) - 1
    rows = [*map(int.__or__, in_hole, on_board), every_deal, (1 << deals * len(players)) - 1]
    words = [(row >> player * deals & every_deal).to_bytes(8 * _WORDS, "little") for player in players for row in rows]
    return np.frombuffer(b"".join(words), np.uint64).reshape(len(players), len(rows), _WORDS)


def _unpacked(words: Words) -> NDArray[np.uint8]:
    return np.unpackbits(words.view(np.uint8), axis=-1, bitorder="little")
