"""Agents that never look at their cards. Any agent that does should beat them."""

from holecard.poker.agent import PokerAgent
from holecard.poker.agents.sizing import bet, check_or_fold
from holecard.poker.game import View
from holecard.poker.moves import STAY, Move


class AlwaysStay(PokerAgent):
    """Stays to the end of every game."""

    def decide(self, view: View) -> Move:
        return STAY


class AlwaysFold(PokerAgent):
    """Never pays a chip that it need not: the zero line of a one-chip ranking."""

    def decide(self, view: View) -> Move:
        return check_or_fold(view)


class Random(PokerAgent):
    """Tosses a coin for each decision."""

    def decide(self, view: View) -> Move:
        if self.random.random() < 0.5:
            return check_or_fold(view)
        return bet(view, pots=self.random.random()) if self.random.random() < 0.5 else STAY
