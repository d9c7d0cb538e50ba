"""Which of two hands is better, which five cards make it so, and what it is called."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import combinations

from holecard.cards import Card
from holecard.poker.engine.setup import Cards

try:
    # phevaluator's public calls convert each card first, which is five times slower.
    from phevaluator import _pheval as _evaluator
except ImportError:
    from holecard.poker.engine import pure_evaluator as _evaluator

# These take Card.id as it is.
evaluate_5cards: Callable[..., int] = _evaluator.evaluate_5cards
evaluate_6cards: Callable[..., int] = _evaluator.evaluate_6cards
evaluate_7cards: Callable[..., int] = _evaluator.evaluate_7cards
_BY_COUNT = {5: evaluate_5cards, 6: evaluate_6cards, 7: evaluate_7cards}

CATEGORY_NAMES = (
    "High card",
    "Pair",
    "Two pair",
    "Three of a kind",
    "Straight",
    "Flush",
    "Full house",
    "Four of a kind",
    "Straight flush",
)
_WEAKEST_OF_CATEGORY = (10, 166, 322, 1599, 1609, 2467, 3325, 6185, 7462)

_WORDS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king", "ace")


def strength(cards: Sequence[Card]) -> int:
    """The place of the best five of five to seven cards among all hands: 1 is a royal flush, 7462 the worst."""
    return _BY_COUNT[len(cards)](*[card.id for card in cards])


def category_index(strength: int) -> int:
    """From 0 for a high card to 8 for a straight flush."""
    return 8 - bisect_left(_WEAKEST_OF_CATEGORY, strength)


def best_five(cards: Sequence[Card]) -> Cards:
    """The cards that play, those that matter most first. Of fewer than five, all play."""
    five = min(combinations(cards, 5), key=strength) if len(cards) > 5 else cards
    copies = Counter(card.rank for card in five)
    ordered = sorted(five, key=lambda card: (copies[card.rank], card.id), reverse=True)
    if [card.rank for card in ordered] == [14, 5, 4, 3, 2]:
        ordered.append(ordered.pop(0))
    return tuple(ordered)


def hand_name(cards: Sequence[Card]) -> str:
    """What two to seven cards make, such as "Two pair, kings and fours"."""
    five = best_five(cards)
    words = [_WORDS[card.rank - 2] for card in five]
    plurals = ["sixes" if word == "six" else f"{word}s" for word in words]
    if len(five) == 5:
        category = category_index(strength(five))
    else:
        copies = [*sorted(Counter(words).values(), reverse=True), 0]
        category = {1: 0, 2: 2 if copies[1] == 2 else 1, 3: 3, 4: 7}[copies[0]]
    match name := CATEGORY_NAMES[category]:
        case "High card":
            return f"{words[0].capitalize()} high"
        case "Pair":
            return f"Pair of {plurals[0]}"
        case "Two pair":
            return f"{name}, {plurals[0]} and {plurals[2]}"
        case "Full house":
            return f"{name}, {plurals[0]} full of {plurals[3]}"
        case "Three of a kind" | "Four of a kind":
            return f"{name}, {plurals[0]}"
        case "Straight flush" if words[0] == "ace":
            return "Royal flush"
        case _:
            return f"{name}, {words[0]} high"
