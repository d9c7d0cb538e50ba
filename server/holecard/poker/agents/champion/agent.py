"""Chooses between a trained strategy and play by ranges."""

from holecard.poker.agent import PokerAgent
from holecard.poker.agents.champion.habits import Habits
from holecard.poker.agents.champion.heads_up import places_on, trained_move
from holecard.poker.agents.champion.one_chip import one_chip_move
from holecard.poker.agents.champion.raising import raising_move
from holecard.poker.agents.champion.sampled_deals import sample_for
from holecard.poker.agents.champion.solved import solved_chances
from holecard.poker.game import View
from holecard.poker.hand import Hand
from holecard.poker.moves import Move


class Champion(PokerAgent):
    """The one to beat: trained by self-play for three games, and elsewhere it works out what you may hold."""

    def __init__(self) -> None:
        self.habits = Habits()
        # Or its speed could tell an opponent how far an earlier pass through a league's deals went.
        places_on.cache_clear()
        sample_for.cache_clear()

    def remember(self, hand: Hand) -> None:
        self.habits.remember(hand)

    def decide(self, view: View) -> Move:
        if chances := solved_chances(view):
            return self.random.choices(list(chances), list(chances.values()))[0]
        if not view.variant.betting.can_raise:
            return one_chip_move(view, self.habits)
        if move := trained_move(view, self.random):
            return move
        return raising_move(view, self.habits)

    def _holecard_chances(self, view: View) -> object:
        return solved_chances(view) if type(self).decide is Champion.decide else None
