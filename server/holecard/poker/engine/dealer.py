"""Shuffles from a seed, and deals the four rounds."""

from collections.abc import Iterable, Iterator
from hashlib import shake_256
from itertools import islice
from operator import itemgetter

from holecard.cards import CARDS, Card, Deck
from holecard.errors import HolecardError, quoted
from holecard.poker.engine.setup import Cards

MOST_PLAYERS = 10

_SEED_DIGITS = 32
_SEED_BYTES = MOST_PLAYERS * _SEED_DIGITS // 2
SEED_OF_SEAT = tuple(slice(seat * _SEED_DIGITS, (seat + 1) * _SEED_DIGITS) for seat in range(MOST_PLAYERS))

_BYTE_TO_CARD = bytes(byte % 52 for byte in range(256))
# 208 is four times 52: keeping a higher byte would favour the low cards.
_UNEVEN_BYTES = bytes(range(208, 256))
_HOLES_OF = {n: itemgetter(*[slice(2 * i, 2 * i + 2) for i in range(n)]) for n in range(2, MOST_PLAYERS + 1)}

Deal = tuple[str, tuple[Cards, ...], Cards]
"""A round's name, two cards for each player from the left of the button, and the board so far."""


def Dealer(players: int, deck: Iterable[Card] | None = None) -> Iterator[Deal]:
    """Deal a game round by round: two cards to each player, then three to the board, one more, and one more.

    Without a `deck`, a fresh one is shuffled from the operating system's randomness.
    """
    if type(players) is not int or not 2 <= players <= MOST_PLAYERS:
        raise HolecardError("bad_agents", f"A game is dealt to 2 to {MOST_PLAYERS} players, not {quoted(players)}.")
    needed = 2 * players + 5
    cards = tuple(islice(Deck() if deck is None else deck, needed))
    if len(cards) < needed:
        raise HolecardError("bad_deck", f"A game of {players} needs {needed} cards, and the deck has {len(cards)}.")
    holes, boards = deal(cards, players)
    return ((round, holes, board) for round, board in boards.items())


def deal(cards: Cards, players: int) -> tuple[tuple[Cards, ...], dict[str, Cards]]:
    """The hole cards by position, and the board in each round."""
    held = 2 * players
    flop, turn, river = cards[held : held + 3], cards[held : held + 4], cards[held : held + 5]
    return _HOLES_OF[players](cards), {"preflop": (), "flop": flop, "turn": turn, "river": river}


def shuffle(seed: int | str, number: int, players: int) -> tuple[Cards, str]:
    """The top of the deck for one game, and a text that `SEED_OF_SEAT` cuts into seeds for the agents.

    Both are separate parts of one SHAKE-256 output, so an agent's seed tells nothing of the cards, of another seat or
    of the tournament's seed. Each byte picks a card, and a card that is already out is passed over: that is a uniform
    shuffle, done wholly in C, and the same on every version of Python.
    """
    source = shake_256(f"holecard poker:{seed}:{number}".encode())
    needed = 2 * players + 5
    length = 2 * needed
    while True:
        stream = source.digest(_SEED_BYTES + length)
        picks = dict.fromkeys(stream[_SEED_BYTES:].translate(_BYTE_TO_CARD, _UNEVEN_BYTES))
        if len(picks) >= needed:
            return itemgetter(*picks)(CARDS)[:needed], stream[:_SEED_BYTES].hex()
        length *= 2
