"""Ranks hands in plain Python, with exactly phevaluator's numbers, for systems that phevaluator has no wheel for.

Cards are given as `Card.id`. A hand without a flush depends only on its ranks, so each set of ranks is worked out when
it is first met, and then looked up. That leaves almost nothing to build at import.
"""

from functools import cache
from math import comb
from typing import Any

# The best place in each category.
_STRAIGHT_FLUSH, _QUADS, _FULL_HOUSE, _FLUSH, _STRAIGHT = 1, 11, 167, 323, 1600
_TRIPS, _TWO_PAIR, _PAIR, _HIGH_CARD = 1610, 2468, 3326, 6186

# A set of ranks has one bit for each, with the two's lowest. The best straight is first, and A 2 3 4 5 last.
_STRAIGHTS = (*(0b11111 << low for low in range(8, -1, -1)), 0b1_0000_0000_1111)

# A hand has at most four cards of a rank, so the sum of these is a number in base 5 that counts each rank.
_RANK_KEYS = [5 ** (card >> 2) for card in range(52)]
_places_by_key: dict[int, int] = {}


@cache
def _flush_tree(cards_left: int, counts: tuple[int, ...] = (0, 0, 0, 0)) -> Any:
    """Nested lists. Indexing by each card in turn gives the suit of the flush, or None."""
    if not cards_left:
        return counts.index(max(counts)) if max(counts) >= 5 else None
    after = [(*counts[:suit], counts[suit] + 1, *counts[suit + 1 :]) for suit in range(4)]
    return [_flush_tree(cards_left - 1, each) for each in after] * 13


_FLUSH_OF_5, _FLUSH_OF_6, _FLUSH_OF_7 = _flush_tree(5), _flush_tree(6), _flush_tree(7)


# Written out three times, because a loop over the cards takes twice as long.
def evaluate_5cards(a: int, b: int, c: int, d: int, e: int) -> int:
    if (suit := _FLUSH_OF_5[a][b][c][d][e]) is not None:
        return _with_flush(suit, (a, b, c, d, e))
    keys = _RANK_KEYS
    key = keys[a] + keys[b] + keys[c] + keys[d] + keys[e]
    return _places_by_key.get(key) or _without_flush(key, (a, b, c, d, e))


def evaluate_6cards(a: int, b: int, c: int, d: int, e: int, f: int) -> int:
    if (suit := _FLUSH_OF_6[a][b][c][d][e][f]) is not None:
        return _with_flush(suit, (a, b, c, d, e, f))
    keys = _RANK_KEYS
    key = keys[a] + keys[b] + keys[c] + keys[d] + keys[e] + keys[f]
    return _places_by_key.get(key) or _without_flush(key, (a, b, c, d, e, f))


def evaluate_7cards(a: int, b: int, c: int, d: int, e: int, f: int, g: int) -> int:
    if (suit := _FLUSH_OF_7[a][b][c][d][e][f][g]) is not None:
        return _with_flush(suit, (a, b, c, d, e, f, g))
    keys = _RANK_KEYS
    key = keys[a] + keys[b] + keys[c] + keys[d] + keys[e] + keys[f] + keys[g]
    return _places_by_key.get(key) or _without_flush(key, (a, b, c, d, e, f, g))


def _with_flush(suit: int, cards: tuple[int, ...]) -> int:
    """Seven cards cannot hold both a flush and a full house or four of a kind, so the other suits do not matter."""
    ranks = 0
    for card in cards:
        if card & 3 == suit:
            ranks |= 1 << (card >> 2)
    return _flush_place(ranks)


@cache
def _flush_place(ranks: int) -> int:
    straight = _straight(ranks)
    return _FLUSH + _better_high_cards(ranks) if straight is None else _STRAIGHT_FLUSH + straight


def _without_flush(key: int, cards: tuple[int, ...]) -> int:
    # The ranks that the hand has at least once, twice, three times and four times.
    once = twice = thrice = four = 0
    for card in cards:
        rank = 1 << (card >> 2)
        once, twice, thrice, four = once | rank, twice | once & rank, thrice | twice & rank, four | thrice & rank
    trips, pairs = _highest(thrice, 1), _highest(twice, 2)
    if four:
        place = _QUADS + _better_groups(four, once, 1)
    elif trips and twice != trips:
        place = _FULL_HOUSE + _better_groups(trips, twice, 1)
    elif (straight := _straight(once)) is not None:
        place = _STRAIGHT + straight
    elif trips:
        place = _TRIPS + _better_groups(trips, once, 2)
    elif pairs.bit_count() == 2:
        place = _TWO_PAIR + _better_groups(pairs, once, 1)
    elif pairs:
        place = _PAIR + _better_groups(pairs, once, 3)
    else:
        place = _HIGH_CARD + _better_high_cards(once)
    _places_by_key[key] = place
    return place


@cache
def _straight(ranks: int) -> int | None:
    """How many straights beat the best one among these ranks, if there is one."""
    return next((place for place, straight in enumerate(_STRAIGHTS) if ranks & straight == straight), None)


def _highest(ranks: int, count: int) -> int:
    while ranks.bit_count() > count:
        ranks &= ranks - 1
    return ranks


def _better_high_cards(ranks: int) -> int:
    five = _highest(ranks, 5)
    return _better_sets(five, 0) - sum(straight > five for straight in _STRAIGHTS)


def _better_groups(main: int, others: int, kickers: int) -> int:
    """How many hands of the category beat the one that has these main ranks, and the best kickers from the others."""
    ways = comb(13 - main.bit_count(), kickers)
    return _better_sets(main, 0) * ways + _better_sets(_highest(others & ~main, kickers), main)


@cache
def _better_sets(ranks: int, excluded: int) -> int:
    """How many sets of as many ranks, none of them excluded, are higher than this one."""
    allowed = [rank for rank in range(13) if not excluded >> rank & 1]
    positions = [position for position, rank in enumerate(allowed) if ranks >> rank & 1]
    lower = sum(comb(position, count) for count, position in enumerate(positions, 1))
    return comb(len(allowed), len(positions)) - 1 - lower
