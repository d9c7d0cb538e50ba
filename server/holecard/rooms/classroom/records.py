"""What a class keeps in its room's history, beside the files. These are stored formats."""

import zlib
from typing import Any, Generic, NamedTuple, TypeVar

import msgspec
from msgspec import Raw, Struct

from holecard.grading.assignment import Assignment, OwnOpponent, Points
from holecard.grading.flags.flag import Flags
from holecard.grading.results import GoalResult
from holecard.rooms.runtime import Runtime
from holecard.rooms.saved_room import SavedRoom
from holecard.rooms.store import HistoryItem, StoreDamaged, decode_stored
from holecard.rooms.table import RoomApi

T = TypeVar("T")
AnyRoom = RoomApi | SavedRoom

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
    seed: int | None = None
    """Of a final grade, where it is not the assignment's first. No student may see it."""
    replays: int = 0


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


class Series(NamedTuple, Generic[T]):
    """The records of one kind, by number. Each is JSON, and a long one is compressed."""

    kind: str
    form: type[T]

    def item(self, number: int, record: T) -> HistoryItem:
        text = msgspec.json.encode(record)
        return HistoryItem(self.kind, number, zlib.compress(text, 3) if len(text) > _PLAIN_BYTES else text)

    def add(self, room: RoomApi, number: int, record: T) -> None:
        room.add_history(self.kind, number, self.item(number, record).body)

    def get(self, room: AnyRoom, number: int | None) -> T | None:
        return self.decode(body) if (body := read_body(room, self.kind, number)) else None

    def require(self, room: AnyRoom, number: int) -> T:
        if (found := self.get(room, number)) is None:
            raise StoreDamaged(f"the record {self.kind} {number} is missing")
        return found

    def all(self, room: AnyRoom, runtime: Runtime) -> list[T]:
        """It lets other rooms run now and then, so it is not for use in a change."""
        found: list[T] = []
        after = 0
        while True:
            items = room.history(self.kind, after, _READ_AT_ONCE)
            found += [self.decode(item.body) for item in items]
            if len(items) < _READ_AT_ONCE:
                return found
            after = items[-1].number
            runtime.sleep(0)

    def decode(self, body: bytes) -> T:
        try:
            return decode_stored(body if body.startswith(b"{") else zlib.decompress(body), self.form)
        except zlib.error as error:
            raise StoreDamaged(f"a stored record cannot be read: {error}") from error


class AssignmentRecords:
    def __init__(self, assignment: int) -> None:
        self._assignment, suffix = assignment, "" if assignment == 1 else f"/{assignment}"
        self.editions = Series(f"edition/{assignment}", Assignment)
        self.runs, self.grades = Series(f"run{suffix}", Run), Series(f"grades{suffix}", Grades)
        # These go by the author's number, the student's, and 1, so only the latest is kept.
        self.feedback = Series(f"feedback{suffix}", Feedback)
        self.by_hand = Series(f"by-hand{suffix}", ByHand)
        self.flags = Series(f"flags{suffix}", Flagged)

    def final(self, grading: int) -> Series[Graded]:
        """By author."""
        return Series(f"final/{self._assignment}/{grading}", Graded)


class WorkRecords:
    """One author's, in one assignment. Placings go by run, and practice by version."""

    def __init__(self, assignment: int, author: int) -> None:
        self.key = str(author) if assignment == 1 else f"{assignment}.{author}"
        self.versions = Series(f"version/{self.key}", Version)
        self.placings = Series(f"place/{self.key}", Placing)
        self.practice = Series(f"practice/{self.key}", Graded)
        self.reports = f"report/{self.key}"
        """Each of this kind is the file itself."""


def opponent(digest: str) -> Series[OwnOpponent]:
    return Series(f"opponent/{digest}", OwnOpponent)


def played(key: str) -> Series[GoalResult]:
    """The one result with this `result_key`."""
    return Series(f"played/{key}", GoalResult)


def read_body(room: AnyRoom, kind: str, number: int | None) -> bytes | None:
    found = room.history(kind, number - 1, 1) if number else []
    return found[0].body if found and found[0].number == number else None
