"""The decks of a Blackjack table: the next, the one in use, and the last one retired. A stored format."""

from msgspec import Struct, field

from holecard.fairness import Shoe, commit, new_value
from holecard.rooms.seats.committed_deck import CommittedDeck, Contribution


class CommittedShoe(CommittedDeck, kw_only=True):
    decks: int

    def public(self) -> dict[str, object]:
        return {**super().public(), "decks": self.decks}

    def record(self, *, retired: bool) -> dict[str, object]:
        """Its entry in the history. The seed and the values are secret until it is retired."""
        parts = self.contributions if retired else [Contribution(p.member, p.hash) for p in self.contributions]
        return {**self.public(), "contributions": parts, "seed": self.seed if retired else None}


def _new_shoe(deck: int, decks: int) -> CommittedShoe:
    seed = new_value()
    return CommittedShoe(deck=deck, decks=decks, seed=seed, commitment=commit(seed))


class Shuffle(Struct, dict=True):
    next: CommittedShoe = field(default_factory=lambda: _new_shoe(1, 1))
    current: CommittedShoe | None = None
    last: CommittedShoe | None = None

    def __post_init__(self) -> None:
        self._view: dict[str, object] | None = None

    def view(self) -> dict[str, object]:
        """The same object until it changes, so that comparing two states skips it."""
        if self._view is None:
            self._view = {
                "next": {**self.next.public(), "sealed": self.next.sealed},
                "current": self.current and self.current.public(),
                "last": self.last and self.last.record(retired=True),
            }
        return self._view

    def change_next(self) -> CommittedShoe:
        """The next deck, for a caller that will change what `view` shows of it."""
        self._view = None
        return self.next

    def open(self) -> Shoe:
        """Shuffle the sealed deck with the values that have come, and commit to the one after it."""
        opened = self.current = self.change_next()
        self.next = _new_shoe(opened.deck + 1, opened.decks)
        return Shoe(opened.key(), opened.decks)

    def retire(self) -> None:
        self.last, self.current = self.current, None
        self._view = None
