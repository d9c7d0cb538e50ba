"""What a class keeps in its room's history, beside the files. These are stored formats."""

import zlib
from collections.abc import Callable
from typing import Any, TypeVar

import msgspec
from msgspec import Raw, Struct

from holecard.grading.assignment import Points
from holecard.grading.flags.flag import Flags
from holecard.grading.results import GoalResult
from holecard.rooms.runtime import Runtime
from holecard.rooms.store import HistoryItem, StoreDamaged, decode_stored

T = TypeVar("T")
ReadHistory = Callable[[str, int, int], list[HistoryItem]]

CHECKING, OK, FAILED, UNCHECKED = "checking", "ok", "failed", "unchecked"
RUNS, GRADES = "run", "grades"
"""These go by the run's number. They and the next three are for `kind_in`."""
FEEDBACK, BY_HAND, FLAGS = "feedback", "by-hand", "flags"
"""These go by the author's number, the student's, and 1, so only the latest is kept."""
_PLAIN_BYTES = 500
_READ_AT_ONCE = 25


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
    by: int | None = None
    """The student who sent it, if that is not the one under whose number it is kept."""

    @property
    def works(self) -> bool:
        return bool(self.check and self.check.ok)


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
    """Both go by author. A row holds the gradebook's columns for the result."""
    built_in: list[dict[str, Any]] = []
    seed: str = ""
    turn_ms: dict[int, float] = {}
    """By author, how long its agent took for a turn."""
    flags: Flags = {}
    """As `Flagged.flags`: pairs that passed chips."""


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
    standing: dict[str, Any] | None = None
    """The whole of it, where the run's record has only what the ladder shows."""


class Graded(Struct, omit_defaults=True):
    """One version on an edition's goals. In a final grading it may say that there was none to grade."""

    edition: int
    version: Version | None = None
    results: list[GoalResult] = []
    reason: str | None = None
    """Why there are no results."""
    unfinished: bool = False
    """The fault was the server's, so this is no grade."""


class ByHand(Struct):
    points: Points | None
    """None once they are taken back."""
    note: str
    by: str
    time: float


class Flagged(Struct):
    flags: Flags
    versions: dict[str, int]
    """Both go by alias, and the flags name agents by theirs."""


def work_key(assignment: int, author: int) -> str:
    """The first assignment's records have the shortest names."""
    return str(author) if assignment == 1 else f"{assignment}.{author}"


def kind_in(assignment: int, kind: str) -> str:
    return kind if assignment == 1 else f"{kind}/{assignment}"


def versions_of(assignment: int, author: int) -> str:
    return f"version/{work_key(assignment, author)}"


def placings_of(assignment: int, author: int) -> str:
    return f"place/{work_key(assignment, author)}"


def practice_of(assignment: int, author: int) -> str:
    """By version."""
    return f"practice/{work_key(assignment, author)}"


def reports_of(assignment: int, author: int) -> str:
    """Each is the file itself."""
    return f"report/{work_key(assignment, author)}"


def final_grades(assignment: int, grading: int) -> str:
    """By author."""
    return f"final/{assignment}/{grading}"


def editions_of(assignment: int) -> str:
    return f"edition/{assignment}"


def opponent(digest: str) -> str:
    return f"opponent/{digest}"


def played(key: str) -> str:
    """The one `GoalResult` with this `result_key`."""
    return f"played/{key}"


def encode(item: Struct) -> bytes:
    """JSON, and a long one is compressed."""
    text = msgspec.json.encode(item)
    return zlib.compress(text, 3) if len(text) > _PLAIN_BYTES else text


def decode(body: bytes, form: type[T]) -> T:
    try:
        return decode_stored(body if body.startswith(b"{") else zlib.decompress(body), form)
    except zlib.error as error:
        raise StoreDamaged(f"a stored record cannot be read: {error}") from error


def read_body(history: ReadHistory, kind: str, number: int | None) -> bytes | None:
    found = history(kind, number - 1, 1) if number else []
    return found[0].body if found and found[0].number == number else None


def read_one(history: ReadHistory, kind: str, number: int | None, form: type[T]) -> T | None:
    return decode(body, form) if (body := read_body(history, kind, number)) else None


def require(history: ReadHistory, kind: str, number: int, form: type[T]) -> T:
    if (found := read_one(history, kind, number, form)) is None:
        raise StoreDamaged(f"the record {kind} {number} is missing")
    return found


def read_all(history: ReadHistory, kind: str, form: type[T], runtime: Runtime) -> list[T]:
    """It lets other rooms run now and then, so it is not for use in a change."""
    found: list[T] = []
    after = 0
    while items := history(kind, after, _READ_AT_ONCE):
        found += [decode(item.body, form) for item in items]
        if len(items) < _READ_AT_ONCE:
            break
        after = items[-1].number
        runtime.sleep(0)
    return found
