"""Pays a fair price to see the flop, and then gives up to any bet unless its hand is good."""

from holecard.poker import FOLD, STAY, Move, PokerAgent, View


class Folder(PokerAgent):
    def decide(self, view: View) -> Move:
        # If it paid for small bets too, an agent could build a pot and take it without looking at its cards.
        is_cheap = view.to_call <= (0 if view.board else 4)
        return STAY if is_cheap or view.equity() > 0.6 else FOLD
