"""PHH, the open format for poker hand histories: no-limit hands in and out."""

from holecard.poker.phh.export import to_phh

__all__ = ["to_phh"]
