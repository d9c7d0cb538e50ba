"""Pot odds."""

from holecard.poker.agent import PokerAgent
from holecard.poker.agents.sizing import give_up, play_on
from holecard.poker.game import View
from holecard.poker.moves import Move


class Accountant(PokerAgent):
    """Stays whenever its share of the final pot is worth more than the price of getting there."""

    def decide(self, view: View) -> Move:
        # The margin allows for opponents who have stayed because their cards are better than random.
        if view.equity() < 1.05 * pot_odds(view):
            return give_up(view)
        return play_on(view, pots=0.5)


def pot_odds(view: View) -> float:
    """The chance of winning at which staying breaks even, if everyone who is still in stays too."""
    if not view.variant.betting.can_raise:
        later_rounds = view.variant.rounds[::-1].index(view.round)
        price = 1 + later_rounds
        return price / (view.pot + price + view.behind + later_rounds * view.opponents)
    stake = view.bet + view.to_call
    still_to_come = sum(min(seat.chips, max(0, stake - seat.bet)) for seat in view.seats if not seat.folded)
    return view.to_call / (view.pot + still_to_come)
