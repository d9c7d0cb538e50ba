"""A hand's deck: its commitment, its cards, and the proof of those that someone may see."""

from collections.abc import Collection
from hashlib import sha256

from holecard.fairness import new_value
from holecard.poker.engine.setup import Cards, Setup
from holecard.poker.fair.deal import HiddenDeck, dealing_order
from holecard.poker.variants import Variant
from holecard.rooms.seats.committed_deck import CommittedDeck


def new_deck(number: int, variant: Variant) -> CommittedDeck:
    seed = new_value()
    return CommittedDeck(deck=number, seed=seed, commitment=HiddenDeck(seed, variant.deck).commitment)


def draw_cards(deck: CommittedDeck, setup: Setup) -> Cards:
    """Each player's hole cards, and then the board."""
    hidden, order = _shuffled(deck, setup.variant)
    return tuple(hidden.cards[place] for place in order[: setup.variant.cards_dealt(len(setup.order))])


def proof(deck: CommittedDeck, setup: Setup, seats: Collection[int], board_size: int) -> dict[str, object]:
    """For the cards of these seats and the start of the board. A salt gives its card away, so no other is included."""
    hidden, order = _shuffled(deck, setup.variant)
    held = setup.variant.hole_cards * len(setup.order)
    numbers = [number for number in range(held) if setup.order[number // setup.variant.hole_cards] in seats]
    return {
        "deck": deck.deck,
        "commitment": deck.commitment,
        "contributions": deck.contributions,
        "hashes": hidden.hashes,
        "button": setup.button,
        "order": setup.order,
        "salts": {str(number): hidden.salt(order[number]) for number in (*numbers, *range(held, held + board_size))},
    }


def agent_seed(deck: CommittedDeck, seat: int) -> str:
    """For an agent's generator. It is a hash, so it says nothing about the cards."""
    return sha256(f"holecard-agent-1:{deck.seed}:{seat}".encode()).hexdigest()[:32]


def _shuffled(deck: CommittedDeck, variant: Variant) -> tuple[HiddenDeck, list[int]]:
    return HiddenDeck(deck.seed, variant.deck), dealing_order(deck.commitment, deck.values(), len(variant.deck))
