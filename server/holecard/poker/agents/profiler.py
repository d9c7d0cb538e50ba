"""Memory of how choosy each opponent is."""

from collections import Counter

from holecard.poker.agent import PokerAgent
from holecard.poker.agents.sizing import back, give_up
from holecard.poker.hand import Hand
from holecard.poker.moves import Move
from holecard.poker.setup import Action
from holecard.poker.view import View


class Profiler(PokerAgent):
    """Remembers how many hands each opponent plays, and keeps out of the way of the choosy ones."""

    def __init__(self) -> None:
        self.dealt: Counter[str] = Counter()
        self.played: Counter[str] = Counter()

    def remember(self, hand: Hand) -> None:
        self.dealt.update(seat.agent for seat in hand.seats)
        self.played.update(volunteers(hand.actions))

    def decide(self, view: View) -> Move:
        entered = volunteers(view.actions) - {view.agent}
        rivals = [seat.agent for seat in view.seats if seat.agent in entered and not seat.folded]
        respect = max(map(self.choosiness, rivals), default=0.5)
        bar = 0.46 + 0.2 * respect if view.board else 0.52 + 0.12 * respect
        if view.equity(opponents=1) < bar:
            return give_up(view)
        return back(view, view.equity(), pots=0.7)

    def choosiness(self, agent: str) -> float:
        """The share of its hands that the agent throws away: a half, until it has been watched for a while."""
        return 1 - (self.played[agent] + 2) / (self.dealt[agent] + 4)


def volunteers(actions: tuple[Action, ...]) -> set[str]:
    """Those who chose to pay."""
    return {action.agent for action in actions if action.paid and not action.forced}
