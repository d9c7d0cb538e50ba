"""The exchange behind a fair deck: everyone commits, the list is sealed, and only then does anyone reveal."""

import msgspec
from msgspec import Raw, Struct, field

from holecard.errors import HolecardError
from holecard.fairness import Shoe, commit, is_value, new_value, shuffle_key


class Contribution(Struct, gc=False):
    member: str
    hash: str
    value: str | None = None


class Promise(Struct):
    """One deck's ingredients. A stored format, and secret until the deck is retired."""

    deck: int
    decks: int
    seed: str
    commitment: str
    contributions: list[Contribution] = field(default_factory=list)
    sealed: bool = False

    def public(self) -> dict[str, object]:
        hashes = [{"member": part.member, "hash": part.hash} for part in self.contributions]
        return {"deck": self.deck, "decks": self.decks, "commitment": self.commitment, "contributions": hashes}

    def record(self, *, retired: bool) -> dict[str, object]:
        """Its entry in the history."""
        parts = self.contributions if retired else [Contribution(p.member, p.hash) for p in self.contributions]
        return {
            "deck": self.deck,
            "decks": self.decks,
            "commitment": self.commitment,
            "contributions": parts,
            "seed": self.seed if retired else None,
        }


def _promise(deck: int, decks: int) -> Promise:
    seed = new_value()
    return Promise(deck, decks, seed, commit(seed))


class Shuffle(Struct, dict=True):
    """The deck to come, the one in use, and the last one retired."""

    next: Promise = field(default_factory=lambda: _promise(1, 1))
    current: Promise | None = None
    last: Promise | None = None

    def __post_init__(self) -> None:
        self._view: Raw | None = None

    def view(self) -> Raw:
        """Encoded once for all the moves of a round."""
        if self._view is None:
            view = {
                "next": {**self.next.public(), "sealed": self.next.sealed},
                "current": self.current and self.current.public(),
                "last": self.last and self.last.record(retired=True),
            }
            self._view = Raw(msgspec.json.encode(view))
        return self._view

    def resize(self, decks: int) -> None:
        self.next.decks = decks
        self._view = None

    def commit(self, member: str, deck: int, hash: str) -> None:
        if not is_value(hash):
            raise HolecardError("bad_command", "'hash' must be 64 lower-case hex digits.")
        if deck != self.next.deck or self.next.sealed:
            raise HolecardError("stale", f"Deck {deck} is not taking contributions.")
        self.withdraw(member)
        self.next.contributions.append(Contribution(member, hash))
        self._view = None

    def withdraw(self, member: str) -> None:
        if not self.next.sealed:
            self.next.contributions = [part for part in self.next.contributions if part.member != member]
            self._view = None

    def seal(self) -> None:
        self.next.sealed = True
        self._view = None

    def reveal(self, member: str, deck: int, value: str) -> None:
        if deck != self.next.deck or not self.next.sealed:
            raise HolecardError("stale", f"Deck {deck} is not waiting for values.")
        part = next((part for part in self.next.contributions if part.member == member), None)
        if part is None or not is_value(value) or commit(value) != part.hash:
            raise HolecardError("bad_reveal", "That value does not match a hash that you committed to.")
        part.value = value

    def awaited(self) -> list[str]:
        return [part.member for part in self.next.contributions if part.value is None]

    def open(self) -> Shoe:
        """Shuffle the sealed deck with the values that have come, and promise the one after it."""
        promise = self.current = self.next
        self.next = _promise(promise.deck + 1, promise.decks)
        self._view = None
        return Shoe(shuffle_key(promise.seed, (part.value for part in promise.contributions)), promise.decks)

    def retire(self) -> None:
        self.last, self.current = self.current, None
        self._view = None
