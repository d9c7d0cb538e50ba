"""The place of a hand among all hands, in plain Python, for any deck and order of hands. 1 is the best.

For hold'em the numbers are exactly phevaluator's. Cards are given as `Card.id`. A hand without a flush depends only on
its ranks, so each set of ranks is worked out when it is first met, and then looked up.
"""

from bisect import bisect_right
from collections.abc import Sequence
from functools import cache
from itertools import combinations
from math import comb

# The best place in each category, in the usual order of hands.
_STRAIGHT_FLUSH, _QUADS, _FULL_HOUSE, _FLUSH, _STRAIGHT = 1, 11, 167, 323, 1600
_TRIPS, _TWO_PAIR, _PAIR, _HIGH_CARD = 1610, 2468, 3326, 6186

# A set of ranks has one bit for each, with the two's lowest. The best straight is first, and A 2 3 4 5 last.
_STRAIGHTS = (*(0b11111 << low for low in range(8, -1, -1)), 0b1_0000_0000_1111)
_ACE = 12

# Each suit is counted in four bits, from 3 up, so that its fifth card sets the highest of them.
NO_CARDS, FLUSH_BITS, SUIT_BITS = 0x3333, 0x8888, 16
_MOST_KEPT = 100_000
"""Seven cards have 49,205 sets of ranks, but twelve have nearly two million."""


class Places:
    """`ranks` are those of the deck, rising, from 0 for a two to 12 for an ace."""

    def __init__(self, ranks: Sequence[int], flush_beats_full_house: bool) -> None:
        # The deck's ranks are moved up against the ace, so that a straight passes over those that are missing.
        lowest = _ACE + (_ACE in ranks) - len(ranks)
        self._bits = [1 << lowest + ranks.index(card >> 2) if card >> 2 in ranks else 0 for card in range(52)]
        self._straights = _STRAIGHTS[_ACE not in ranks : max(0, 9 - lowest)]
        if _ACE in ranks and len(ranks) > 5:
            self._straights += (1 << _ACE | 0b1111 << lowest,)
        self.straights = [[rank for rank in ranks if self._bits[4 * rank] & run] for run in self._straights]
        """The ranks of each, the best first."""
        self._flush, self._full_house = _FLUSH, _FULL_HOUSE
        if flush_beats_full_house:
            self._flush, self._full_house = _FULL_HOUSE, _FULL_HOUSE + _STRAIGHT - _FLUSH
        bests = (
            _HIGH_CARD,
            _PAIR,
            _TWO_PAIR,
            _TRIPS,
            _STRAIGHT,
            self._flush,
            self._full_house,
            _QUADS,
            _STRAIGHT_FLUSH,
        )
        self._bests = sorted(bests)
        self._categories = [bests.index(best) for best in self._bests]
        self.keys = [5 ** (card >> 2) << SUIT_BITS | 1 << 4 * (card & 3) for card in range(52)]
        """By card. The sum for a hand counts each suit, and above those bits each rank, as a digit in base 5."""
        self.by_ranks: dict[int, int] = {}
        """The places without a flush that have been met, by the ranks' part of that sum."""
        self._flushes: dict[int, int] = {}

    def category(self, place: int) -> int:
        """From 0 for a high card to 8 for a straight flush. A flush is 5 and a full house 6, whichever is better."""
        return self._categories[bisect_right(self._bests, place) - 1]

    def of(self, cards: Sequence[int]) -> int:
        """The best five of up to twelve cards. Fewer than five compare only with hands of the same size."""
        total = sum(map(self.keys.__getitem__, cards), NO_CARDS)
        place = self.by_ranks.get(total >> SUIT_BITS) or self._without_flush(total >> SUIT_BITS, cards)
        if total & FLUSH_BITS:
            for suit in range(4):
                if total >> 4 * suit & 8:
                    place = min(place, self._with_flush(sum([self._bits[card] for card in cards if card & 3 == suit])))
        return place

    def of_exactly(self, own: int, hole: Sequence[int], board: Sequence[int]) -> int:
        """The best hand of exactly `own` hole cards, and the rest from the board as far as it goes."""
        key, known = self.keys.__getitem__, self.by_ranks.get
        shared = [(sum(map(key, cards), NO_CARDS), cards) for cards in combinations(board, min(5 - own, len(board)))]
        best = _HIGH_CARD * 2
        for held in combinations(hole, own):
            start = sum(map(key, held))
            for total, cards in shared:
                total += start
                place = (not total & FLUSH_BITS and known(total >> SUIT_BITS)) or self.of(held + cards)
                if place < best:
                    best = place
        return best

    def _with_flush(self, ranks: int) -> int:
        if ranks not in self._flushes:
            straight = self._straight(ranks)
            place = self._flush + _better_high_cards(ranks) if straight is None else _STRAIGHT_FLUSH + straight
            self._flushes[ranks] = place
        return self._flushes[ranks]

    def _without_flush(self, key: int, cards: Sequence[int]) -> int:
        # The ranks that the hand has at least once, twice, three times and four times.
        once = twice = thrice = four = 0
        for card in cards:
            rank = self._bits[card]
            once, twice, thrice, four = once | rank, twice | once & rank, thrice | twice & rank, four | thrice & rank
        trips, pairs = _highest(thrice, 1), _highest(twice, 2)
        if four:
            place = _QUADS + _better_groups(_highest(four, 1), once, 1)
        elif trips and twice != trips:
            place = self._full_house + _better_groups(trips, twice, 1)
        elif (straight := self._straight(once)) is not None:
            place = _STRAIGHT + straight
        elif trips:
            place = _TRIPS + _better_groups(trips, once, 2)
        elif pairs.bit_count() == 2:
            place = _TWO_PAIR + _better_groups(pairs, once, 1)
        elif pairs:
            place = _PAIR + _better_groups(pairs, once, 3)
        else:
            place = _HIGH_CARD + _better_high_cards(once)
        if len(self.by_ranks) >= _MOST_KEPT:
            self.by_ranks.clear()
        self.by_ranks[key] = place
        return place

    def _straight(self, ranks: int) -> int | None:
        """How many straights beat the best one among these ranks, if there is one."""
        return next((place for place, straight in enumerate(self._straights) if ranks & straight == straight), None)


def _highest(ranks: int, count: int) -> int:
    while ranks.bit_count() > count:
        ranks &= ranks - 1
    return ranks


def _better_high_cards(ranks: int) -> int:
    best = _highest(ranks, 5)
    return _better_sets(best, 0) - (sum(straight > best for straight in _STRAIGHTS) if best.bit_count() == 5 else 0)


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
