"""A fixed list of starting hands."""

from holecard.poker.agent import PokerAgent
from holecard.poker.agents.sizing import bet, give_up, lead
from holecard.poker.moves import Move
from holecard.poker.odds import Category, category
from holecard.poker.view import View


class Rock(PokerAgent):
    """Waits for a big pair or two big cards, and goes on only with the top pair or better."""

    def decide(self, view: View) -> Move:
        low, high = sorted(card.rank for card in view.cards)
        if not view.board:
            if low == high >= 12:
                return bet(view, pots=1)
            if low == high >= 8 or low + high >= 25:
                return lead(view, pots=1, or_call=1)
            return give_up(view)
        if view.category >= Category.THREE_OF_A_KIND and view.category > category((), view.board):
            return bet(view, pots=0.75)
        top = max(card.rank for card in view.board)
        if top in (low, high) or low == high > top:
            return lead(view, pots=0.75, or_call=1)
        return give_up(view)
