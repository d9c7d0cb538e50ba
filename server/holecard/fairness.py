"""A shuffle that anyone can repeat, and that nobody can choose.

docs/players/fair-shuffle.md defines every byte, and static/js/fair/shuffle.js does the same in the browser.
Saved histories depend on it, so it can never change.
"""

from __future__ import annotations

import re
import secrets
import struct
from collections.abc import Iterable, Iterator
from hashlib import sha256
from itertools import chain, count

import msgspec

from holecard.cards import LETTERS, Deck

_LABEL = b"holecard-shuffle-1"
_VALUE = re.compile("[0-9a-f]{64}")
_COUNTERS = struct.Struct(">II")
_WORDS = struct.Struct(">16H")
_WORD_RANGE = 1 << 16


def new_value() -> str:
    return secrets.token_hex(32)


def is_value(text: object) -> bool:
    """Whether this is 32 bytes in lower-case hex, as every seed, value and hash is."""
    return isinstance(text, str) and _VALUE.fullmatch(text) is not None


def commit(value: str) -> str:
    return sha256(_bytes(value)).hexdigest()


def shuffle_key(seed: str, values: Iterable[str | None]) -> str:
    """Combine the server's seed with the players' values, in their sealed order. A withheld value is None."""
    revealed = [_bytes(value) for value in values if value is not None]
    return sha256(b"".join([_LABEL, _bytes(seed), *revealed])).hexdigest()


def _bytes(value: str) -> bytes:
    # The fixed length is what lets the parts of a key be joined without ambiguity.
    if not is_value(value):
        raise ValueError("A seed or value is 64 lower-case hex digits.")
    return bytes.fromhex(value)


def _words(key: bytes, refill: int) -> Iterator[int]:
    return chain.from_iterable(_WORDS.unpack(sha256(key + _COUNTERS.pack(refill, block)).digest()) for block in count())


def fisher_yates(letters: str, words: Iterator[int]) -> str:
    """Shuffle with a stream of 16-bit words, passing over those that would favour the lower positions."""
    cards = list(letters)
    for size in range(len(cards), 1, -1):
        word = next(words)
        while word >= _WORD_RANGE - _WORD_RANGE % size:
            word = next(words)
        pick = word % size
        cards[size - 1], cards[pick] = cards[pick], cards[size - 1]
    return "".join(cards)


class SavedShoe(msgspec.Struct, array_like=True, frozen=True, gc=False):
    """A stored format: fields may only be added, at the end and with a default."""

    key: str
    decks: int
    order: str
    drawn: int
    refills: int


class Shoe(Deck):
    """A deck whose order, and that of any refill, follows from a key."""

    def __init__(self, key: str, decks: int = 1) -> None:
        self._key = key
        self.decks = decks
        self.drawn = 0
        self.refills = 0
        self._order = self._shuffled(LETTERS * decks)

    def _shuffled(self, letters: str) -> str:
        return fisher_yates(letters, _words(_bytes(self._key), self.refills))

    def save(self) -> SavedShoe:
        return SavedShoe(self._key, self.decks, self._order, self.drawn, self.refills)

    @classmethod
    def restore(cls, saved: SavedShoe) -> Shoe:
        shoe = cls.__new__(cls)
        shoe._key = saved.key
        shoe.decks = saved.decks
        shoe._order = saved.order
        shoe.drawn = saved.drawn
        shoe.refills = saved.refills
        return shoe
