"""What an agent printed and did wrong, kept for its author."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from holecard.text import counted, file_names, printable_lines

_HEAD_BYTES = 32_000
_TAIL_BYTES = 16_000
_MOST_NOTES = 10


class Note(NamedTuple):
    when: str
    message: str
    trace: str = ""


@dataclass
class AgentLog:
    """It keeps the first of each kind of fault, and the start and the end of the prints, so it never grows large."""

    name: str
    retired: str | None = None
    faults: int = 0
    notes: list[Note] = field(default_factory=list)
    head: bytes = b""
    tail: bytes = b""
    printed: int = 0

    @property
    def first_fault(self) -> str | None:
        return self.notes[0].message if self.notes else None

    def keep(self, data: bytes) -> None:
        self.printed += len(data)
        room = _HEAD_BYTES - len(self.head)
        self.head += data[:room]
        self.tail = (self.tail + data[room:])[-_TAIL_BYTES:]

    def note(self, note: Note) -> None:
        self.faults += 1
        self._remember(note)

    def _remember(self, note: Note) -> None:
        if len(self.notes) < _MOST_NOTES and all(note.message != other.message for other in self.notes):
            self.notes.append(note)

    def add(self, later: AgentLog) -> None:
        self.retired = self.retired or later.retired
        self.faults += later.faults
        for note in later.notes:
            self._remember(note)
        self.keep(later.head + later.tail)
        self.printed += later.printed - len(later.head) - len(later.tail)

    def prints(self) -> str:
        dropped = self.printed - len(self.head) - len(self.tail)
        gap = f"\n[{counted(dropped, 'byte')} left out]\n" if dropped else ""
        return (self.head + gap.encode() + self.tail).decode(errors="replace")

    def text(self) -> str:
        parts = [f"Retired: {self.retired}\n"] if self.retired else []
        if self.faults:
            parts.append(f"{counted(self.faults, 'fault')}. The first of each kind:\n")
            parts += [f"[{note.when}] {note.message}\n{note.trace}" for note in self.notes]
        if self.printed:
            parts.append(f"Prints:\n{self.prints()}")
        return "\n".join(parts)


def save_agent_logs(agent_logs: Iterable[AgentLog], folder: Path) -> list[Path]:
    """Write logs/<name>.log for each agent that printed or failed, and remove that of each one that did not."""
    saved, agent_logs = [], list(agent_logs)
    for agent_log, stem in zip(agent_logs, file_names(one.name for one in agent_logs), strict=True):
        path = folder / "logs" / f"{stem}.log"
        if text := agent_log.text():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(printable_lines(text), encoding="utf-8")
            saved.append(path)
        else:
            path.unlink(missing_ok=True)
    return saved
