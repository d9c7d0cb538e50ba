"""What an agent may answer."""

from typing import NamedTuple


class Move(NamedTuple):
    """`FOLD`, `STAY` or the result of `raise_to`."""

    kind: str
    to: int = 0

    def __repr__(self) -> str:
        return f"raise_to({self.to!r})" if self.kind == "raise" else self.kind.upper()


FOLD = Move("fold")
"""Give up the hand."""

STAY = Move("stay")
"""Pay one chip; in no-limit, check or call."""


def raise_to(chips: int) -> Move:
    """No-limit only: make your whole bet in this round `chips`, from `view.min_raise` to `view.max_raise`."""
    return Move("raise", chips)


def why_no_raise(own_reach: int, high_bet: int, opponents_reach: int) -> str:
    """Why a no-limit player may only call or fold. A reach is the most that one could bet in this round."""
    if own_reach <= high_bet:
        return "a call is already all-in"
    if opponents_reach <= high_bet:
        return "no opponent has the chips to answer a raise"
    return "an all-in for less than a full raise does not reopen the betting"
