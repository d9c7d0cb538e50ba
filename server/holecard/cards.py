"""Playing cards, and the deck that they are drawn from."""

from __future__ import annotations

import random
from collections.abc import Iterable, Iterator
from typing import NoReturn

from holecard.errors import HolecardError, quoted

RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
SUITS = ("C", "D", "H", "S")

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
        fixed = parse_cards(top)
        rest = list(CARDS) * decks
        for card in fixed:
            if card not in rest:
                raise HolecardError("bad_deck", f"{card} is named more often than the deck holds it.")
            rest.remove(card)
        (random.SystemRandom() if seed is None else random.Random(seed)).shuffle(rest)
        self._cards = fixed + rest
        self.drawn = 0

    def draw(self) -> Card:
        if not self:
            raise HolecardError("empty_deck", "The deck has no cards left.")
        self.drawn += 1
        return self._cards[self.drawn - 1]

    def __len__(self) -> int:
        return len(self._cards) - self.drawn

    def __iter__(self) -> Iterator[Card]:
        return iter(self._cards[self.drawn :])
