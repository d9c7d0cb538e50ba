"""The one way to ask an agent for a move, and to tell it of a finished game, wherever it runs.

Its cards, chips and seed go straight into its attributes, so that no property or __setattr__ of the author's runs.
"""

from holecard.poker.agent import SEED, PokerAgent
from holecard.poker.game import View
from holecard.poker.hand import Hand
from holecard.poker.moves import Move


def ask(agent: PokerAgent, view: View, seed: str) -> Move:
    """Whatever it answers or raises, unchecked. `seed` is for its generator, and the same throughout a game."""
    held = vars(agent)
    held["cards"], held["chips"], held[SEED] = view.cards, view.chips, seed
    return agent.decide(view)


def tell(agent: PokerAgent, hand: Hand, seed: str) -> None:
    """`seed` comes from `seed_after`."""
    held = vars(agent)
    held["cards"], held["chips"], held[SEED] = (), hand.chips, seed
    agent.remember(hand)


def seed_after(seed: str) -> str:
    """A resumed tournament repeats `remember` but not `decide`, so the two cannot share a generator."""
    return f"{seed}-after"


def seed_of(proxy: PokerAgent) -> str:
    """The seed that a proxy was last asked or told with, to pass on to the agent that it stands for."""
    seed: str = getattr(proxy, SEED)
    return seed


def ask_for_chances(agent: PokerAgent, view: View, seed: str) -> object:
    """The chances that it would draw its move from, unchecked, or None if it states none."""
    held = vars(agent)
    held["cards"], held["chips"], held[SEED] = view.cards, view.chips, seed
    return agent._holecard_chances(view)
