"""Never bets, and calls almost anything."""

from holecard.poker import FOLD, STAY, Move, PokerAgent, View


class Caller(PokerAgent):
    def decide(self, view: View) -> Move:
        is_huge = view.to_call > 3 * (view.pot - view.to_call)
        return FOLD if is_huge and view.equity() < 0.8 else STAY
