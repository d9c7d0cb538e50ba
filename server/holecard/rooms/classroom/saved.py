"""A class's state, which `parts.py` stores. This is a stored format: only add fields, with defaults.

Files, versions and results are records apart, so it does not grow as students hand in again. A frozen struct may hold
nothing that can change, since only its replacement is stored.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from operator import attrgetter
from typing import Any, TypeVar

from msgspec import Struct, field
from msgspec.structs import replace

from holecard.errors import HolecardError
from holecard.grading.assignment import Points
from holecard.league.students.roster import RosterRow
from holecard.poker.agents import BY_NAME
from holecard.poker.tournament.seating import numbered
from holecard.rooms.classroom.options import Options
from holecard.rooms.classroom.records import AssignmentRecords, WorkRecords
from holecard.rooms.classroom.terms import Author, Terms

T = TypeVar("T")


class Student(Struct, frozen=True, omit_defaults=True, gc=False):
    number: int
    member: str
    name: str
    alias: str
    ids: tuple[str, ...] = ()
    logins: tuple[str, ...] = ()
    link_salt: str = ""
    cells: tuple[tuple[str, str], ...] = ()
    """As `RosterRow.cells`."""
    system: str = ""
    """The course system that the `cells` came from."""

    def row(self) -> RosterRow:
        return RosterRow(self.name, self.ids, self.logins, self.cells)

    def alone(self) -> Author:
        return Author(self.number, self.alias, (self.number,))

    def author(self, terms: Terms) -> Author:
        return terms.team_of.get(self.number) or self.alone()


class Assistant(Struct, frozen=True):
    number: int
    member: str
    name: str
    link_salt: str = ""
    link_key: bytes = b""
    """As `Saved.link_key`, masked with this assistant's token."""


class Report(Struct, frozen=True):
    number: int
    name: str
    time: float
    size: int


class Work(Struct, frozen=True, omit_defaults=True, gc=False):
    """What one author has handed in for one assignment."""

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
    earlier_game: int = 0
    """The versions up to this one had been checked when the game last changed."""
    lost_checks: int = 0
    """How many checks in a row the server could not finish."""
    hand_in_key: str | None = None
    """As `Version.key`, for the latest version."""
    practice_due: bool = False
    """`counted` may be out of date, or it or `working` may lack its practice grading."""
    replay_at: float | None = None
    """When to play again those practice goals that a busy machine may have spoiled."""
    counted: int = 0
    """The version that a final grading would take, or 0."""
    report: Report | None = None
    """The latest."""
    revision: int = 0
    """It goes up whenever what its students can fetch would change."""

    @property
    def next_check(self) -> int:
        """The version to check next, or 0."""
        return self.checked + 1 if self.checked < self.versions else self.recheck

    @property
    def is_waiting(self) -> bool:
        return bool(self.next_check or self.practice_due or self.replay_at)

    def waits_for(self, version: int) -> bool:
        return version > self.checked or version == self.recheck

    def has_old_check(self, version: int) -> bool:
        """Whether its check may be for an earlier game."""
        return version <= min(self.earlier_game, max(self.working - 1, self.recheck))


class QueuedRun(Struct, frozen=True):
    number: int
    queued_at: float
    seed: str
    options: Options
    versions: Mapping[int, int]
    """By author, how many versions there were when it was queued. The run waits for their checks."""
    entries: Mapping[int, int] | None = None
    """By author, the version that plays. It is fixed as the run starts, so a restart plays the same league."""


class FinalGrading(Struct, frozen=True):
    number: int
    time: float
    """Later hand-ins are not in it."""
    terms: Terms
    total: int
    waiting: tuple[Author, ...]


class ClassAssignment(Struct, dict=True):
    """An assignment as a class has set it. Its text and goals are in the history."""

    number: int = 1
    title: str = "Assignment 1"
    edition: int = 0
    """The latest in the history, or 0 if it has only a ladder."""
    points_possible: Points = 0
    options: Options = field(default_factory=Options)
    terms: Terms = field(default_factory=Terms)
    works: dict[int, Work] = {}
    """By author."""
    handed_in: int = 0
    """How many students have, alone or in a team."""
    queue: tuple[QueuedRun, ...] = ()
    runs_made: int = 0
    ladder: int | None = None
    """The last run that finished."""
    run_error: str | None = None
    next_run_at: float | None = None
    changed_since_run: bool = False
    finals: dict[str, str] = {}
    """The code of the latest live final, by its game."""
    seed: int | None = None
    """Of every final grading, so that grading again changes nobody's luck."""
    later_seeds: list[tuple[float, int]] = []
    """Each is for the files handed in after its time, whose authors may have seen deals of the seeds before."""
    gradings_made: int = 0
    grading: FinalGrading | None = None
    """The one that is under way."""
    graded: FinalGrading | None = None
    """The last that finished."""
    grading_error: str | None = None
    problem: str | None = None
    """For the teacher alone: why one of their own opponents cannot play."""
    flags_due: int = 0
    """How many changes the stored flags have not seen."""

    @property
    def records(self) -> AssignmentRecords:
        return AssignmentRecords(self.number)

    def records_of(self, author: Author) -> WorkRecords:
        return WorkRecords(self.number, author.number)

    def seed_for(self, handed_in_at: float) -> int:
        assert self.seed is not None
        return next((seed for since, seed in reversed(self.later_seeds) if since < handed_in_at), self.seed)

    def work(self, author: Author) -> Work:
        """An author without one gets an empty one, which is not kept."""
        return self.works.get(author.number) or Work()

    def change_work(self, author: Author, **fields: object) -> None:
        work = self.work(author)
        self.works[author.number] = replace(work, revision=work.revision + 1, **fields)
        self._maybe_waiting.add(author.number)

    def ask_for_practice(self, author: Author) -> None:
        self.change_work(author, practice_due=bool(self.edition and self.work(author).versions))

    def check_all_again(self, now: float) -> None:
        for number, work in self.works.items():
            again = replace(work, recheck=work.checked, earlier_game=work.checked)
            self.works[number] = replace(again, working=0, lost_checks=0, waiting_since=now)
        self._maybe_waiting.update(self.works)

    def waiting_works(self) -> dict[int, Work]:
        """Those that a worker has something to do for. Each change asks many times, so it looks at no others."""
        waiting = {number: work for number in self._maybe_waiting if (work := self.works[number]).is_waiting}
        self._maybe_waiting.intersection_update(waiting)
        return waiting

    @cached_property
    def _maybe_waiting(self) -> set[int]:
        return set(self.works)


