"""Chooses how to decide."""

from holecard.poker.agent import PokerAgent
from holecard.poker.agents.accountant import pot_odds
from holecard.poker.agents.sizing import back, give_up
from holecard.poker.moves import Move
from holecard.poker.view import View


class Champion(PokerAgent):
    """The one to beat."""

    def decide(self, view: View) -> Move:
        return back(view, pots=0.75) if view.equity() > 1.2 * pot_odds(view) else give_up(view)
