import numpy as np

from holecard.poker import FOLD, STAY, PokerAgent


class Coin(PokerAgent):
    def decide(self, view):
        return np.random.choice([STAY, FOLD])
