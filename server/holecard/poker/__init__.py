"""Texas hold'em for agents: write a `PokerAgent`, and let a `PokerMaster` run the tournament."""

from holecard.poker.agent import PokerAgent
from holecard.poker.dealer import Dealer
from holecard.poker.hand import Hand
from holecard.poker.master import PokerMaster
from holecard.poker.moves import FOLD, STAY, Move, raise_to
from holecard.poker.report import Report
from holecard.poker.view import View

__all__ = ["FOLD", "STAY", "Dealer", "Hand", "Move", "PokerAgent", "PokerMaster", "Report", "View", "raise_to"]
