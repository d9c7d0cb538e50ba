"""Bluffing at random, so that nobody can tell when."""

from holecard.poker.agent import PokerAgent
from holecard.poker.agents.sizing import back, give_up, lead
from holecard.poker.moves import Move
from holecard.poker.view import View


class Bluffer(PokerAgent):
    """Plays its good hands, and some bad ones in just the same way, hoping that the others fold."""

    def decide(self, view: View) -> Move:
        if view.equity() * (view.opponents + 1) > 1.1:
            return back(view, pots=0.75)
        if self.random.random() < self.nerve(view):
            return lead(view, pots=0.75, or_call=0)
        return give_up(view)

    def nerve(self, view: View) -> float:
        """The chance of a bluff. It is high against few opponents, and with a draw to fall back on."""
        if not view.board:
            return 0.25
        if view.round == "river" and not view.behind and not view.can_raise:
            return 0  # Nobody is left to frighten.
        return 0.9 if view.draws else 0.7 / view.opponents
