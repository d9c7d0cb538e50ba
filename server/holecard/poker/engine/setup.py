"""What everyone at the table knows: how a game was set up, and what has been done in it."""

from functools import lru_cache
from typing import NamedTuple

from holecard.cards import Card
from holecard.poker.moves import FOLD, STAY, Move, raise_to
from holecard.poker.variants import Stakes, Variant, read_variant

Cards = tuple[Card, ...]

Turn = tuple[int, int, int, int]
"""The position to act, the cost of staying, and the least and the most to raise to, both 0 if it may not raise."""

make = tuple.__new__
"""`make(Action, (…))` builds a named tuple in half the time of `Action(…)`, whose constructor is Python code."""


class Setup(NamedTuple):
    """A game before its deal. `order`, `names` and `stacks` go by position: from the button's left to the button.

    Rooms store it field by field, so only add fields, at the end and with defaults.
    """

    rules: str | Variant
    """`variant.compact`. Read `variant`."""
    number: int
    button: int
    stakes: Stakes
    order: tuple[int, ...]
    names: tuple[str, ...]
    stacks: tuple[int, ...]
    dead_small_blind: bool = False
    """Nobody posts it, so the big blind is on the button's left."""

    @property
    def big_blind_position(self) -> int:
        return 0 if self.dead_small_blind or len(self.order) == 2 else 1

    @property
    def variant(self) -> Variant:
        return _variant(self.rules)

    @property
    def game(self) -> str:
        """The variant's name."""
        return self.variant.name


# Each message brings a copy of a custom variant. They all become one object, which keeps what it has worked out.
_variant = lru_cache(maxsize=64)(read_variant)


class HasSetup:
    """What a view, a hand and a record all tell of their game."""

    __slots__ = ()

    @property
    def setup(self) -> Setup:
        raise NotImplementedError

    @property
    def variant(self) -> Variant:
        return _variant(self.setup.rules)

    @property
    def game(self) -> str:
        """The name of the variant, such as `no-limit`."""
        return self.variant.name

    @property
    def number(self) -> int:
        return self.setup.number

    @property
    def button(self) -> int:
        return self.setup.button

    @property
    def stakes(self) -> Stakes:
        return self.setup.stakes


class Action(NamedTuple):
    """A decision, or a forced bet."""

    seat: int
    agent: str
    round: str
    move: str
    """`stay`, `fold`, `raise`, `ante` or `blind`. A check is a stay that pays nothing."""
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
