"""Memory of how choosy each opponent is."""

from collections import Counter
from math import prod

from holecard.poker.agent import PokerAgent
from holecard.poker.agents.accountant import pot_odds
from holecard.poker.agents.sizing import give_up, play_on
from holecard.poker.game import View
from holecard.poker.hand import Hand
from holecard.poker.moves import Move


class Profiler(PokerAgent):
    """Remembers how often each opponent pays in each round, and fears those who seldom do."""

    def __init__(self) -> None:
        self.asked: Counter[tuple[str, str]] = Counter()
        self.paid: Counter[tuple[str, str]] = Counter()

    def remember(self, hand: Hand) -> None:
        for action in hand.actions:
            if not action.forced:
                self.asked[action.agent, action.round] += 1
                self.paid[action.agent, action.round] += action.paid > 0

    def decide(self, view: View) -> Move:
        strength = view.equity(opponents=1)
        rivals = [seat.agent for seat in view.seats if not seat.folded and seat.seat != view.seat]
        shares = [self.share_of_hands(agent, view) for agent in rivals]
        if view.board:
            # One who gets this far with a quarter of its hands is about as hard to beat as four random hands.
            good = strength ** sum(1 / share for share in shares) >= pot_odds(view)
        else:
            good = strength > 0.52 + 0.15 * (1 - min(shares)) ** 2
        return play_on(view, pots=0.7) if good else give_up(view)

    def share_of_hands(self, agent: str, view: View) -> float:
        """How often the agent pays where it has paid in this game. A stranger is given even odds in each round."""
        paid = {action.round for action in view.actions if action.agent == agent and action.paid and not action.forced}
        # The flop changes every hand so much that the choice made before it says little any more.
        rounds = [round for round in view.variant.rounds[bool(view.board) :] if round in paid]
        return prod((self.paid[agent, round] + 1) / (self.asked[agent, round] + 2) for round in rounds)
