"""Reading a hand: what it is, what it could become, and how often it wins."""

from holecard.poker.odds.categories import Category, category
from holecard.poker.odds.drawing import Draw, draws
from holecard.poker.odds.shares import chances, equity

__all__ = ["Category", "Draw", "category", "chances", "draws", "equity"]
