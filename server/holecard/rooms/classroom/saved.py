"""A class's snapshot. This is a stored format: only add fields, with defaults.

Files, versions and results are in the room's history, so the snapshot grows with the students and not with the term.
"""

from msgspec import Struct, field

from holecard.errors import HolecardError
from holecard.league.students.roster import RosterRow
from holecard.poker.agents import BY_NAME
from holecard.poker.tournament.seating import numbered
from holecard.rooms.classroom.options import Options


class Student(Struct, omit_defaults=True):
    number: int
    member: str
    name: str
    alias: str
    ids: tuple[str, ...] = ()
    logins: tuple[str, ...] = ()
    versions: int = 0
    checked: int = 0
    """Versions are checked in order, so those above this one are waiting."""
    working: int = 0
    """The latest version that passed its check, or 0."""
    waiting_since: float = 0
    stored_bytes: int = 0
    handed_in_at: float | None = None
    recheck: int = 0
    """A version that must be checked again, or 0. If it fails, so must the one before, down to one that works."""
    lost_checks: int = 0
    """How many checks in a row the server could not finish."""
    hand_in_key: str | None = None
    """As `Version.key`, for the latest version."""
    link_salt: str = ""
    cells: tuple[tuple[str, str], ...] = ()
    """As `RosterRow.cells`."""

    @property
    def next_check(self) -> int:
        """The version to check next, or 0."""
        return self.checked + 1 if self.checked < self.versions else self.recheck

    def waits_for(self, version: int) -> bool:
        return version > self.checked or version == self.recheck

    def row(self) -> RosterRow:
        return RosterRow(self.name, self.ids, self.logins, self.cells)


class QueuedRun(Struct):
    number: int
    queued_at: float
    seed: str
    options: Options
    versions: dict[int, int]
    """By student, how many versions there were when it was queued. The run waits for their checks."""
    entries: dict[int, int] | None = None
    """By student, the version that plays. It is fixed as the run starts, so a restart plays the same league."""


class Saved(Struct):
    options: Options = field(default_factory=Options)
    deadline_at: float | None = None
    students: list[Student] = []
    students_made: int = 0
    queue: list[QueuedRun] = []
    runs_made: int = 0
    ladder: int | None = None
    """The last run that finished."""
    run_error: str | None = None
    next_run_at: float | None = None
    changed_since_run: bool = False
    finals: dict[str, str] = {}
    """The code of the latest live final, by its game."""
    revision: int = 0
    """It goes up whenever the teacher's list of students would change."""
    link_key: bytes = bytes(32)
    """Masked with the teacher's token. See `links.py`."""
    roster_system: str = ""
    """The course system that the students' `cells` came from."""

    def student(self, number: int) -> Student:
        found = next((student for student in self.students if student.number == number), None)
        if found is None:
            raise HolecardError("unknown_student", f"This class has no student {number}.")
        return found

    def student_of(self, member: str | None) -> Student | None:
        return next((student for student in self.students if student.member == member), None)

    def is_late(self, time: float | None) -> bool:
        return time is not None and self.deadline_at is not None and time > self.deadline_at

    def shown_names(self) -> dict[str, str]:
        """Agents always play under aliases. These are the names that take their place if aliases are off."""
        if self.options.aliases:
            return {}
        names = numbered([*BY_NAME, *(student.name for student in self.students)], str.casefold)[len(BY_NAME) :]
        return {student.alias: name for student, name in zip(self.students, names, strict=True)}
