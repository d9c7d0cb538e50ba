"""A hand as the history stores it, and what each reader may have of it."""

from functools import cached_property
from typing import Any, Self

import msgspec
from msgspec import Struct

from holecard.poker.engine.record import Record
from holecard.poker.frames.moment import Moment, ending, holes, run_out
from holecard.poker.frames.public_game import public_game
from holecard.poker.game import decisions
from holecard.poker.hand import Hand
from holecard.poker.phh import phh_code, to_phh
from holecard.poker.variants import variant_in
from holecard.rooms.holdem.hand.deck import proof
from holecard.rooms.holdem.hand.frame import HandView, People, hand_view
from holecard.rooms.holdem.hand.live import NO_MOVE, LiveHand
from holecard.rooms.holdem.hand.showdown import run_out_sizes, showings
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
    sat_out: list[int] = []

    @classmethod
    def of(cls, hand: LiveHand, people: list[str]) -> Self:
        saved, cards = hand.saved, (list(hand.showdown.items()), hand.shown)
        return cls(hand.record.to_dict(), hand.seats, people, saved.deck, saved.time, *cards, saved.left, saved.sat_out)

    @classmethod
    def read(cls, body: bytes) -> Self:
        return msgspec.json.decode(body, type=cls)

    @cached_property
    def record(self) -> Record:
        return Record.from_dict(self.line)

    @property
    def members(self) -> dict[int, str]:
        """The people, by seat."""
        return {self.seats[person]: person for person in self.people}

    @property
    def has_phh(self) -> bool:
        return phh_code(variant_in(self.line)) is not None

    def known_to(self, member: str | None) -> list[int]:
        """The seats whose cards this member may see."""
        return [*self.shown, self.seats[member]] if member in self.seats else self.shown

    def proof_for(self, member: str | None) -> dict[str, object]:
        return proof(self.deck, self.record.setup, self.known_to(member), len(self.record.board))

    def game_for(self, member: str | None, *, with_proof: bool) -> dict[str, object]:
        """A line of hands.jsonl, without the cards that this member may not see."""
        game = public_game(self.line, self.known_to(member), NO_MOVE)
        game.update(time=self.time, shown=sorted(self.shown), phh=self.has_phh)
        for row in game["seats"]:
            row["member"] = self.members.get(row["seat"])
        return {**game, "proof": self.proof_for(member)} if with_proof else game

    def frames_for(self, member: str | None) -> list[HandView]:
        """The hand again, from this member's seat."""
        record, own = self.record, [seat for holder, seat in self.seats.items() if holder == member]
        people = People(self.members, self.left, [fault.action for fault in record.faults], self.sat_out)
        cards, staying = holes(record, own), people._replace(left=())
        views = [view for view, _ in decisions(record)]
        frames = [hand_view(Moment(record.setup, view.actions, view.board, cards), staying, view) for view in views]
        ends = [run_out(ending(record, own, self.showdown), size) for size in run_out_sizes(record)]
        ends.append(ending(record, own, showings(dict(self.showdown), self.shown)))
        return frames + [hand_view(end, people) for end in ends]

    def phh_for(self, member: str | None) -> str:
        record = self.record
        folded = [action.seat for action in record.actions if action.move == "fold"]
        mucked = {seat: False for seat in self.left if seat not in folded and seat not in record.winners}
        return to_phh(record, known=self.known_to(member), showdown={**mucked, **dict(self.showdown)})

    def hand_for(self, member: str) -> Hand:
        """What the agent with this id is told."""
        record = self.record
        return record.hands(self.shown)[record.setup.order.index(self.seats[member])]
