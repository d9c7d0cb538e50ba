"""A fixed list of starting hands."""

from holecard.poker.agent import PokerAgent
from holecard.poker.agents.defence import beats_the_board, best_two
from holecard.poker.agents.sizing import bet_first, give_up, play_on
from holecard.poker.game import View
from holecard.poker.moves import Move
from holecard.poker.odds import Category


class Rock(PokerAgent):
    """Waits for a big pair or two big cards, and goes on only with the top pair or better."""

    def decide(self, view: View) -> Move:
        low, high = (card.rank for card in best_two(view))
        if not view.board:
            if low == high >= 12:
                return play_on(view, pots=1)
            if low == high >= 8 or low + high >= 25:
                return bet_first(view, pots=1, or_call=1)
            return give_up(view)
        if view.category >= Category.THREE_OF_A_KIND and beats_the_board(view):
            return play_on(view, pots=0.75)
        top = max(card.rank for card in view.board)
        if any(card.rank == top for card in view.cards) or low == high > top:
            return bet_first(view, pots=0.75, or_call=1)
        return give_up(view)
