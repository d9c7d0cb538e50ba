"""Who acts next, what they may do, and what it costs. Players are known here by position, not by seat."""

from holecard.poker.engine.betting.no_limit import NoLimit
from holecard.poker.engine.betting.one_chip import OneChip
from holecard.poker.engine.betting.structure import Betting
from holecard.poker.engine.setup import NO_LIMIT, ONE_CHIP

BETTING: dict[str, type[Betting]] = {ONE_CHIP: OneChip, NO_LIMIT: NoLimit}
