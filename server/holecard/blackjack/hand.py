"""A hand of cards, and how it is counted."""

from collections.abc import Iterable
from typing import Literal

from holecard.cards import CARDS, Card

Result = Literal["win", "lose", "tie"]

VALUES = {card.text: 1 if card.rank == 14 else min(card.rank, 10) for card in CARDS}
"""What each card counts, with an ace as 1."""


class Hand:
    """Cards and the bet on them. `result` and `net`, the winnings in tenths of a chip, are set as the round ends."""

    __slots__ = ("bet", "doubled", "finished", "names", "natural", "net", "points", "result", "soft", "surrendered")

    def __init__(self, names: Iterable[str] = (), bet: int = 0) -> None:
        self.names: list[str] = []
        self.points = 0
        self.soft = False
        self.bet = bet
        self.finished = False
        self.doubled = False
        self.surrendered = False
        self.natural = False
        self.result: Result | None = None
        self.net = 0
        for name in names:
            self.take(name)

    def take(self, name: str) -> None:
        value = VALUES[name]
        hard = self.points + value - (10 if self.soft else 0)
        self.soft = (self.soft or value == 1) and hard <= 11
        self.points = hard + 10 if self.soft else hard
        self.names.append(name)

    @property
    def cards(self) -> list[Card]:
        return [Card(name) for name in self.names]

    @property
    def bust(self) -> bool:
        return self.points > 21

    @property
    def pair(self) -> bool:
        return len(self.names) == 2 and VALUES[self.names[0]] == VALUES[self.names[1]]

    def __str__(self) -> str:
        return f"{' '.join(self.names)} - {self.points} points"

    def __repr__(self) -> str:
        return f"<Hand {self}>"
