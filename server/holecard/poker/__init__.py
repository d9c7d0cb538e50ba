"""Poker for agents: write a `PokerAgent`, and let a `PokerMaster` run the tournament."""

from importlib import import_module
from typing import TYPE_CHECKING

from holecard.cards import Card
from holecard.poker.agent import PokerAgent
from holecard.poker.game import Game, View
from holecard.poker.hand import Hand
from holecard.poker.moves import FOLD, STAY, Move, raise_to
from holecard.poker.variants import Variant

__all__ = [
    "FOLD",
    "STAY",
    "Card",
    "Category",
    "Dealer",
    "Draw",
    "Game",
    "Hand",
    "MixedAgent",
    "Move",
    "PokerAgent",
    "PokerMaster",
    "Report",
    "Variant",
    "View",
    "raise_to",
    "situation",
]

if TYPE_CHECKING:
    from holecard.poker.engine.dealer import Dealer
    from holecard.poker.mixed import MixedAgent
    from holecard.poker.odds import Category, Draw
    from holecard.poker.situations import situation
    from holecard.poker.tournament.master import PokerMaster
    from holecard.poker.tournament.standings import Report
else:
    # A league starts thousands of agent processes, and most of them need none of these.
    _HOMES = {
        "Category": "odds",
        "Dealer": "engine.dealer",
        "Draw": "odds",
        "MixedAgent": "mixed",
        "situation": "situations",
        "PokerMaster": "tournament.master",
        "Report": "tournament.standings",
    }

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
