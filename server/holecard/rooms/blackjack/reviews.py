"""Has the coach review a table's decisions in the background, once their round is over."""

from collections.abc import Callable
from contextlib import suppress

from holecard.blackjack.coach import Advice
from holecard.errors import HolecardError
from holecard.rooms.blackjack import coaching
from holecard.rooms.blackjack.coach_client import CoachClient
from holecard.rooms.blackjack.rounds import Rounds
from holecard.rooms.table import RoomApi


class Reviewer:
    """`rounds` is a function because a table replaces its `Rounds` whenever it is restored."""

    def __init__(self, room: RoomApi, coach_client: CoachClient, rounds: Callable[[], Rounds]) -> None:
        self._room = room
        self._coach_client = coach_client
        self._rounds = rounds
        self._running = False

    def schedule(self) -> None:
        """During a change: review whatever is waiting, once that change is stored."""
        if self._rounds().decisions and self._waiting():
            self._room.after_store(self._review)

    def _waiting(self) -> list[coaching.Decision]:
        rounds = self._rounds()
        return [decision for decision in rounds.decisions if decision.round < rounds.round or not rounds.live]

    def _review(self) -> None:
        if self._running or not (decisions := self._waiting()):
            return
        self._running = True
        try:
            answers = [coaching.ask(self._coach_client, decision) for decision in decisions]
            with suppress(HolecardError):
                self._room.change(lambda: self._record(decisions, answers))
        finally:
            self._running = False

    def _record(self, decisions: list[coaching.Decision], answers: list[Advice | None]) -> None:
        rounds = self._rounds()
        del rounds.decisions[: len(decisions)]
        for decision, advice in zip(decisions, answers, strict=True):
            seat = rounds.seating.find(decision.member) or rounds.seating.find_former(decision.member)
            if seat and advice:
                coaching.score(seat, decision, advice)
            elif seat:
                seat.skip_review(this_round=decision.round == rounds.round)
        self.schedule()
