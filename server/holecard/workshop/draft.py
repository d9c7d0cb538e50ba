"""The text in the editor, as an agent. It is loaded just as `holecard tournament --trusted` loads a file."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from holecard.agent_files.agent_files import AgentFiles
from holecard.poker.game import View
from holecard.poker.hand import Hand
from holecard.poker.moves import Move
from holecard.sandbox import limits
from holecard.sandbox.runner.local_agent import LocalAgent
from holecard.workshop import problems
from holecard.workshop.time_limit import TimeLimit

T = TypeVar("T")

NAME = "Your agent"
AFTER_THE_GAME = -1
_BYTES_FOR_A_CALL = 2_000


class Draft(LocalAgent):
    def __init__(self, source: str, folder: Path, most_bytes: int = 1_000_000) -> None:
        """It keeps `most_bytes` of prints."""
        (folder / problems.FILE).write_text(source, encoding="utf-8", errors="replace")
        files, uses_numpy = (problems.FILE,), bool(re.search(r"\bnumpy\b", source))
        super().__init__(AgentFiles(NAME, problems.FILE, folder, problems.FILE, files, uses_numpy=uses_numpy))
        self._bytes_left_out = 0
        self._source = source
        self._limit = TimeLimit(str(folder / problems.FILE))
        self._limit.install()
        self._prints: dict[int, bytes] = {}
        self._moment = AFTER_THE_GAME
        self._room = most_bytes

    def news(self) -> dict[str, Any]:
        """What has gone wrong so far, and the prints that nobody has taken."""
        return {
            "problems": [problems.from_fault(note, self._source) for note in self.agent_log.notes],
            "faults": self.agent_log.faults,
            "retired": self.agent_log.retired,
            "prints": "".join(self.take_prints().values()),
            "bytes_left_out": self._bytes_left_out,
        }

    def take_prints(self) -> dict[int, str]:
        """What it has printed since the last call, by the number of actions before the decision."""
        prints, self._prints = self._prints, {}
        return {moment: text.decode(errors="replace") for moment, text in prints.items()}

    def decide(self, view: View) -> Move:
        self._moment = len(view.actions)
        return super().decide(view)

    def remember(self, hand: Hand) -> None:
        self._moment = AFTER_THE_GAME
        super().remember(hand)

    def _load(self) -> None:
        self._moment = AFTER_THE_GAME
        super()._load()

    def _keep_print(self, data: bytes) -> None:
        before = self._prints.get(self._moment, b"")
        if kept := data[: min(_BYTES_FOR_A_CALL - len(before), self._room)]:
            self._prints[self._moment] = before + kept
        self._room -= len(kept)
        self._bytes_left_out += len(data) - len(kept)

    def _call(self, when: str, action: Callable[[], T]) -> T:
        try:
            with self._limit.of(limits.LOAD_SECONDS if when == "loading" else limits.BANK_SECONDS):
                return super()._call(when, action)
        finally:
            if self._limit.exceeded:
                self.retire("It took too long.")
