"""A poker agent for one-chip hold'em."""

from holecard.poker import FOLD, STAY, Move, PokerAgent, View


class MyAgent(PokerAgent):
    def decide(self, view: View) -> Move:
        # The view has cards, board, round, pot, opponents, category, equity() and more.
        worth_a_chip = True
        return STAY if worth_a_chip else FOLD
