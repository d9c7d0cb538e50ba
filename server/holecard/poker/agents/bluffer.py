"""Bluffing at random, so that nobody can tell when."""

from holecard.poker.agent import PokerAgent
from holecard.poker.agents.sizing import bet_first, give_up, play_on
from holecard.poker.game import View
from holecard.poker.moves import Move


class Bluffer(PokerAgent):
    """Plays its good hands, and some bad ones in just the same way, hoping that the others fold."""

    def decide(self, view: View) -> Move:
        if view.equity() * (view.opponents + 1) > 1.1:
            return play_on(view, pots=0.75)
        if self.random.random() < self.bluff_chance(view):
            return bet_first(view, pots=0.75, or_call=0)
        return give_up(view)

    def bluff_chance(self, view: View) -> float:
        """It is high against few opponents, and with a draw that may still win."""
        raises = view.variant.betting.can_raise
        if not view.board:
            return 0.25 / view.opponents if raises else 0.25
        if view.round == view.variant.rounds[-1] and not view.behind and not view.can_raise:
            return 0  # Nobody is left who could fold.
        # With raises, a bluff costs much more than one chip.
        return 0.9 if view.draws else (0.3 if raises else 0.7) / view.opponents
