"""A poker agent."""

from holecard.poker import FOLD, STAY, Move, PokerAgent, View


class MyAgent(PokerAgent):
    def decide(self, view: View) -> Move:
        # The view has cards, board, round, pot, opponents, category, equity() and more.
        worth_it = True
        return STAY if worth_it else FOLD
