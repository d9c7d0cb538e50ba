"""The straights and flushes that one more card would make."""

from collections.abc import Sequence
from enum import StrEnum

from holecard.cards import Card
from holecard.poker.odds.categories import Category, category


class Draw(StrEnum):
    """A hand that is one card short."""

    FLUSH = "flush draw"
    """Four cards of one suit: nine outs."""
    OPEN_ENDED = "open-ended straight draw"
    """Two or more ranks make a straight, as in a double gutshot too: eight outs."""
    GUTSHOT = "gutshot straight draw"
    """One rank makes a straight: four outs."""


_STRAIGHTS = (frozenset({14, 2, 3, 4, 5}), *(frozenset(range(low, low + 5)) for low in range(2, 11)))


def draws(cards: Sequence[Card], board: Sequence[Card]) -> frozenset[Draw]:
    """The draws on the flop or the turn that need a hole card and would raise the hand's category."""
    if len(board) not in (3, 4):
        return frozenset()
    made = category(cards, board)
    suits = [card.suit for card in (*cards, *board)]
    found = []
    if made < Category.FLUSH and any(suits.count(card.suit) == 4 for card in cards):
        found.append(Draw.FLUSH)
    if made < Category.STRAIGHT and (outs := _straight_outs(cards, board)):
        found.append(Draw.GUTSHOT if outs == 1 else Draw.OPEN_ENDED)
    return frozenset(found)


def _straight_outs(cards: Sequence[Card], board: Sequence[Card]) -> int:
    """How many ranks would make a better straight than the board then shows."""
    shared = {card.rank for card in board}
    held = shared | {card.rank for card in cards}
    best_with = {missing: straight for straight in _STRAIGHTS if len(missing := straight - held) == 1}
    return sum(len(straight - shared) > 1 for straight in best_with.values())
