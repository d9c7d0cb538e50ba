"""The fast paths for five, six or seven cards of a full deck, in the usual order of hands. They take `Card.id`."""

from collections.abc import Callable

from holecard.poker.evaluator.places import FLUSH_BITS, NO_CARDS, SUIT_BITS, Places

PLACES = Places(range(13), flush_beats_full_house=False)
category_index = PLACES.category
_keys, _known = PLACES.keys, PLACES.by_ranks.get


def _any_cards(*cards: int) -> int:
    return PLACES.of(cards)


def _seven_cards(a: int, b: int, c: int, d: int, e: int, f: int, g: int) -> int:
    """Written out, because a loop over the cards takes twice as long."""
    keys = _keys
    total = NO_CARDS + keys[a] + keys[b] + keys[c] + keys[d] + keys[e] + keys[f] + keys[g]
    return (not total & FLUSH_BITS and _known(total >> SUIT_BITS)) or PLACES.of((a, b, c, d, e, f, g))


evaluate_5cards: Callable[..., int]
evaluate_6cards: Callable[..., int]
evaluate_7cards: Callable[..., int]
try:
    # phevaluator's public calls convert each card first, which is five times slower.
    from phevaluator import _pheval
except ImportError:
    evaluate_5cards, evaluate_6cards, evaluate_7cards = _any_cards, _any_cards, _seven_cards
else:
    evaluate_5cards, evaluate_6cards = _pheval.evaluate_5cards, _pheval.evaluate_6cards
    evaluate_7cards = _pheval.evaluate_7cards
BY_COUNT = {5: evaluate_5cards, 6: evaluate_6cards, 7: evaluate_7cards}
