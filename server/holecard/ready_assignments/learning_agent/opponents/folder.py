"""Sees every flop, and then gives up to a fair bet unless its hand is very good."""

from holecard.poker import FOLD, STAY, Move, PokerAgent, View


class Folder(PokerAgent):
    def decide(self, view: View) -> Move:
        before = view.pot - view.to_call
        is_cheap = view.to_call <= (0.6 * before if view.board else 8)
        return STAY if is_cheap or view.equity() > 0.85 else FOLD
