"""What every betting structure has: the stacks, the pot and the actions of one game."""

from abc import ABC, abstractmethod
from collections.abc import Generator, Mapping, Sequence
from functools import lru_cache

from holecard.poker.engine.pots import Settlement
from holecard.poker.engine.setup import Action, Setup, Turn, make
from holecard.poker.moves import Move
from holecard.poker.variants import ROUNDS, Variant

Turns = Generator[Turn | None, Move, None]


class Betting(ABC):
    """The engine. It yields each decision of a game and takes the move; whoever drives it decides when and how."""

    __slots__ = ("actions", "dead", "live", "names", "order", "pot", "round", "stacks", "variant")

    def __init__(self, setup: Setup, variant: Variant) -> None:
        self.variant = variant
        self.order = setup.order
        self.names = setup.names
        self.stacks = list(setup.stacks)
        self.live = [*range(len(setup.order))]
        """The positions that have not folded."""
        self.pot = 0
        self.round = "preflop"
        # A tuple, so that each view can hold it as it is.
        self.actions: tuple[Action, ...] = ()
        self.dead: Sequence[int] = ()
        """Antes, by position, that are nobody's bet: they go to the main pot, whoever paid more or less."""

    def post_dead_antes(self, antes: Sequence[int]) -> None:
        self.dead = list(map(min, antes, self.stacks))
        for position, ante in enumerate(self.dead):
            if ante:
                left = self.stacks[position] = self.stacks[position] - ante
                self.pot += ante
                bet = next((action.bet for action in self.actions if action.seat == self.order[position]), 0)
                self.actions += (
                    Action(self.order[position], self.names[position], "preflop", "ante", ante, bet, not left),
                )

    @abstractmethod
    def owed(self, position: int) -> int:
        """What it would cost this player to stay, as things stand."""

    @abstractmethod
    def settle(self, paid: Sequence[int], strengths: Mapping[int, int]) -> Settlement:
        """Share out the chips among those still in, whose `strengths` go by position."""

    @abstractmethod
    def turns(self) -> Turns:
        """Yield each turn, and then None. The move sent back must be `STAY`, `FOLD` or a raise that has been checked.

        A turn is a plain tuple: an object for each decision made a game take a third longer.
        """


@lru_cache(maxsize=256)
def stays(order: tuple[int, ...], names: tuple[str, ...], cost: int) -> dict[str, list[tuple[Action]]]:
    """By round and position. They repeat whenever the button comes round, and making them took a fifth of a game."""
    seated = list(zip(order, names, strict=True))
    return {round: [(make(Action, (*who, round, "stay", cost, cost, False)),) for who in seated] for round in ROUNDS}
