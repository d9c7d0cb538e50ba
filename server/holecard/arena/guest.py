"""The seat of an agent that came as a file: what its faults lead to, wherever it runs."""

from __future__ import annotations

import os
import re
from abc import ABC, abstractmethod

from holecard.arena import limits
from holecard.arena.entry import KEEP_TOGETHER, Entry
from holecard.arena.journal import Journal, Note
from holecard.poker.agent import StandIn
from holecard.poker.faults import LONGEST_MESSAGE, Fault, shown, whole_number
from holecard.poker.moves import FOLD, STAY, Move
from holecard.poker.setup import ONE_CHIP
from holecard.poker.view import View

_MISSING = re.compile(r"(?:ModuleNotFound|FileNotFound)Error: .*?'(\w[\w .-]*)'")


class Failure(Exception):
    """A fault, with what its author should see. `strike` is for one that cost the agent its process."""

    def __init__(self, message: str, trace: str = "", *, strike: bool = False) -> None:
        super().__init__(message)
        self.message, self.trace, self.strike = message[:LONGEST_MESSAGE], trace, strike


class Guest(StandIn, ABC):
    def __init__(self, entry: Entry) -> None:
        super().__init__(entry.name)
        self.entry = entry
        self.journal = Journal(entry.name)
        self.games_before = 0
        """Added to a game's number in the journal, so that a league's notes match its hands.jsonl."""
        self._strikes = 0
        self._in_a_row = 0

    def arrive(self) -> str | None:
        """Load the agent afresh. If it does not load it is retired, and the reason is returned."""
        try:
            self._load()
        except Failure as failure:
            reason = failure.message
            missing = _MISSING.match(reason)
            if missing and any(
                map(os.path.exists, (self.entry.root / missing[1], self.entry.root / f"{missing[1]}.py"))
            ):
                reason += f". {KEEP_TOGETHER}"
            self.journal.note(Note("loading", reason, failure.trace))
            self.retire(f"It did not load: {reason}")
            return reason
        return None

    def decide(self, view: View) -> Move:
        if self.retired:
            return FOLD if view.to_call else STAY
        try:
            move = self._decide(view)
            if move.kind == "raise":
                _check_raise(move, view)
        except Failure as failure:
            self._in_a_row += 1
            raise self._blame(failure, f"game {self.games_before + view.number}, {view.round}") from None
        self._in_a_row = 0
        return move

    def retire(self, reason: str) -> None:
        self.retired = True
        self.journal.retired = self.journal.retired or reason
        self.leave()

    def _blame(self, failure: Failure, when: str) -> Fault:
        self.journal.note(Note(when, failure.message, failure.trace))
        self._strikes += failure.strike
        if self._strikes >= limits.STRIKES:
            self.retire(f"It was stopped {limits.STRIKES} times. The last: {failure.message}")
        elif self._in_a_row >= limits.FAULTS_IN_A_ROW:
            self.retire(f"It failed {limits.FAULTS_IN_A_ROW} times in a row. The last: {failure.message}")
        return Fault(failure.message)

    def settle(self) -> None:
        """Wait until the agent has dealt with all that it has been told."""

    @abstractmethod
    def leave(self) -> None:
        """Drop the agent, with all that it remembers."""

    @abstractmethod
    def _load(self) -> None: ...

    @abstractmethod
    def _decide(self, view: View) -> Move: ...


def _check_raise(move: Move, view: View) -> None:
    """The betting would refuse these too, but only after the journal's chance to hear of it."""
    if view.game == ONE_CHIP:
        raise Failure("One-chip hold'em has no raises: return STAY or FOLD.")
    amount = whole_number(move.to)
    refused = f"raise_to({shown(move.to if amount is None else amount)}) is not allowed"
    if not view.can_raise:
        raise Failure(f"{refused}: there is no raising on this turn. Look at view.can_raise first.")
    if amount is None or not view.min_raise <= amount <= view.max_raise:
        raise Failure(f"{refused}: the amount must be a whole number from {view.min_raise} to {view.max_raise}.")
