"""Reading a hand: what it is, what it could become, and how often it wins."""

from holecard.poker.reading.categories import Category, best_five, category, describe
from holecard.poker.reading.drawing import Draw, draws
from holecard.poker.reading.shares import chances, equity

__all__ = ["Category", "Draw", "best_five", "category", "chances", "describe", "draws", "equity"]
