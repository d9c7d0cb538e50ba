"""The dealing side of the pipes to an agent's process."""

from __future__ import annotations

import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Container
from typing import NamedTuple

from holecard.agent_files.agent_files import AgentFiles
from holecard.agent_files.python_versions import note_on_error
from holecard.sandbox import limits


class Lost(Exception):
    """The process cannot go on. The text says what the agent did."""


class Gone(Lost):
    """Its end of the pipes has closed."""


class Usage(NamedTuple):
    """Of a process. The totals count from any moment."""

    running: float
    """Seconds on a processor."""
    queued: float
    """Seconds of waiting for one. While the process is `ready`, its present wait may be missing."""
    wakes: float = 0
    ready: float = False


class Pipes(ABC):
    """Starts one agent's processes, one at a time, and carries lines to and from them without ever blocking."""

    slowness = 1
    """So many real seconds count as one of the agent's."""
    kind: object = None
    """Pipes can take over from others of the same kind."""
    can_keep_template = False
    has_template = False
    needs_samples = True
    """Whether the next process may work out an equity for itself."""
    limit_passed = ""
    """That the last process was killed for."""

    def __init__(self, entry: AgentFiles) -> None:
        self._entry = entry
        modules = [file for file in entry.files if file.endswith(".py")]
        # Only the standard encoder takes a file name that is not valid Unicode.
        self.description = json.dumps([entry.main, modules, entry.encodings, entry.uses_numpy]).encode() + b"\n"
        """What its process is told to load."""
        self._answer = b""
        self._printed = 0
        self._keep: Callable[[bytes], object] = len

    def start(self, keep: Callable[[bytes], object]) -> None:
        """Start a fresh process, whose prints go to `keep`."""
        self._answer, self._keep = b"", keep
        self._start()

    def send(self, lines: bytes) -> None:
        self._printed = 0
        self._send(lines)

    def exchange(self, lines: bytes, usual: Container[bytes], seconds: float) -> bytes | None:
        """Send, and return the reply if it is a `usual` one and comes at once. Any other is left for `receive`."""
        self.send(lines)
        return None

    def receive(self, seconds: float) -> bytes | None:
        """The next answer, or None if `seconds` passed or something else came first."""
        if b"\n" not in self._answer:
            self._listen(seconds)
        line, end, rest = self._answer.partition(b"\n")
        if end:
            self._answer = rest
            return line
        if len(line) > limits.ANSWER_BYTES:
            raise Lost("sent nonsense in place of an answer")
        return None

    def _output(self, data: bytes) -> None:
        self._keep(data)
        self._printed += len(data)
        if self._printed > limits.OUTPUT_BYTES:
            raise Lost(f"flooded its output: over {limits.OUTPUT_BYTES // 1_000_000} MB in one turn")

    def prepare(self) -> None:  # noqa: B027 - optional
        """Begin what `start` would wait for, so that the agents of one table get ready together."""

    def take_over_from(self, other: Pipes) -> None:
        """Get from another agent's pipes whatever is costly to start, and safe to use again."""
        other.close()

    def keep_as_template(self) -> bool:
        """Ask the running process, which must have seen no card, to be the one that later ones are copies of."""
        return False

    def advice_on(self, message: str, trace: str) -> str:
        """What to add to an agent's error, where this way of running it may be the cause."""
        return note_on_error(message, trace)

    def usage(self) -> Usage | None:
        """None where the system does not tell."""
        return None

    def ask_where(self) -> bool:
        """Ask a process that is stuck to answer with the line that it is on. False if there is no way to."""
        return False

    @abstractmethod
    def end(self) -> int | None:
        """End the process, and return its exit status if that is known."""

    @abstractmethod
    def close(self) -> None:
        """Leave nothing running and nothing on disk."""

    @abstractmethod
    def _start(self) -> None: ...

    @abstractmethod
    def _send(self, lines: bytes) -> None: ...

    @abstractmethod
    def _listen(self, seconds: float) -> None: ...
