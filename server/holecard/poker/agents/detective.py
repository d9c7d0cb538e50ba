"""Memory of the cards shown at showdown."""

from collections import defaultdict, deque
from math import prod

from holecard.poker.agent import PokerAgent
from holecard.poker.agents.accountant import pot_odds
from holecard.poker.agents.sizing import give_up, play_on
from holecard.poker.engine.setup import Action
from holecard.poker.game import View
from holecard.poker.hand import Hand
from holecard.poker.moves import Move
from holecard.poker.odds import equity

# What a stranger is expected to end with: anything, from the worst hand to the best.
ANY_HAND = (0.1, 0.3, 0.5, 0.7, 0.9)


class Detective(PokerAgent):
    """Remembers what each opponent went on to show after each move, and stays if it beats enough of that."""

    def __init__(self) -> None:
        self.evidence: dict[tuple[str, str, str], deque[float]] = defaultdict(lambda: deque(ANY_HAND, maxlen=80))

    def remember(self, hand: Hand) -> None:
        if not hand.board and hand.variant.board:
            return
        # A hand that folded is beaten by anything. One that won by default leaves no evidence.
        ended = {seat.agent: 0.0 for seat in hand.seats if seat.folded}
        for agent, cards in hand.shown.items():
            if agent != hand.agent:
                ended[agent] = equity(cards, hand.board, 1, variant=hand.variant)
        for action in hand.actions:
            if action.agent in ended and action.move != "fold":
                self.evidence[action.agent, action.round, action.move].append(ended[action.agent])

    def decide(self, view: View) -> Move:
        strength = view.equity(opponents=1)
        latest = {action.seat: action for action in view.actions if action.seat != view.seat}
        chances = [self.chance_against(action, strength) for action in latest.values() if action.move != "fold"]
        # Before the flop most of the hand is still to come, so the evidence counts for little.
        good = prod(chances) >= pot_odds(view) if view.board else strength > 0.7 - 0.25 * min(chances, default=0.6)
        return play_on(view, pots=0.7) if good else give_up(view)

    def chance_against(self, action: Action, strength: float) -> float:
        endings = self.evidence[action.agent, action.round, action.move]
        return sum(strength > theirs for theirs in endings) / len(endings)
