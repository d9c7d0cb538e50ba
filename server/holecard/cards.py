"""Playing cards, and the deck that they are drawn from."""

from __future__ import annotations

import random
import string
from collections.abc import Iterable, Iterator
from typing import NoReturn

from holecard.errors import HolecardError, quoted

RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
SUITS = ("C", "D", "H", "S")
MOST_DECKS = 8

# The last two are the selectors that a phone's keyboard puts after a suit symbol.
_SPELLINGS = str.maketrans({"♣": "C", "♦": "D", "♥": "H", "♠": "S", "T": "10", "\ufe0e": "", "\ufe0f": ""})


class Card(str):
    """One of the 52 cards. It is its own name, so `Card("t♦") == "10D"`; cards sort by rank, then suit."""

    __slots__ = ("id", "rank", "suit", "text")

    id: int
    """0 to 51: 2C, 2D, 2H, 2S, 3C, … AS."""
    rank: int
    """2 to 14, where 11 is a jack and 14 an ace."""
    suit: str
    """C, D, H or S."""
    text: str
    """The name as a plain `str`, for encoders that refuse subclasses."""

    def __new__(cls, name: str, suit: str = "") -> Card:
        written = f"{name}{suit}"
        card = _BY_NAME.get(written) or _BY_NAME.get(written.strip().upper().translate(_SPELLINGS))
        if card is None:
            raise HolecardError(
                "bad_card", f"{quoted(written)} is not a card. Write the rank, then the suit: 7S, 10D, JC, AH."
            )
        return card

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("A card cannot be changed.")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError("A card cannot be changed.")

    def __reduce__(self) -> tuple[type[Card], tuple[str]]:
        return Card, (self.text,)

    def __lt__(self, other: str) -> bool:
        return self.id < Card(other).id

    def __le__(self, other: str) -> bool:
        return self.id <= Card(other).id

    def __gt__(self, other: str) -> bool:
        return self.id > Card(other).id

    def __ge__(self, other: str) -> bool:
        return self.id >= Card(other).id


def _make(number: int) -> Card:
    rank, suit = divmod(number, 4)
    text = RANKS[rank] + SUITS[suit]
    card = str.__new__(Card, text)
    for field, value in (("id", number), ("rank", rank + 2), ("suit", SUITS[suit]), ("text", text)):
        object.__setattr__(card, field, value)
    return card


CARDS = tuple(_make(number) for number in range(52))
_BY_NAME = {card.text: card for card in CARDS}

# One letter for each card, by id. A deck's order is a string of them, which a table stores with every move.
LETTERS = string.ascii_uppercase + string.ascii_lowercase
_BY_LETTER = dict(zip(LETTERS, CARDS, strict=True))


def parse_cards(cards: str | Iterable[str]) -> list[Card]:
    """Read cards from names, or from one text with commas or spaces between them."""
    names = cards.replace(",", " ").split() if isinstance(cards, str) else cards
    return [Card(name) for name in names]


class Deck:
    """A shuffled deck, or a shoe of several.

    `top` fixes the first cards. The rest are shuffled from `seed`, or without one from the operating system's
    randomness.
    """

    def __init__(self, top: str | Iterable[str] = (), *, decks: int = 1, seed: int | None = None) -> None:
        if type(decks) is not int or not 1 <= decks <= MOST_DECKS:
            raise HolecardError("bad_deck", f"A shoe holds 1 to {MOST_DECKS} decks, not {quoted(decks)}.")
        fixed = ""
        rest = LETTERS * decks
        for card in parse_cards(top):
            letter = LETTERS[card.id]
            if letter not in rest:
                raise HolecardError("bad_deck", f"{card} is named more often than the deck holds it.")
            fixed += letter
            rest = rest.replace(letter, "", 1)
        self._random = random.SystemRandom() if seed is None else random.Random(seed)
        self.decks = decks
        self.drawn = 0
        self.refills = 0
        self._order = fixed + self._shuffled(rest)

    def draw(self) -> Card:
        try:
            card = _BY_LETTER[self._order[self.drawn]]
        except IndexError:
            raise HolecardError("empty_deck", "The deck has no cards left.") from None
        self.drawn += 1
        return card

    def draw_in_round(self, start: int) -> Card:
        """Draw for a round that began when `start` cards had been drawn, even if the deck is empty.

        Those earlier cards are the discards, and are shuffled and put back. Without any, a fresh deck is opened.
        """
        if self.drawn == len(self._order):
            discards = self.discards(start)
            self.refills += 1
            self._order += self._shuffled(discards or LETTERS)
        return self.draw()

    def discards(self, start: int) -> str:
        """The cards of earlier rounds that have not been put back, as `LETTERS`."""
        return "" if self.refills else self._order[:start]

    def drawn_since_shuffle(self, start: int) -> int:
        """How many cards were drawn since the last shuffle, which a refill is too."""
        if not self.refills:
            return self.drawn
        return (start if start and self.refills == 1 else len(LETTERS)) - len(self)

    def remaining(self) -> str:
        """The cards still to be drawn, in order, as `LETTERS`."""
        return self._order[self.drawn :]

    def _shuffled(self, letters: str) -> str:
        cards = list(letters)
        self._random.shuffle(cards)
        return "".join(cards)

    def __len__(self) -> int:
        return len(self._order) - self.drawn

    def __iter__(self) -> Iterator[Card]:
        return map(_BY_LETTER.__getitem__, self.remaining())
