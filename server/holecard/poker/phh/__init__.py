"""PHH, the open format for poker hand histories: hands in and out."""

from holecard.poker.phh.codes import phh_code
from holecard.poker.phh.export import to_phh

__all__ = ["phh_code", "to_phh"]
