"""What every betting structure has: the books of one game."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from functools import lru_cache

from holecard.poker.engine.setup import ROUNDS, Action, Setup, Turn, make


class Betting(ABC):
    """Each turn from `turns` must be answered with `stay`, `fold` or `raise_to` before the next is asked for."""

    __slots__ = ("actions", "live", "names", "order", "pot", "round", "stacks")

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
