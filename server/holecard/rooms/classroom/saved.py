"""A class's snapshot. This is a stored format: only add fields, with defaults.

Files, versions and results are in the room's history, so the snapshot grows with the students and not with the term.
"""

from msgspec import Struct, field

from holecard.errors import HolecardError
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
    late: bool = False
    """As `Version.late`, for the latest version."""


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

    def student(self, number: int) -> Student:
        found = next((student for student in self.students if student.number == number), None)
        if found is None:
            raise HolecardError("unknown_student", f"This class has no student {number}.")
        return found

    def student_of(self, member: str | None) -> Student | None:
        return next((student for student in self.students if student.member == member), None)

    def is_late(self, marked: bool, time: float | None) -> bool:
        """A later deadline forgives what was late. An earlier one makes nothing late that was on time."""
        return marked and time is not None and self.deadline_at is not None and time > self.deadline_at

    def shown_names(self) -> dict[str, str]:
        """Agents always play under aliases. These are the names that take their place if aliases are off."""
        if self.options.aliases:
            return {}
        names = numbered([*BY_NAME, *(student.name for student in self.students)], str.casefold)[len(BY_NAME) :]
        return {student.alias: name for student, name in zip(self.students, names, strict=True)}
