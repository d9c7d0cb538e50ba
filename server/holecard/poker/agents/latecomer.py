"""Position: whoever decides last knows the most."""

from holecard.poker.agent import PokerAgent
from holecard.poker.agents.sizing import give_up, play_on
from holecard.poker.game import View
from holecard.poker.moves import Move


class Latecomer(PokerAgent):
    """Plays few hands when it must decide early, and many when it decides last."""

    def decide(self, view: View) -> Move:
        # Anyone who is still to decide may hold a better hand, so each of them means that it needs more.
        needed = 0.5 + 0.08 * view.behind if view.board else 0.48 + 0.03 * view.behind
        if view.equity(opponents=1) < needed:
            return give_up(view)
        return play_on(view, pots=0.5 if view.behind else 0.8)
