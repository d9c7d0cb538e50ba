"""The players' part in shuffling one deck: everyone commits, the list is sealed, and only then does anyone reveal."""

from collections.abc import Callable

from msgspec import Struct, field

from holecard.errors import HolecardError
from holecard.fairness import commit, is_value, shuffle_key

REVEAL_SECONDS = 4
"""The longest wait for values. A slow phone needs a few seconds; the wait ends as soon as all have answered."""


class Contribution(Struct, gc=False):
    member: str
    hash: str
    value: str | None = None


class CommittedDeck(Struct, kw_only=True):
    """A stored format. The seed and the values are secret until the game publishes them."""

    deck: int
    seed: str
    commitment: str
    contributions: list[Contribution] = field(default_factory=list)
    sealed: bool = False

    def public(self) -> dict[str, object]:
        """What everyone may see at any time."""
        hashes = [{"member": part.member, "hash": part.hash} for part in self.contributions]
        return {"deck": self.deck, "commitment": self.commitment, "contributions": hashes}

    def commit(self, member: str, deck: int, hash: str) -> None:
        if not is_value(hash):
            raise HolecardError("bad_command", "'hash' must be 64 lower-case hex digits.")
        if deck != self.deck or self.sealed:
            raise HolecardError("stale", f"Deck {deck} is not taking contributions.")
        self.withdraw(member)
        self.contributions.append(Contribution(member, hash))

    def withdraw(self, member: str) -> None:
        """The member has left the table, or the device that could reveal. A sealed list does not change."""
        if not self.sealed:
            self.contributions = [part for part in self.contributions if part.member != member]

    def seal(self, now: float) -> float:
        """Close the list. Returns the time until which values are waited for."""
        self.sealed = True
        return now + REVEAL_SECONDS

    def reveal(self, member: str, deck: int, value: str) -> None:
        if deck != self.deck or not self.sealed:
            raise HolecardError("stale", f"Deck {deck} is not waiting for values.")
        part = next((part for part in self.contributions if part.member == member), None)
        if part is None or not is_value(value) or commit(value) != part.hash:
            raise HolecardError("bad_reveal", "That value does not match a hash that you committed to.")
        part.value = value

    def complete(self, connected: Callable[[str], bool]) -> bool:
        """Whether everyone who is still connected has revealed."""
        return not any(part.value is None and connected(part.member) for part in self.contributions)

    def values(self) -> list[str | None]:
        """In their sealed order. One that did not arrive is None."""
        return [part.value for part in self.contributions]

    def key(self) -> str:
        return shuffle_key(self.seed, self.values())
