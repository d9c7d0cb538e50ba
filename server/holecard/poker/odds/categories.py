"""What a hand has made so far."""

from collections.abc import Sequence
from enum import IntEnum

from holecard.cards import Card
from holecard.poker.variants import NO_LIMIT, Variant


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


def category(cards: Sequence[Card], board: Sequence[Card], variant: Variant = NO_LIMIT) -> Category:
    """The category of the best hand among these cards. Without hole cards, it is what the board gives everyone."""
    if variant.must_use and not cards:
        places, playing = variant.ranking.places, min(5 - variant.must_use, len(board))
        return Category(places.category(places.of_exactly(playing, [card.id for card in board], ())))
    return Category(variant.ranking.category(cards, board))


def best_first(variant: Variant) -> list[Category]:
    order = sorted(Category, reverse=True)
    if variant.flush_beats_full_house:
        order[2:4] = Category.FLUSH, Category.FULL_HOUSE
    return order
