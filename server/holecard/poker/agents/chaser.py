"""Draws, and counting outs."""

from holecard.poker.agent import PokerAgent
from holecard.poker.agents.defence import beats_the_board, best_two
from holecard.poker.agents.sizing import bet_first, call, give_up, play_on
from holecard.poker.game import View
from holecard.poker.moves import STAY, Move
from holecard.poker.odds import Category, Draw

OUTS = {Draw.FLUSH: 9, Draw.OPEN_ENDED: 8, Draw.GUTSHOT: 4}


class Chaser(PokerAgent):
    """Plays suited and connected cards, and chases straights and flushes while it has the outs."""

    def decide(self, view: View) -> Move:
        low, high = best_two(view)
        if not view.board:
            if low.rank == high.rank >= 12:
                return play_on(view, pots=1)
            suited, connected = low.suit == high.suit, high.rank - low.rank <= 2
            promising = suited or (connected and low.rank >= 6)
            return call(view, up_to=1 if suited and connected else 0) if promising else give_up(view)
        improved = beats_the_board(view)
        if improved and view.category >= Category.THREE_OF_A_KIND:
            return play_on(view, pots=1)
        # The rule of four and two: each out is worth about 2% for each card to come.
        outs = sum(OUTS[draw] for draw in view.draws)
        chance = 0.02 * outs * (view.variant.board_cards - len(view.board))
        if chance > 0.3:
            return bet_first(view, pots=0.6, or_call=1)
        if outs and chance * (view.pot + view.to_call) >= view.to_call:
            return STAY
        return play_on(view, pots=0.6) if improved else give_up(view)
