"""The straights and flushes that one more card would make."""

from collections.abc import Sequence
from enum import StrEnum

from holecard.cards import Card
from holecard.poker.odds.categories import Category, best_first, category
from holecard.poker.variants import NO_LIMIT, Variant


class Draw(StrEnum):
    """A hand that is one card short."""

    FLUSH = "flush draw"
    """Four cards of one suit: nine outs."""
    OPEN_ENDED = "open-ended straight draw"
    """Two or more ranks make a straight, as in a double gutshot too: eight outs."""
    GUTSHOT = "gutshot straight draw"
    """One rank makes a straight: four outs."""


def draws(cards: Sequence[Card], board: Sequence[Card], variant: Variant = NO_LIMIT) -> frozenset[Draw]:
    """The draws that need a hole card and would raise the hand's category, while board cards are still to come."""
    if len(board) == variant.board_cards or len(cards) + len(board) < 4:
        return frozenset()
    order = best_first(variant)
    better = order[: order.index(category(cards, board, variant))]
    found = []
    if Category.FLUSH in better and _one_short_of_a_flush(cards, board, variant.must_use):
        found.append(Draw.FLUSH)
    if Category.STRAIGHT in better and (outs := _straight_outs(cards, board, variant)):
        found.append(Draw.GUTSHOT if outs == 1 else Draw.OPEN_ENDED)
    return frozenset(found)


def _one_short_of_a_flush(cards: Sequence[Card], board: Sequence[Card], must_use: int | None) -> bool:
    own, shared = [card.suit for card in cards], [card.suit for card in board]
    if must_use:
        return any(own.count(suit) >= must_use and shared.count(suit) == 4 - must_use for suit in own)
    return any(own.count(suit) + shared.count(suit) == 4 for suit in own)


def _straight_outs(cards: Sequence[Card], board: Sequence[Card], variant: Variant) -> int:
    """How many ranks would make a better straight than the board then shows."""
    own, shared = {card.id >> 2 for card in cards}, {card.id >> 2 for card in board}
    needs_own: dict[int, bool] = {}
    for straight in map(set, variant.ranking.places.straights):
        if len(missing := straight - own - shared) > 1:
            continue
        for rank in missing or straight - shared:
            on_board = len(straight & {*shared, rank})
            if not variant.must_use:
                needs_own.setdefault(rank, on_board < 5)
            elif len(straight & own) >= variant.must_use >= 5 - on_board:
                needs_own[rank] = True
    return sum(needs_own.values())