class Saved(Struct, dict=True):
    assignments: list[ClassAssignment] = field(default_factory=lambda: [ClassAssignment()])
    assignments_made: int = 1
    students: list[Student] = []
    """In the order of their numbers."""
    students_made: int = 0
    assistants: list[Assistant] = []
    assistants_made: int = 0
    revision: int = 0
    """It goes up whenever one of the teacher's lists would change."""
    link_key: bytes = bytes(32)
    """Masked with the teacher's token. See `links.py`."""
    roster_system: str = ""
    """That of the latest roster from a course system."""

    @cached_property
    def made(self) -> dict[object, tuple[object, Any]]:
        """What `once` has kept. Copies of one class may share it."""
        return {}

    def once(self, key: object, inputs: object, make: Callable[[], T]) -> T:
        """For what grows with the class. It is made again only when its `inputs` differ, and nobody may change it."""
        if (kept := self.made.get(key)) is None or kept[0] != inputs:
            kept = self.made[key] = inputs, make()
        found: T = kept[1]
        return found

    def find(self, number: int) -> ClassAssignment | None:
        return next((one for one in self.assignments if one.number == number), None)

    def assignment(self, number: int | None) -> ClassAssignment:
        """Without a number, the first."""
        if (found := self.find(number) if number else self.assignments[0]) is None:
            raise HolecardError("unknown_assignment", f"This class has no assignment {number}.")
        return found

    def find_student(self, number: int) -> Student | None:
        at = bisect_left(self.students, number, key=attrgetter("number"))
        return next((student for student in self.students[at : at + 1] if student.number == number), None)

    def student(self, number: int) -> Student:
        if (found := self.find_student(number)) is None:
            raise HolecardError("unknown_student", f"This class has no student {number}.")
        return found

    def student_of(self, member: str | None) -> Student | None:
        by_member = self.once("by member", [*self.students], lambda: {one.member: one for one in self.students})
        return by_member.get(member or "")

    def put_students(self, students: Iterable[Student]) -> None:
        """Each is new, or takes the place of the one with its number."""
        self.students = list({one.number: one for one in (*self.students, *students)}.values())

    def members(self) -> frozenset[str]:
        """The students and assistants."""
        people: list[Student | Assistant] = [*self.students, *self.assistants]
        return self.once("members", people, lambda: frozenset(one.member for one in people))

    def assistant_of(self, member: str | None) -> Assistant | None:
        return next((one for one in self.assistants if one.member == member), None)

    def names_in(self, author: Author) -> list[str]:
        """Of its students who are still in the class."""
        return [student.name for student in map(self.find_student, author.students) if student]

    def authors(self, terms: Terms) -> dict[int, Author]:
        """By their numbers."""
        return {author.number: author for author in (student.author(terms) for student in self.students)}

    def find_author(self, terms: Terms, number: int) -> Author | None:
        """None if those hand-ins are nobody's now: their student has left, or is in a team that keeps another's."""
        if student := self.find_student(number):
            return author if (author := student.author(terms)).number == number else None
        return next((team for team in terms.teams if team.number == number), None)

    def author_names(self, terms: Terms) -> dict[Author, str]:
        names = {student.author(terms): student.name for student in self.students}
        return names | {team: " and ".join(self.names_in(team)) for team in terms.teams if team in names}

    def shown_names(self, assignment: ClassAssignment) -> dict[str, str]:
        """Agents always play under aliases. These are the names that take their place if aliases are off."""

        def make() -> dict[str, str]:
            real = self.author_names(assignment.terms)
            names = numbered([*BY_NAME, *real.values()], str.casefold)[len(BY_NAME) :]
            return {author.alias: name for author, name in zip(real, names, strict=True)}

        if assignment.options.aliases:
            return {}
        return self.once(("shown names", assignment.number), [assignment.terms, *self.students], make)
