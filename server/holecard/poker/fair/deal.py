"""The server commits to each place of a deck, and the players' values decide in which order the places are dealt.

docs/players/fair-shuffle.md defines every byte that a checker needs.
Stored hands depend on this module, so what it gives for a deck can never change.
"""

from collections.abc import Collection, Iterable, Sequence
from functools import cached_property
from hashlib import sha256

from holecard.cards import CARDS, Card
from holecard.fairness import Shoe, shuffle_key


def card_hash(salt: str, card: str) -> str:
    return sha256(bytes.fromhex(salt) + card.encode()).hexdigest()


def deck_commitment(hashes: Iterable[str]) -> str:
    return sha256(bytes.fromhex("".join(hashes))).hexdigest()


def dealing_order(commitment: str, values: Iterable[str | None], size: int = len(CARDS)) -> list[int]:
    """The places of the committed deck, in the order in which they are dealt. Anyone can work it out."""
    return [card.id for card in Shoe(shuffle_key(commitment, values)) if card.id < size]


class HiddenDeck:
    """A shuffled deck, with a salt for each place. All follows from the seed, which is never published."""

    def __init__(self, seed: str, cards: Collection[Card] = CARDS) -> None:
        self._seed = bytes.fromhex(seed)
        shuffled, wanted = Shoe(sha256(b"holecard-order-1" + self._seed).hexdigest()), set(cards)
        self.cards: Sequence[Card] = tuple(card for card in shuffled if card in wanted)

    def salt(self, place: int) -> str:
        return sha256(b"holecard-salt-1" + self._seed + bytes([place])).hexdigest()

    @cached_property
    def hashes(self) -> list[str]:
        return [card_hash(self.salt(place), card) for place, card in enumerate(self.cards)]

    @property
    def commitment(self) -> str:
        return deck_commitment(self.hashes)
