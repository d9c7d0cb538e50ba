from holecard.poker import FOLD, STAY, PokerAgent


class Solution(PokerAgent):
    def __init__(self):
        self.choices = self.folds = 0

    def decide(self, view):
        equity, still_to_pay = view.equity(), 4 - view.variant.rounds.index(view.round)
        # Those who often fold have good cards when they stay.
        wariness = 1 + 1.2 * self.folds / (self.choices + 1)
        if not view.board:
            return STAY if equity * (view.opponents + 1) > 0.9 * wariness**0.5 else FOLD
        final_pile = view.pot + still_to_pay * (view.opponents + 1)
        return STAY if equity**wariness * final_pile > still_to_pay else FOLD

    def remember(self, hand):
        theirs = [action for action in hand.actions if action.seat != hand.seat]
        self.choices += len(theirs)
        self.folds += sum(action.move == "fold" for action in theirs)
