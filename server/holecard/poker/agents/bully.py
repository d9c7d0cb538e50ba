"""Memory of who folds easily."""

from collections import Counter
from math import prod

from holecard.poker.agent import PokerAgent
from holecard.poker.agents.defence import beats_the_board
from holecard.poker.agents.sizing import bet_first, give_up, play_on
from holecard.poker.game import View
from holecard.poker.hand import Hand
from holecard.poker.moves import Move


class Bully(PokerAgent):
    """Remembers who gives up after the flop, and leans on them with any two cards."""

    def __init__(self) -> None:
        self.reached: Counter[tuple[str, str]] = Counter()
        self.quit: Counter[tuple[str, str]] = Counter()

    def remember(self, hand: Hand) -> None:
        folded = {seat.agent for seat in hand.seats if seat.folded}
        for agent, round in {(action.agent, action.round) for action in hand.actions}:
            self.reached[agent, round] += 1
            self.quit[agent, round] += agent in folded

    def decide(self, view: View) -> Move:
        paired = beats_the_board(view)
        if paired or (not view.board and max(view.cards).rank >= 13):
            return play_on(view, pots=0.8)
        if self.chance_that_all_quit(view) > (0.3 if view.board else 0.55):
            return bet_first(view, pots=0.6, or_call=0)
        return give_up(view)

    def chance_that_all_quit(self, view: View) -> float:
        paid = {action.agent for action in view.actions if action.round == view.round and action.paid}
        rivals = [seat.agent for seat in view.seats if not seat.folded and seat.seat != view.seat]
        rounds = view.variant.rounds
        now = rounds.index(view.round)
        # Whoever has paid in this round sees the next; and a fold before the flop leaves nothing to win.
        return prod(self.quits(agent, rounds[max(1, now + (agent in paid)) :]) for agent in rivals)

    def quits(self, agent: str, rounds: tuple[str, ...]) -> float:
        """How often the agent, once in these rounds, folds before the showdown. A stranger is taken never to."""
        if not rounds:
            return 0
        return self.quit[agent, rounds[0]] / (self.reached[agent, rounds[0]] + 3)
