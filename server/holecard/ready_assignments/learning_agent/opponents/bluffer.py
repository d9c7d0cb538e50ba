"""Bets the pot whenever it could check, but gives up a weak hand to a bet."""

from holecard.poker import FOLD, STAY, Move, PokerAgent, View, raise_to


class Bluffer(PokerAgent):
    def decide(self, view: View) -> Move:
        if view.to_call > 1:
            return STAY if view.equity() > 0.6 else FOLD
        if view.board and view.can_raise:
            return raise_to(min(max(view.pot, view.min_raise), view.max_raise))
        return STAY
