"""Compares hands in many deals at once, as `bitwise` does, for any deck and any rule on the hole cards that play.

It takes up to four times as long as `bitwise`, and a small part of the time of calling the evaluator for each hand.
Lists of ranks have the highest first.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache, reduce
from itertools import chain
from operator import and_, or_, xor

from holecard.poker.odds.bitwise import bits_by_value, highest
from holecard.poker.odds.categories import Category, best_first
from holecard.poker.variants import Variant

Ranks = list[int]
"""For each rank, some of the hands."""

_SETS = {
    Category.FOUR_OF_A_KIND: (4, False),
    Category.FULL_HOUSE: (3, True),
    Category.THREE_OF_A_KIND: (3, False),
    Category.TWO_PAIR: (2, True),
    Category.PAIR: (2, False),
}
"""The size of the main set, and whether a pair goes with it."""


def strength_bits(variant: Variant, hole: Sequence[int], board: Sequence[int], everyone: int) -> list[int]:
    """Answers about each hand, the most important first. The first "yes" that differs wins.

    `hole` and `board` have, for each card's id, the hands that have it there. `everyone` has a bit for every hand.
    """
    if not variant.must_use:
        # Where any cards may play, it is as if all lay on the board.
        hole, board = [0] * 52, list(map(or_, hole, board))
    hands = _Hands(variant, hole, board, everyone)
    return reduce(_better, filter(None, map(hands.flushes, range(4))), hands.without_flushes())


def strengths(variant: Variant, holes: Sequence[Sequence[int]], boards: Sequence[Sequence[int]]) -> list[int]:
    """For each hand on its board, a number that is lower for a better hand. Cards are given by id."""
    deals = len(holes)
    in_hole, on_board = (
        reduce(_either, [bits_by_value(bytes(column), 52) for column in zip(*cards, strict=True)], [0] * 52)
        for cards in (holes, boards)
    )
    digits = "".join([f"{bits:0{deals}b}" for bits in strength_bits(variant, in_hole, on_board, (1 << deals) - 1)])
    return [-int(digits[place::deals], 2) for place in reversed(range(deals))]


@lru_cache(maxsize=16)
def _layout(variant: Variant) -> tuple[list[Category], list[int], list[list[int]]]:
    """The categories, the deck's ranks, and each straight as places among those."""
    ranks = sorted({card.id >> 2 for card in variant.deck}, reverse=True)
    return best_first(variant), ranks, [list(map(ranks.index, run)) for run in variant.ranking.places.straights]


