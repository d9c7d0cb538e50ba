"""What a hand has made so far, and what players call it."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from enum import IntEnum
from itertools import combinations

from phevaluator._pheval import evaluate_5cards, evaluate_6cards, evaluate_7cards

from holecard.cards import Card


class Category(IntEnum):
    """The kinds of hand, weakest first, so that `view.category >= Category.TWO_PAIR` reads as it should."""

    HIGH_CARD = 0
    PAIR = 1
    TWO_PAIR = 2
    THREE_OF_A_KIND = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7
    STRAIGHT_FLUSH = 8

    def __str__(self) -> str:
        return self.name.lower().replace("_", " ")

    def __format__(self, layout: str) -> str:
        return format(str(self), layout)


_EVALUATORS = {5: evaluate_5cards, 6: evaluate_6cards, 7: evaluate_7cards}
# phevaluator numbers the 7,462 distinct hands from the best down. These are the last of each category.
_LAST_PLACES = (10, 166, 322, 1599, 1609, 2467, 3325, 6185, 7462)
_BEST_FIRST = tuple(reversed(Category))
_SHORT_HANDS = {
    (4,): Category.FOUR_OF_A_KIND,
    (3,): Category.THREE_OF_A_KIND,
    (2, 2): Category.TWO_PAIR,
    (2,): Category.PAIR,
    (): Category.HIGH_CARD,
}
_RANK_NAMES = dict(
    enumerate(
        ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king", "ace"), 2
    )
)
_PHRASES = {
    Category.HIGH_CARD: "{top} high",
    Category.PAIR: "a pair of {tops}",
    Category.TWO_PAIR: "two pair, {tops} and {seconds}",
    Category.THREE_OF_A_KIND: "three {tops}",
    Category.STRAIGHT: "a straight, {top} high",
    Category.FLUSH: "a flush, {top} high",
    Category.FULL_HOUSE: "a full house, {tops} over {seconds}",
    Category.FOUR_OF_A_KIND: "four {tops}",
    Category.STRAIGHT_FLUSH: "a straight flush, {top} high",
}


def category(cards: Sequence[Card], board: Sequence[Card]) -> Category:
    """The category of the best hand among these cards. Fewer than five can only make sets of one rank."""
    held = (*cards, *board)
    if len(held) >= 5:
        return _BEST_FIRST[bisect_left(_LAST_PLACES, _place(held))]
    ranks = [card.rank for card in held]
    return _SHORT_HANDS[tuple(size for size in map(ranks.count, set(ranks)) if size > 1)]


def best_five(cards: Sequence[Card], board: Sequence[Card]) -> tuple[Card, ...]:
    """The cards that play, the most telling first. Where it makes no difference, the board's are preferred."""
    held = (*board, *cards)
    five = min(combinations(held, 5), key=_place) if len(held) > 5 else held
    sizes = Counter(card.rank for card in five)
    ordered = sorted(five, key=lambda card: (sizes[card.rank], card.id), reverse=True)
    if sizes.keys() == {14, 2, 3, 4, 5}:
        ordered.append(ordered.pop(0))
    return tuple(ordered)


def describe(cards: Sequence[Card], board: Sequence[Card]) -> str:
    """The hand as a dealer would call it: "a pair of kings", "a flush, ace high"."""
    made = category(cards, board)
    names = list(dict.fromkeys(_RANK_NAMES[card.rank] for card in best_five(cards, board)))
    if made is Category.STRAIGHT_FLUSH and names[0] == "ace":
        return "a royal flush"
    plurals = ["sixes" if name == "six" else f"{name}s" for name in names[:2]]
    return _PHRASES[made].format(top=names[0], tops=plurals[0], seconds=plurals[-1])


def _place(held: Sequence[Card]) -> int:
    place: int = _EVALUATORS[len(held)](*[card.id for card in held])
    return place
