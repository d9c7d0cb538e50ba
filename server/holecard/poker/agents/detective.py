"""Memory of the cards shown at showdown."""

from collections import defaultdict, deque
from math import prod

from holecard.poker.agent import PokerAgent
from holecard.poker.agents.sizing import back, give_up, lead
from holecard.poker.hand import Hand
from holecard.poker.moves import STAY, Move
from holecard.poker.reading import equity
from holecard.poker.view import View

# What a stranger is expected to show: anything, from the worst hand to the best.
ANY_HAND = (0.1, 0.3, 0.5, 0.7, 0.9)


class Detective(PokerAgent):
    """Remembers the hands that each opponent has shown, and stays if it would have beaten enough of them."""

    def __init__(self) -> None:
        self.evidence: dict[str, deque[float]] = defaultdict(lambda: deque(ANY_HAND, maxlen=60))

    def remember(self, hand: Hand) -> None:
        for agent, cards in hand.shown.items():
            if agent != hand.agent:
                self.evidence[agent].append(equity(cards, hand.board, opponents=1))

    def decide(self, view: View) -> Move:
        if not view.board:
            good = view.equity(opponents=1) > 0.58
            return back(view, view.equity(), pots=0.7) if good else give_up(view)
        strength = view.equity(opponents=1)
        rivals = [seat.agent for seat in view.seats if not seat.folded and seat.seat != view.seat]
        chance = prod(self.chance_against(agent, strength) for agent in rivals)
        if chance * (view.pot + view.to_call) < view.to_call:
            return give_up(view)
        return lead(view, pots=0.7, or_call=3) if chance > 0.5 else STAY

    def chance_against(self, agent: str, strength: float) -> float:
        shown = self.evidence[agent]
        return sum(strength > theirs for theirs in shown) / len(shown)
