"""What a hand has made so far."""

from collections.abc import Sequence
from enum import IntEnum

from holecard.cards import Card
from holecard.poker.engine.evaluator import strength
from holecard.poker.evaluator.holdem import category_index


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


_SHORT_HANDS = {
    (4,): Category.FOUR_OF_A_KIND,
    (3,): Category.THREE_OF_A_KIND,
    (2, 2): Category.TWO_PAIR,
    (2,): Category.PAIR,
    (): Category.HIGH_CARD,
}


def category(cards: Sequence[Card], board: Sequence[Card]) -> Category:
    """The category of the best hand among these cards. Fewer than five can only make sets of one rank."""
    held = (*cards, *board)
    if len(held) >= 5:
        return Category(category_index(strength(held)))
    ranks = [card.rank for card in held]
    return _SHORT_HANDS[tuple(size for size in map(ranks.count, set(ranks)) if size > 1)]
