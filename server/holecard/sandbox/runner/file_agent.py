"""The seat of an agent that came as a file: what its faults lead to, wherever it runs."""

import contextlib
import re
from abc import ABC, abstractmethod

from holecard.agent_files.agent_files import KEEP_TOGETHER, AgentFiles
from holecard.poker.agent import ProxyAgent
from holecard.poker.engine.legality import legal_move
from holecard.poker.faults import LONGEST_MESSAGE, PRIVATE_FAULT, Fault
from holecard.poker.game import View
from holecard.poker.moves import FOLD, STAY, Answers, Move
from holecard.sandbox import limits
from holecard.sandbox.runner.agent_log import AgentLog, Note

_MISSING = re.compile(r"(?:ModuleNotFound|FileNotFound)Error: .*?'(\w[\w .-]*)'")


class Failure(Exception):
    """A fault, with what its author should see. `process_lost` if its process had to end."""

    def __init__(self, message: str, trace: str = "", *, process_lost: bool = False, advice: str = "") -> None:
        super().__init__(message)
        self.error, self.trace, self.process_lost = message[:LONGEST_MESSAGE], trace, process_lost
        self.message = self.error + advice


class FileAgent(ProxyAgent, ABC):
    isolated = False
    """Whether it runs in another process."""

    def __init__(self, entry: AgentFiles) -> None:
        super().__init__(entry.name)
        self.entry = entry
        self.agent_log = AgentLog(entry.name)
        self.remembers = False
        """Whether the agent has a `remember`."""
        self.games_before = 0
        """Added to a game's number in the log, so that a league's notes match its hands.jsonl."""
        self.private_faults = False
        """Whether the text of its faults goes to its log alone, and not into the game's record."""
        self._lost_processes = 0
        self._in_a_row = 0

    def load(self) -> str | None:
        """Load the agent afresh. If it does not load it is retired, and the reason is returned."""
        try:
            self._load()
        except Failure as failure:
            reason = failure.message
            if (missing := _MISSING.match(reason)) and (advice := _advice_on_missing(missing[1], self.entry)):
                reason = failure.error + advice
            self.agent_log.note(Note("loading", reason, failure.trace))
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
            raise self._note_fault(failure, f"game {self.games_before + view.number}, {view.round}") from None
        self._in_a_row = 0
        return move

    def ask_many_times(self, view: View, seed: str) -> Answers:
        try:
            return self._ask_many_times(view, seed)
        except Failure as failure:
            raise self._note_fault(failure, "scoring") from None

    def retire(self, reason: str) -> None:
        self.retired = True
        self.agent_log.retired = self.agent_log.retired or reason
        self.unload()

    def _note_fault(self, failure: Failure, when: str) -> Fault:
        self.agent_log.note(Note(when, failure.message, failure.trace))
        self._lost_processes += failure.process_lost
        if self._lost_processes >= limits.LOST_PROCESSES:
            self.retire(f"It was stopped {limits.LOST_PROCESSES} times. The last: {failure.message}")
        elif self._in_a_row >= limits.FAULTS_IN_A_ROW:
            self.retire(f"It failed {limits.FAULTS_IN_A_ROW} times in a row. The last: {failure.message}")
        return Fault(PRIVATE_FAULT if self.private_faults else failure.message)

    def flush(self) -> None:
        """Wait until the agent has dealt with all that it has been told."""

    @abstractmethod
    def unload(self) -> None:
        """Drop the agent, with all that it remembers."""

    @abstractmethod
    def _load(self) -> None: ...

    @abstractmethod
    def _decide(self, view: View) -> Move: ...

    @abstractmethod
    def _ask_many_times(self, view: View, seed: str) -> Answers: ...


def _advice_on_missing(name: str, entry: AgentFiles) -> str:
    """For a module or a file that lies beside the agent but was not given to it, or that a course system renamed."""
    with contextlib.suppress(OSError):
        beside = [path.name for path in entry.root.iterdir() if path.name not in entry.files]
        if name in beside or f"{name}.py" in beside:
            return f". {KEEP_TOGETHER}"
        if any(re.search(rf"[ _-]{re.escape(name)}(-\d+)?(\.py)?$", other) for other in beside):
            return f". {KEEP_TOGETHER} Give each the name that its author gave it."
    return ""


def _check_raise(move: Move, view: View) -> None:
    """The game would refuse it too, but without an entry in the log."""
    try:
        legal_move(move, view.min_raise, view.max_raise, view)
    except Fault as fault:
        raise Failure(str(fault)) from None
