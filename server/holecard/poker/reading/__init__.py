"""Reading a hand: what it is, what it could become, and how often it wins."""

from holecard.poker.reading.categories import Category, category
from holecard.poker.reading.drawing import Draw, draws
from holecard.poker.reading.shares import chances, equity

__all__ = ["Category", "Draw", "category", "chances", "draws", "equity"]
