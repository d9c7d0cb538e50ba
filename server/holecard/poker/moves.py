"""What an agent may answer."""

from typing import NamedTuple


class Move(NamedTuple):
    """`FOLD`, `STAY` or the result of `raise_to`."""

    kind: str
    to: int = 0

    def __repr__(self) -> str:
        return f"raise_to({self.to!r})" if self.kind == "raise" else self.kind.upper()

    def canonical(self) -> "Move":
        """`STAY` or `FOLD` itself for an equal move, since the engine tells them apart by identity."""
        return STAY if self.kind == "stay" else FOLD if self.kind == "fold" else self


FOLD = Move("fold")
"""Give up the hand."""

STAY = Move("stay")
"""Check or call; in one-chip betting, pay one chip."""


def raise_to(chips: int) -> Move:
    """Where `view.can_raise`: make your whole bet in this round `chips`, from `view.min_raise` to `view.max_raise`."""
    return Move("raise", chips)


class Answers(NamedTuple):
    """What an agent does at one decision."""

    chances: dict[Move, float]
    steady: bool
    """Whether it gave the same chances, or the same move, every time."""
    stated: bool
    """Whether it gave chances rather than moves."""