class _Hands:
    """A hand is `own` hole cards and `shared` cards of the board."""

    def __init__(self, variant: Variant, hole: Sequence[int], board: Sequence[int], everyone: int) -> None:
        self._everyone = everyone
        self._order, ranks, self._straights = _layout(variant)
        self._own = variant.must_use or 0
        self._shared = 5 - self._own
        self._hole, self._board = ([cards[4 * rank : 4 * rank + 4] for rank in ranks] for cards in (hole, board))
        self._none = [0] * len(ranks)

    def flushes(self, suit: int) -> list[int] | None:
        hole, board = [cards[suit] for cards in self._hole], [cards[suit] for cards in self._board]
        flush = self._at_least(board, self._shared)[-1]
        if not flush or not (flush := flush & self._at_least(hole, self._own)[-1]):
            return None
        runs = self._runs(hole, board, flush)
        straight = reduce(or_, runs)
        plain = flush ^ straight
        kickers = map(or_, highest(hole, *[plain] * self._own), highest(board, *[plain] * self._shared))
        made = {Category.STRAIGHT_FLUSH: straight, Category.FLUSH: plain}
        return [*(made.get(category, 0) for category in self._order), *highest(runs, straight), *self._none, *kickers]

    def without_flushes(self) -> list[int]:
        # Index n of these two has the hands with at least n cards of each rank.
        hole = list(zip(*(self._at_least(cards, min(4, self._own) or 1) for cards in self._hole), strict=True))
        board = list(zip(*(self._at_least(cards, min(4, self._shared) or 1) for cards in self._board), strict=True))
        # By its size, and by how many of its cards are hole cards.
        sets = {
            (size, own): list(map(and_, hole[own], board[size - own]))
            for size in (2, 3, 4)
            for own in range(max(0, size - self._shared), min(size, self._own) + 1)
        }
        made, mains, with_pairs, left = {}, self._none, [], self._everyone
        for category in self._order:
            if category is Category.STRAIGHT:
                ranks = self._runs(hole[1], board[1], left)
            elif category in _SETS:
                ranks = self._none
                size, paired = _SETS[category]
                for own, main in [(own, main) for (cards, own), main in sets.items() if cards == size and any(main)]:
                    if paired:
                        fitting = range(max(0, size + 2 - own - self._shared), min(2, self._own - own) + 1)
                        pairs = reduce(_either, [sets[2, more] for more in fitting], self._none)
                        _, one, two = self._at_least(pairs, 2)
                        main = [has & (two | one ^ pair) for has, pair in zip(main, pairs, strict=True)]
                        with_pairs.append((category, main, pairs))
                    ranks = _either(ranks, main)
            else:
                continue
            made[category] = found = reduce(or_, ranks) & left
            left ^= found
            mains = [main | rank & found for main, rank in zip(mains, ranks, strict=True)]
        mains = highest(mains, self._everyone)

        seconds = self._none
        for category, main, pairs in with_pairs:
            if found := made[category] & reduce(or_, map(and_, main, mains)):
                seconds = [second | pair & found for second, pair in zip(seconds, pairs, strict=True)]
        seconds = highest(self._without(seconds, mains), self._everyone)

        kickers, used = self._none, _either(mains, seconds)
        no_straight = self._everyone ^ made[Category.STRAIGHT]
        for held, size in ((hole, self._own), (board, self._shared)):
            if size:
                # A set has all the cards of its rank that may play: one more would have made a better hand.
                in_sets = [reduce(or_, map(and_, ranks, level)) for ranks in (mains, seconds) for level in held[1:]]
                needed = [no_straight & ~filled for filled in self._at_least(in_sets, size)[:0:-1]]
                kickers = _either(kickers, highest(self._without(held[1], used), *needed))
        return list(chain((made.get(category, 0) for category in self._order), mains, seconds, kickers))

    def _runs(self, hole: Sequence[int], board: Sequence[int], among: int) -> Ranks:
        """For each straight, the best first, the hands that have it. Zeros make it as long as a list of ranks."""
        either, runs = _either(hole, board), self._none.copy()
        for place, ranks in enumerate(self._straights):
            found = reduce(and_, [either[rank] for rank in ranks], among)
            if found and self._own:
                found &= self._at_least([hole[rank] for rank in ranks], self._own)[-1]
                found &= self._at_least([board[rank] for rank in ranks], self._shared)[-1]
            runs[place] = found
        return runs

    def _at_least(self, cards: Iterable[int], most: int) -> list[int]:
        """The hands with at least none of these cards, at least one, and so on up to `most`."""
        counts, steps = [self._everyone] + [0] * most, range(most, 0, -1)
        for card in filter(None, cards):
            for count in steps:
                counts[count] |= counts[count - 1] & card
        return counts

    def _without(self, ranks: Sequence[int], others: Sequence[int]) -> Ranks:
        return [rank ^ rank & other for rank, other in zip(ranks, others, strict=True)]


def _either(one: Sequence[int], other: Sequence[int]) -> Ranks:
    return list(map(or_, one, other))


def _better(one: list[int], other: list[int]) -> list[int]:
    """For each hand, the better of two lists of answers."""
    differences = list(map(xor, one, other))
    decided = other_wins = 0
    for difference, answer in zip(differences, other, strict=True):
        if difference:
            other_wins |= (difference ^ difference & decided) & answer
            decided |= difference
    return [answer ^ difference & other_wins for answer, difference in zip(one, differences, strict=True)]
