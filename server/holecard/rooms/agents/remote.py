"""Seats for agents that run on their authors' computers: invitations, and the events of `holecard agent --join`."""

import secrets
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from holecard.errors import HolecardError
from holecard.rooms.access.secrets import new_token, token_hash
from holecard.rooms.runtime import Timer
from holecard.rooms.table import Command, HostCommand, Reply, RoomApi

_MISSES_TO_STALL = 3

OnAnswer = Callable[[dict[str, Any], bool], None]
"""Takes a move in the wire form, which may be `{"fault": …}`, and whether the agent is worth asking again."""


class RemoteSeat(Struct):
    """Part of a table's snapshot."""

    seat: int
    agent: str
    invitation: str | None = None
    """Its hash."""
    member: str | None = None

    @property
    def invitation_id(self) -> str | None:
        """Public. It lets a page tell whether the invitation that it holds is still the seat's."""
        return self.invitation and self.invitation[:12]


class Invite(HostCommand):
    seat: int


class Attach(Command):
    invitation: str


class Move(Command):
    """Its fields have no types, so that nonsense is the agent's fault here as it is anywhere else."""

    quiet = True
    turn: str
    move: object = None
    to: object = None
    fault: object = None


@dataclass
class _Question:
    seat: int
    member: str
    turn: str
    view: dict[str, Any]
    due: float
    timer: Timer
    on_answer: OnAnswer


