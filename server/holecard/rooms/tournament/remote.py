"""Carries questions to remote agents and their answers back. None of this is stored: it ends with the game in play."""

import secrets
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from holecard.errors import HolecardError
from holecard.rooms.runtime import Timer
from holecard.rooms.table import RoomApi
from holecard.rooms.tournament.saved import RemoteSeat
from holecard.rooms.tournament.worker import messages

_MISSES_TO_STALL = 3


@dataclass
class _Question:
    seat: int
    member: str
    turn: str
    view: dict[str, Any]
    due: float
    timer: Timer


class RemoteTurns:
    def __init__(self, room: RoomApi, reply: Callable[[messages.Answer], None]) -> None:
        self._room = room
        self._reply = reply
        self._question: _Question | None = None
        self._misses: Counter[str] = Counter()
        """Time-outs in a row, by member."""

    def status(self, seat: RemoteSeat) -> str:
        if seat.invitation is None:
            return "uninvited"
        if seat.member is None or not self._room.connected(seat.member):
            return "away"
        return "stalled" if self._misses[seat.member] >= _MISSES_TO_STALL else "connected"

    def awaits(self, member: str) -> bool:
        return self._question is not None and self._question.member == member

    def carry(self, message: messages.Ask | messages.Tell, seat: RemoteSeat, seconds: float) -> None:
        member = seat.member if self.status(seat) == "connected" else None
        if isinstance(message, messages.Tell):
            if member:
                self._room.tell(member, message.event, message.payload)
        elif member:
            runtime, turn = self._room.runtime, secrets.token_hex(6)
            timer = runtime.later(seconds, lambda: self._time_out(turn, seconds))
            self._question = _Question(seat.seat, member, turn, message.view, runtime.now() + seconds, timer)
            self._ask(self._question)
        else:
            self._reply(messages.Answer({"fault": "It was not connected."}, present=False))

    def take(self, member: str, turn: str, move: dict[str, Any]) -> None:
        if self._question is None or (self._question.member, self._question.turn) != (member, turn):
            # Even a late answer shows that the agent is there, so it is asked again, if only once.
            self._misses[member] = min(self._misses[member], _MISSES_TO_STALL - 1)
            raise HolecardError("stale", "That turn is over.")
        del self._misses[member]
        self._settle(move, present=True)

    def welcome(self, member: str) -> None:
        del self._misses[member]

    def review(self, seats: list[RemoteSeat]) -> None:
        """Stop waiting for an agent that has gone, or has lost its seat."""
        if question := self._question:
            holds = any((seat.seat, seat.member) == (question.seat, question.member) for seat in seats)
            if not holds or not self._room.connected(question.member):
                self._settle({"fault": "Its connection ended before it answered."}, present=False)

    def repeat(self, member: str) -> None:
        """The open question may have gone to a socket that was dead, or not yet listening."""
        if self._question and self._question.member == member:
            self._ask(self._question)

    def hang_up(self) -> None:
        if self._question:
            self._question.timer.cancel()
            self._question = None

    def _ask(self, question: _Question) -> None:
        seconds = round(max(question.due - self._room.runtime.now(), 0), 2)
        self._room.tell(question.member, "decide", {"turn": question.turn, "seconds": seconds, "view": question.view})

    def _time_out(self, turn: str, seconds: float) -> None:
        if self._question and self._question.turn == turn:
            member = self._question.member
            self._misses[member] += 1
            fault = {"fault": f"It did not answer within {seconds:g} s."}
            self._settle(fault, present=self._misses[member] < _MISSES_TO_STALL)

    def _settle(self, move: dict[str, Any], *, present: bool) -> None:
        self.hang_up()
        self._reply(messages.Answer(move, present))
