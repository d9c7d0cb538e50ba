"""Blackjack under classic or casino rules. The names in `__all__` are public; the modules beneath are not."""

from holecard.blackjack.console import main
from holecard.blackjack.game import Blackjack
from holecard.blackjack.players import Dealer, Player
from holecard.blackjack.rules import HouseRules
from holecard.cards import Card, Deck

__all__ = ["Blackjack", "Card", "Dealer", "Deck", "HouseRules", "Player", "main"]
