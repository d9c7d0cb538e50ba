"""Random deals, with each hand's bucket in every round, in compiled code."""

import numpy as np
from numba import njit
from numba.extending import register_jitable
from numpy.typing import NDArray

from holecard.poker.agents.champion import buckets
from holecard.poker.agents.champion.buckets import (
    draw_of,
    kind_of_board,
    postflop_bucket,
    preflop_bucket,
    rank_bit,
    suit_digit,
)

Numbers = NDArray[np.int64]

FINAL_VALUE = 4
"""The column of `describe_hands` that follows the four rounds' buckets."""

for _shared in (draw_of, kind_of_board, postflop_bucket, preflop_bucket, rank_bit, suit_digit, buckets.straight_ranks):
    register_jitable(_shared)

_COUNT = np.array([ranks.bit_count() for ranks in range(1 << 13)], np.int8)
_HIGHEST = np.array([1 << ranks.bit_length() >> 1 for ranks in range(1 << 13)], np.int16)


@register_jitable
def _top(ranks: int, count: int) -> int:
    for _ in range(_COUNT[ranks] - count):
        ranks &= ranks - 1
    return ranks


@register_jitable
def _straight(ranks: int) -> int:
    row = ranks << 1 | ranks >> 12
    return int(_HIGHEST[row & row >> 1 & row >> 2 & row >> 3 & row >> 4])


@register_jitable
def _bit(card: int) -> int:
    return 1 << (13 * (card & 3) + (card >> 2))


@register_jitable
def _value(cards: int) -> int:
    """Of five to seven cards, as bits. A better hand has a higher value: its category, main ranks, then kickers."""
    a, b, c, d = cards & 0x1FFF, cards >> 13 & 0x1FFF, cards >> 26 & 0x1FFF, cards >> 39
    for suit in (a, b, c, d):
        # Seven cards cannot hold a flush together with a full house or four of a kind.
        if _COUNT[suit] >= 5:
            return 8 << 26 | _straight(suit) if _straight(suit) else 5 << 26 | _top(suit, 5)
    ranks, fours = a | b | c | d, a & b & c & d
    pairs = a & b | c & d | (a | b) & (c | d)
    three = _top(a & b & (c | d) | c & d & (a | b), 1)
    if fours:
        return 7 << 26 | fours << 13 | _top(ranks ^ fours, 1)
    if three and pairs != three:
        return 6 << 26 | three << 13 | _top(pairs ^ three, 1)
    if _straight(ranks):
        return 4 << 26 | _straight(ranks)
    if three:
        return 3 << 26 | three << 13 | _top(ranks ^ three, 2)
    pairs = _top(pairs, 2)
    count = int(_COUNT[pairs])
    return count << 26 | pairs << 13 | _top(ranks ^ pairs, 5 - 2 * count)


@register_jitable
def shuffle(cards: Numbers, random: np.random.Generator) -> None:
    for place in range(len(cards) - 1, 0, -1):
        other = int(random.random() * (place + 1))
        cards[place], cards[other] = cards[other], cards[place]


@njit
def describe_hands(board: Numbers, holes: Numbers, hands: Numbers) -> None:
    """For each row of hole cards, fill in that row of `hands`."""
    values = np.zeros(49 * 48 // 2, np.int32)
    cards = ranks = suits = 0
    for shown in range(1, 6):
        card = board[shown - 1]
        cards, ranks, suits = cards | _bit(card), ranks | rank_bit(card), suits + suit_digit(card)
        if shown < 3:
            continue
        others = np.array([_bit(other) for other in range(52) if not cards & _bit(other)])
        pairs = 0
        for one in range(len(others)):
            for other in range(one):
                values[pairs] = _value(cards | others[one] | others[other])
                pairs += 1
        kind = kind_of_board(shown, ranks, suits)
        for row in range(len(holes)):
            first, second = holes[row, 0], holes[row, 1]
            value = np.int32(_value(cards | _bit(first) | _bit(second)))
            halves = 0
            for pair in range(pairs):
                halves += int(values[pair] < value) + int(values[pair] <= value)
            draw = draw_of(first, second, ranks, suits) if shown < 5 else 0
            hands[row, 0] = preflop_bucket(first, second)
            hands[row, shown - 2] = postflop_bucket(500 * halves // pairs, draw, kind)
            hands[row, FINAL_VALUE] = value
