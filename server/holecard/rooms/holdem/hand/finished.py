"""A hand as the history stores it, and what each reader may have of it."""

from functools import cached_property
from typing import Any, Self

import msgspec
from msgspec import Struct

from holecard.poker.engine.record import Record
from holecard.poker.hand import Hand
from holecard.poker.phh import to_phh
from holecard.rooms.holdem.hand.deck import proof
from holecard.rooms.holdem.hand.live import LiveHand
from holecard.rooms.seats.committed_deck import CommittedDeck

HISTORY_KIND = "hand"


class FinishedHand(Struct, dict=True):
    """A stored format. It holds every card, so only what its methods return may be sent."""

    line: dict[str, Any]
    """`Record.to_dict()`."""
    seats: dict[str, int]
    """By member. An agent has an id of its own here."""
    people: list[str]
    deck: CommittedDeck
    time: float
    showdown: list[tuple[int, bool]]
    """The seats at the showdown, in order, each with whether it had to show."""
    shown: list[int]
    left: list[int]

    @classmethod
    def of(cls, hand: LiveHand, people: list[str]) -> Self:
        saved, showdown = hand.saved, list(hand.showdown.items())
        return cls(hand.record.to_dict(), hand.seats, people, saved.deck, saved.time, showdown, hand.shown, saved.left)

    @classmethod
    def read(cls, body: bytes) -> Self:
        return msgspec.json.decode(body, type=cls)

    @cached_property
    def record(self) -> Record:
        return Record.from_dict(self.line)

    def known_to(self, member: str | None) -> list[int]:
        """The seats whose cards this member may see."""
        return [*self.shown, self.seats[member]] if member in self.seats else self.shown

    def proof_for(self, member: str | None) -> dict[str, object]:
        return proof(self.deck, self.record.setup, self.known_to(member), len(self.record.board))

    def game_for(self, member: str | None, *, with_proof: bool) -> dict[str, object]:
        """A line of hands.jsonl, without the cards that this member may not see."""
        known, people = self.known_to(member), {self.seats[person]: person for person in self.people}
        seats = [
            {
                "seat": row["seat"],
                "agent": row["agent"],
                "member": people.get(row["seat"]),
                "chips": row["chips"],
                "cards": row["cards"] if row["seat"] in known else [None, None],
            }
            for row in self.line["seats"]
        ]
        game = {name: self.line[name] for name in _PUBLIC_FIELDS if name in self.line}
        game.update(seats=seats, time=self.time, shown=sorted(self.shown))
        return {**game, "proof": self.proof_for(member)} if with_proof else game

    def phh_for(self, member: str | None) -> str:
        record = self.record
        folded = [action.seat for action in record.actions if action.move == "fold"]
        mucked = {seat: False for seat in self.left if seat not in folded and seat not in record.winners}
        return to_phh(record, known=self.known_to(member), showdown={**mucked, **dict(self.showdown)})

    def hand_for(self, member: str) -> Hand:
        """What the agent with this id is told."""
        record = self.record
        return record.hands(self.shown)[record.setup.order.index(self.seats[member])]


_PUBLIC_FIELDS = (
    *("number", "game", "button", "small_blind", "big_blind", "ante", "board", "showdown"),
    *("actions", "payouts", "pots", "returned", "faults"),
)
