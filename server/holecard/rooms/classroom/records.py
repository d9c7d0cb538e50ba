"""What a class keeps in its room's history, beside the files. These are stored formats."""

from collections.abc import Callable
from typing import Any, TypeVar

import msgspec
from msgspec import Raw, Struct

from holecard.rooms.store import HistoryItem, decode_stored

T = TypeVar("T")
ReadHistory = Callable[[str, int, int], list[HistoryItem]]

CHECKING, OK, FAILED, UNCHECKED = "checking", "ok", "failed", "unchecked"
RUNS, GRADES, FEEDBACK = "run", "grades", "feedback"
"""The first two go by the run's number. The last goes by the student's, so only the latest is kept."""


class Check(Struct):
    ok: bool
    reason: str | None = None
    details: list[str] = []
    notes: list[str] = []
    prints: list[str] = []


class Version(Struct):
    version: int
    time: float
    name: str
    size: int
    sha256: str
    check: Check | None = None
    key: str | None = None
    """Its sender's name for it, by which they can find it if the answer is lost."""


class Run(Struct):
    """What everyone in the room may know of a finished run."""

    run: int
    time: float
    variant: str | dict[str, Any]
    games: int
    standings: list[dict[str, Any]]


class Grades(Struct):
    """What only the teacher may know of it."""

    holecard_version: str
    entries: dict[int, int]
    rows: dict[int, dict[str, Any]]
    """Both go by student. A row holds the gradebook's columns for the result."""
    built_in: list[dict[str, Any]] = []
    seed: str = ""


class Placing(Struct):
    """One student's result in one run."""

    run: int
    time: float
    version: int
    rank: int
    of: int
    skill: float
    skill_interval: tuple[float, float]


class LostGame(Struct):
    number: int
    lost: int
    line: Raw
    """As in hands.jsonl. It holds everyone's cards, so it never leaves the server."""


class Feedback(Struct):
    """For one student alone, from their latest run."""

    run: int
    version: int
    reason: str | None
    """Why it did not play."""
    log: str
    losses: list[LostGame]


def versions_of(student: int) -> str:
    return f"version/{student}"


def placings_of(student: int) -> str:
    return f"place/{student}"


def encode(item: Struct) -> bytes:
    return msgspec.json.encode(item)


def read_one(history: ReadHistory, kind: str, number: int | None, form: type[T]) -> T | None:
    found = history(kind, number - 1, 1) if number else []
    return decode_stored(found[0].body, form) if found and found[0].number == number else None


def read_all(history: ReadHistory, kind: str, form: type[T]) -> list[T]:
    return [decode_stored(item.body, form) for item in history(kind, 0, 1_000_000)]
