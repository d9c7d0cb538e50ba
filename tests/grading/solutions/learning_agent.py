from holecard.poker import FOLD, STAY, PokerAgent, raise_to


class Solution(PokerAgent):
    def __init__(self):
        self.faced = self.folded = self.free = self.bets = 0

    def habit(self):
        if self.bets > 0.6 * (self.free + 2):
            return "bluffs"
        return "folds" if self.folded + 2 > 0.45 * (self.faced + 3) else "calls"

    def decide(self, view):
        equity, habit = view.equity(), self.habit()
        if view.to_call > 1:
            return STAY if equity > (0.45 if habit == "bluffs" else 0.5) else FOLD
        if habit == "bluffs":
            return self.bet(view, 3) if view.round == "river" and equity > 0.85 else STAY
        if habit == "folds":
            if equity > (0.85 if view.board else 0.75):
                return self.bet(view, 10)
            return self.bet(view, 1 if not view.board else 0.1 if view.round == "flop" else 0)
        return self.bet(view, 2.9 if equity > 0.58 else 0)

    def bet(self, view, pots):
        total = view.bet + view.to_call + int(pots * (view.pot + view.to_call))
        return raise_to(min(max(total, view.min_raise), view.max_raise)) if pots and view.can_raise else STAY

    def remember(self, hand):
        for before, action in zip(hand.actions, hand.actions[1:], strict=False):
            if action.seat == hand.seat or action.round == "preflop":
                continue
            if before.move == "raise" and before.round == action.round:
                self.faced += 1
                self.folded += action.move == "fold"
            else:
                self.free += 1
                self.bets += action.move == "raise"
