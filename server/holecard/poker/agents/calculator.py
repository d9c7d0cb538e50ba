"""Sampled equity."""

from holecard.poker.agent import PokerAgent
from holecard.poker.agents.sizing import give_up, play_on
from holecard.poker.game import View
from holecard.poker.moves import Move

SAMPLES = 2_000


class Calculator(PokerAgent):
    """Plays the hand out 2,000 times, and stays only while it wins well over its fair share."""

    def decide(self, view: View) -> Move:
        equity = view.equity(samples=SAMPLES)
        fair_share = 1 / (view.opponents + 1)
        # 0 for an average hand and 1 for a certain winner, at a table of any size.
        edge = (equity - fair_share) / (1 - fair_share)
        if edge < 0.07:
            return give_up(view)
        return play_on(view, pots=0.5 + edge / 2)
