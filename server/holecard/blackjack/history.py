"""A saved reply of the history route: the fields that the verifier needs."""

from typing import Literal

import msgspec


class Cards(msgspec.Struct):
    cards: list[str | None]


class Seat(msgspec.Struct):
    seat: int
    hands: list[Cards]


class Round(msgspec.Struct):
    round: int
    rules: Literal["classic", "casino"]
    dealer: Cards
    seats: list[Seat]
    deck: int
    start: int
    log: str


class Contribution(msgspec.Struct):
    hash: str
    value: str | None = None


class DeckRecord(msgspec.Struct):
    deck: int
    decks: int
    commitment: str
    contributions: list[Contribution]
    seed: str | None = None


class History(msgspec.Struct):
    rounds: list[Round]
    decks: list[DeckRecord]
    next: int | None = None
