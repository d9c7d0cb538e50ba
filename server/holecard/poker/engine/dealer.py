"""Deals the rounds from the top of a deck."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import islice
from operator import itemgetter
from typing import Any

from holecard.cards import Card, Deck, parse_cards
from holecard.errors import HolecardError, quoted
from holecard.poker.engine.setup import Cards
from holecard.poker.variants import MOST_PLAYERS, NO_LIMIT, Variant

Deal = tuple[str, tuple[Cards, ...], Cards]
"""A round's name, the hole cards of each player from the left of the button, and the board so far."""


def Dealer(players: int, deck: Iterable[Card] | None = None) -> Iterator[Deal]:
    """Deal a game round by round: two cards to each player, then three to the board, one more, and one more.

    Without a `deck`, a fresh one is shuffled from the operating system's randomness.
    """
    if type(players) is not int or not 2 <= players <= MOST_PLAYERS:
        raise HolecardError("bad_agents", f"A game is dealt to 2 to {MOST_PLAYERS} players, not {quoted(players)}.")
    needed = NO_LIMIT.cards_dealt(players)
    cards = tuple(islice(Deck() if deck is None else deck, needed))
    if len(cards) < needed:
        raise HolecardError("bad_deck", f"A game of {players} needs {needed} cards, and the deck has {len(cards)}.")
    holes, board = deal(cards, players, NO_LIMIT)
    return ((round, holes, board[:size]) for round, size in NO_LIMIT.board_sizes.items())


def deal(cards: Cards, players: int, variant: Variant) -> tuple[tuple[Cards, ...], Cards]:
    """The hole cards by position, and the whole board."""
    holes_of, board_in = cuts(players, variant)
    return holes_of(cards), cards[board_in[variant.rounds[-1]]]


@lru_cache(maxsize=256)
def cuts(players: int, variant: Variant) -> tuple[Callable[[Cards], Any], dict[str, slice]]:
    """What takes the hole cards from the top of a deck, and by round, where the board lies in it."""
    each = variant.hole_cards
    held = each * players
    holes_of = itemgetter(*[slice(first, first + each) for first in range(0, held, each)])
    return holes_of, {round: slice(held, held + size) for round, size in variant.board_sizes.items()}


def stacked(top: str | Iterable[str], seed: int, variant: Variant) -> Cards:
    """The variant's whole deck, with these cards on `top`."""
    fixed = check_cards(top, variant, "bad_deck")
    return tuple(card for card in Deck(fixed, seed=seed) if card in variant.deck)


def check_cards(names: str | Iterable[str], variant: Variant, code: str) -> Cards:
    cards = tuple(parse_cards(names))
    if stray := next((card for card in cards if card not in variant.deck), None):
        raise HolecardError(code, f"{stray} is not a card of {variant.title}, which has {' '.join(variant.deck)}.")
    return cards
