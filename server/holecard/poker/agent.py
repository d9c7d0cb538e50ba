"""The class that an author extends."""

from __future__ import annotations

from random import Random

from holecard.poker.engine.setup import Cards
from holecard.poker.game import View
from holecard.poker.hand import Hand
from holecard.poker.moves import Answers, Move

SEED = "_holecard_seed"
"""Where an agent keeps the seed of its generator: a name that no author will use by chance."""


class PokerAgent:
    """A poker player. Define `decide`, and `remember` to learn from finished games."""

    # Defaults live on the class, so that a subclass need not call __init__.
    name: str = ""
    """The name in reports; without one, the class's."""
    cards: Cards = ()
    """Its hole cards, until it folds or the game ends."""
    chips: int = 0
    """A copy of its count. Changing it has no effect on the game."""

    _holecard_seed: str = ""
    _holecard_seeded: tuple[str, Random] | None = None
    _holecard_own_random: Random | None = None

    def decide(self, view: View) -> Move:
        """Return `STAY`, `FOLD` or, where `view.can_raise`, `raise_to(n)`."""
        raise NotImplementedError(f"{type(self).__name__} has no decide(self, view).")

    def remember(self, hand: Hand) -> None:
        """Called after each game that this agent was dealt into, with what it could see."""

    def _holecard_chances(self, view: View) -> object:
        """The chances that `decide` draws its move from, if it is known to do so."""
        return None

    @property
    def random(self) -> Random:
        """A generator of its own, seeded afresh for each game, so that a tournament can be repeated."""
        if self._holecard_own_random is not None:
            return self._holecard_own_random
        # Seeding one takes as long as a whole round of betting, so it waits until somebody asks.
        seeded = self._holecard_seeded
        if seeded is None or seeded[0] != self._holecard_seed:
            seeded = vars(self)["_holecard_seeded"] = (self._holecard_seed, Random(self._holecard_seed))
        return seeded[1]

    @random.setter
    def random(self, generator: Random) -> None:
        self._holecard_own_random = generator


class ProxyAgent(PokerAgent):
    """Takes the seat of an agent that runs elsewhere, and raises `Fault` for what that agent does wrong.

    If `retired` is set when it raises, it is never called again.
    """

    retired: bool = False

    def __init__(self, name: str) -> None:
        self.name = name

    def ask_many_times(self, view: View, seed: str) -> Answers:
        """As `mixed.ask_many_times` does, where the agent runs."""
        raise NotImplementedError


def remembers(agent: PokerAgent) -> bool:
    """Whether there is any point in telling this agent about a finished game."""
    # The starter's `remember` is only a docstring. Calling it took 4% of a run in the workshop.
    code, empty = getattr(type(agent).remember, "__code__", None), PokerAgent.remember.__code__
    is_empty = code is not None and (code.co_code, code.co_argcount) == (empty.co_code, empty.co_argcount)
    return not is_empty or "remember" in vars(agent)
