"""`Champion`, the strongest agent here."""

from holecard.poker.agents.champion.agent import Champion

__all__ = ["Champion"]
