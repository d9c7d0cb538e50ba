"""Pot odds."""

from holecard.poker.agent import PokerAgent
from holecard.poker.agents.sizing import back, give_up
from holecard.poker.moves import Move
from holecard.poker.setup import ROUNDS
from holecard.poker.view import View


class Accountant(PokerAgent):
    """Stays whenever its share of the final pot is worth more than the price of getting there."""

    def decide(self, view: View) -> Move:
        if view.game == "one-chip":
            later_rounds = ROUNDS[::-1].index(view.round)
            price = 1 + later_rounds
            final_pot = view.pot + price + view.behind + later_rounds * view.opponents
        else:
            price = view.to_call
            stake = view.bet + price
            final_pot = view.pot + sum(max(0, stake - seat.bet) for seat in view.seats if not seat.folded)
        equity = view.equity()
        # The margin allows for opponents who have stayed because their cards are better than random.
        if equity * final_pot < 1.15 * price:
            return give_up(view)
        return back(view, equity, pots=0.5)
