"""An agent for no-limit hold'em that should learn its opponent."""

from collections import Counter

from holecard.poker import FOLD, STAY, Hand, Move, PokerAgent, View, raise_to


class MyAgent(PokerAgent):
    def __init__(self) -> None:
        self.seen: Counter[str] = Counter()

    def decide(self, view: View) -> Move:
        # If you may raise, it is from view.min_raise to view.max_raise. Nothing here uses self.seen yet.
        equity = view.equity()
        if view.can_raise and equity > 0.9:
            return raise_to(view.min_raise)
        return STAY if view.to_call == 0 or equity > 0.7 else FOLD

    def remember(self, hand: Hand) -> None:
        for action in hand.actions:
            if action.seat != hand.seat and not action.forced:
                self.seen[action.move] += 1  # "fold", "stay" or "raise"
