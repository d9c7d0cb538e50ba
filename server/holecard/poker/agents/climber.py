"""Rules about the made hand."""

from holecard.poker.agent import PokerAgent
from holecard.poker.agents.defence import beats_the_board, best_two
from holecard.poker.agents.sizing import bet_first, call, give_up, play_on
from holecard.poker.game import View
from holecard.poker.moves import Move
from holecard.poker.odds import category


class Climber(PokerAgent):
    """Asks more of its hand as the game goes on: high cards, then a pair, then a high pair."""

    def decide(self, view: View) -> Move:
        ranks = [card.rank for card in max(view.cards, best_two(view), key=len)]
        if not view.board:
            low, high = (card.rank for card in best_two(view))
            if low == high:
                return play_on(view, pots=0.5) if high >= 12 else bet_first(view, pots=0.5, or_call=1)
            return call(view, up_to=0.7) if low + high >= 19 else give_up(view)
        # What the board makes by itself belongs to everyone.
        steps = view.category - category((), view.board, view.variant) or beats_the_board(view)
        if steps >= 2:
            return play_on(view, pots=0.7) if steps > 2 else bet_first(view, pots=0.7, or_call=2)
        held = [card.rank for card in view.board] + ranks
        paired = max((rank for rank in ranks if held.count(rank) > 1), default=0)
        if steps == 1 and paired >= {"flop": 2, "turn": 7, "river": 9}[view.round]:
            top_pair = paired >= max(card.rank for card in view.board)
            return bet_first(view, pots=0.5, or_call=1) if top_pair else call(view, up_to=0.8)
        if view.opponents == 1 and (paired or 14 in ranks):
            return call(view, up_to=0.4)
        return give_up(view)
