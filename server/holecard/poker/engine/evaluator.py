"""Hold'em's order of hands, for code that does not yet ask `variant.ranking`."""

from collections.abc import Sequence

from holecard.cards import Card
from holecard.poker.variants import NO_LIMIT


def strength(cards: Sequence[Card]) -> int:
    return NO_LIMIT.ranking.strength(cards, ())


def best_five(cards: Sequence[Card]) -> tuple[Card, ...]:
    return NO_LIMIT.ranking.best(cards, ())


def hand_name(cards: Sequence[Card]) -> str:
    return NO_LIMIT.ranking.name(cards, ())
