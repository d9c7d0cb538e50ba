"""Who acts next, what they may do, and what it costs. Players are known here by position, not by seat."""

from holecard.poker.engine.betting.limits import Limit, PotLimit
from holecard.poker.engine.betting.no_limit import NoLimit
from holecard.poker.engine.betting.one_chip import OneChip
from holecard.poker.engine.betting.structure import Betting
from holecard.poker.variants import BettingStructure

BETTING: dict[BettingStructure, type[Betting]] = {
    BettingStructure.ONE_CHIP: OneChip,
    BettingStructure.LIMIT: Limit,
    BettingStructure.POT_LIMIT: PotLimit,
    BettingStructure.NO_LIMIT: NoLimit,
}
