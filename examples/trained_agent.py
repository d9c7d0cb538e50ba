"""Plays the policy that train.py has saved beside this file."""

import numpy as np
from numpy.typing import NDArray

from holecard.poker import Move, PokerAgent, View, features

EQUITY_STEPS = 20


def state_of(observation: NDArray[np.float32]) -> tuple[int, int, int]:
    """The round, the number of opponents and the hand's equity: all that this policy looks at."""
    equity = min(int(observation[features.EQUITY] * EQUITY_STEPS), EQUITY_STEPS - 1)
    return int(observation[features.ROUND].argmax()), round(observation[features.OPPONENTS] * 9), equity


class Trained(PokerAgent):
    def __init__(self) -> None:
        self.values = np.load("policy.npy")

    def decide(self, view: View) -> Move:
        action = self.values[state_of(features.observation(view))].argmax()
        return features.move_of(int(action), view)
