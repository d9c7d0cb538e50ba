"""What every betting structure has: the stacks, the pot and the actions of one game."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from functools import lru_cache

from holecard.poker.engine.setup import ROUNDS, Action, Setup, Turn, make


class Betting(ABC):
    """Each turn from `turns` must be answered with `stay`, `fold` or `raise_to` before the next is asked for."""

    __slots__ = ("actions", "dead", "live", "names", "order", "pot", "round", "stacks")

    def __init__(self, setup: Setup) -> None:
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
    def turns(self, round: str) -> Iterable[Turn]:
        """Run one round of betting. The caller leaves it as soon as only one player is `live`."""

    @abstractmethod
    def stay(self, position: int, cost: int) -> None: ...

    @abstractmethod
    def fold(self, position: int) -> None: ...

    def raise_to(self, position: int, bet: int) -> None:
        """Only a structure whose turns offer a range has this. The amount must lie in that range."""
        raise NotImplementedError


@lru_cache(maxsize=256)
def stays(order: tuple[int, ...], names: tuple[str, ...], cost: int) -> dict[str, list[tuple[Action]]]:
    """By round and position. They repeat whenever the button comes round, and making them took a fifth of a game."""
    seated = list(zip(order, names, strict=True))
    return {round: [(make(Action, (*who, round, "stay", cost, cost, False)),) for who in seated] for round in ROUNDS}