class RemoteAgents:
    """The table stores the seats, and `seats` returns them. One question is open at a time, and is never stored."""

    def __init__(self, room: RoomApi, seats: Callable[[], Sequence[RemoteSeat]]) -> None:
        self._room = room
        self._seats = seats
        self._question: _Question | None = None
        self._misses: Counter[str] = Counter()
        """Time-outs in a row, by member."""

    def status(self, seat: RemoteSeat) -> str:
        if seat.invitation is None:
            return "uninvited"
        if seat.member is None or not self._room.connected(seat.member):
            return "away"
        return "stalled" if self._misses[seat.member] >= _MISSES_TO_STALL else "connected"

    def view(self) -> list[dict[str, object]]:
        return [
            {
                "seat": seat.seat,
                "agent": seat.agent,
                "status": self.status(seat),
                "member": seat.member,
                "invitation_id": seat.invitation_id,
            }
            for seat in self._seats()
        ]

    def members(self) -> set[str]:
        return {seat.member for seat in self._seats() if seat.member}

    def invited(self, invitation: str) -> bool:
        return self._seat_for(invitation) is not None

    def awaits(self, member: str) -> bool:
        return self._question is not None and self._question.member == member

    # These change seats, so they run under the room's lock.

    def invite(self, number: int) -> Reply:
        """Make the seat's invitation, in place of any earlier one."""
        seat = self._seat(number)
        if seat is None:
            raise HolecardError("bad_seat", "That is not a remote seat.")
        if seat.invitation:
            text = f"The host replaced the invitation of {seat.agent}. The old one no longer works."
            self._room.announce("invitation_replaced", text)
        invitation = new_token()
        self._give_to(seat, None)
        seat.invitation = token_hash(invitation)
        return {"invitation": invitation, "fragment": f"#invitation={invitation}", "invitation_id": seat.invitation_id}

    def attach(self, member: str, invitation: str) -> Reply:
        seat = self._seat_for(invitation)
        if seat is None:
            raise HolecardError("bad_invitation", "This invitation is not valid here. Ask the host for a new one.")
        self._give_to(seat, member)
        del self._misses[member]
        # The open question may have gone to a socket that was dead, or not yet listening.
        self._room.after_store(lambda: self._send_question(member))
        return {"seat": seat.seat, "agent": seat.agent}

    def withdraw(self, member: str) -> None:
        """The member has been removed from the room, so its invitation ends."""
        for seat in self._seats():
            if seat.member == member:
                seat.member = seat.invitation = None
        self._room.after_store(self.review)

    def removed(self, seats: Iterable[RemoteSeat]) -> None:
        """The table no longer has these seats: tell their agents."""
        for seat in seats:
            if seat.invitation:
                text = f"The remote seat {seat.agent} was removed. Its invitation no longer works."
                self._room.announce("seat_removed", text)
            self._give_to(seat, None)

    # These store nothing.

    def ask(self, number: int, view: dict[str, Any], seconds: float, on_answer: OnAnswer) -> None:
        """Send `decide`. `on_answer` is called once, unless `cancel` comes first; at once if the agent is away."""
        self.cancel()
        member = self._listener(number)
        if member is None:
            on_answer({"fault": "It was not connected."}, False)
            return
        runtime, turn = self._room.runtime, secrets.token_hex(6)
        timer = runtime.later(seconds, lambda: self._time_out(turn, seconds))
        self._question = _Question(number, member, turn, view, runtime.now() + seconds, timer, on_answer)
        self._send_question(member)

    def tell(self, number: int, event: str, payload: object) -> None:
        """Send `remember` or `fault`, if the seat's agent is there."""
        if member := self._listener(number):
            self._room.send(member, event, payload)

    def answer(self, member: str, command: Move, on_answer: OnAnswer | None = None) -> None:
        """With `on_answer`, the move goes there, in place of the one that `ask` was given."""
        if member not in self.members():
            raise HolecardError("not_seated", "Only a remote agent can move. Send 'attach' with its invitation first.")
        question = self._question
        if question is None or (question.member, question.turn) != (member, command.turn):
            # Even a late answer shows that the agent is there, so it is asked again, if only once.
            self._misses[member] = min(self._misses[member], _MISSES_TO_STALL - 1)
            raise HolecardError("stale", "That turn is over.")
        del self._misses[member]
        move = {name: value for name, value in asdict(command).items() if name != "turn" and value is not None}
        self.cancel()
        (on_answer or question.on_answer)(move, True)

    def review(self) -> None:
        """Stop waiting for an agent that has gone, or has lost its seat. Call it after a change of presence."""
        if (question := self._question) and self._listener(question.seat) != question.member:
            self._close(question, {"fault": "Its connection ended before it answered."}, present=False)

    def cancel(self) -> None:
        """Drop the open question."""
        if self._question:
            self._question.timer.cancel()
            self._question = None

    def release(self) -> None:
        self.cancel()
        self._seats = tuple

    def _seat(self, number: int) -> RemoteSeat | None:
        return next((seat for seat in self._seats() if seat.seat == number), None)

    def _seat_for(self, invitation: str) -> RemoteSeat | None:
        hashed = token_hash(invitation)
        return next((seat for seat in self._seats() if seat.invitation == hashed), None)

    def _listener(self, number: int) -> str | None:
        seat = self._seat(number)
        return seat.member if seat and self.status(seat) == "connected" else None

    def _give_to(self, seat: RemoteSeat, member: str | None) -> None:
        if (before := seat.member) and before != member:
            message = "This seat has gone to another connection, or its invitation was withdrawn."
            self._room.after_store(
                lambda: self._room.send(before, "unseated", {"code": "unseated", "message": message})
            )
        seat.member = member
        self._room.after_store(self.review)

    def _send_question(self, member: str) -> None:
        if (question := self._question) and question.member == member:
            seconds = round(max(question.due - self._room.runtime.now(), 0), 2)
            self._room.send(member, "decide", {"turn": question.turn, "seconds": seconds, "view": question.view})

    def _time_out(self, turn: str, seconds: float) -> None:
        if (question := self._question) and question.turn == turn:
            self._misses[question.member] += 1
            fault = {"fault": f"It did not answer within {seconds:g} s."}
            self._close(question, fault, present=self._misses[question.member] < _MISSES_TO_STALL)

    def _close(self, question: _Question, move: dict[str, Any], *, present: bool) -> None:
        self.cancel()
        question.on_answer(move, present)
