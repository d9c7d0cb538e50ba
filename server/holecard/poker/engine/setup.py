"""What everyone at the table knows: how a game was set up, and what has been done in it."""

from typing import NamedTuple

from holecard.cards import Card
from holecard.poker.moves import FOLD, STAY, Move, raise_to

ONE_CHIP = "one-chip"
NO_LIMIT = "no-limit"
GAMES = (ONE_CHIP, NO_LIMIT)
ROUNDS = ("preflop", "flop", "turn", "river")

LEAST_CHIPS = {ONE_CHIP: len(ROUNDS), NO_LIMIT: 1}
"""With fewer chips than this, an agent is out."""

Cards = tuple[Card, ...]

Turn = tuple[int, int, int, int]
"""The position to act, the cost of staying, and the least and the most to raise to, both 0 if it may not raise."""

make = tuple.__new__
"""`make(Action, (…))` builds a named tuple in half the time of `Action(…)`, whose constructor is Python code."""


class Stakes(NamedTuple):
    """The forced bets. One-chip hold'em has none."""

    small_blind: int = 0
    big_blind: int = 0
    ante: int = 0


DEFAULT_STAKES = {ONE_CHIP: Stakes(), NO_LIMIT: Stakes(1, 2)}


class Setup(NamedTuple):
    """A game before its deal. The last three fields go by position: from the left of the button to the button."""

    game: str
    number: int
    button: int
    stakes: Stakes
    order: tuple[int, ...]
    names: tuple[str, ...]
    stacks: tuple[int, ...]


class Action(NamedTuple):
    """A decision, or a forced bet."""

    seat: int
    agent: str
    round: str
    move: str
    """`stay` or `fold`; in no-limit also `raise`, `ante` and `blind`. A check is a stay that pays nothing."""
    paid: int
    bet: int
    """All that the seat has bet in this round, with this action and without an ante."""
    all_in: bool

    @property
    def forced(self) -> bool:
        return self.move in ("ante", "blind")

    def as_move(self) -> Move:
        """The move that made this action, which must not be a forced one."""
        return raise_to(self.bet) if self.move == "raise" else STAY if self.move == "stay" else FOLD


def from_the_button(seats: list[int], button: int) -> tuple[int, ...]:
    """Put rising seat numbers in playing order."""
    first = seats.index(button) + 1
    return (*seats[first:], *seats[:first])
