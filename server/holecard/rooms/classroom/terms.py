"""Who hands in together, by when, and which version counts. These are stored formats."""

import math
from collections.abc import Mapping, Sequence
from functools import cached_property

from msgspec import Struct

from holecard.grading.assignment import Points
from holecard.rooms.classroom.records import Version

_DAY = 24 * 3600


class Author(Struct, frozen=True):
    """A student, or a team."""

    number: int
    """The student under whose number the hand-ins are kept. A team keeps them if that student leaves the class."""
    alias: str
    students: tuple[int, ...]


class Terms(Struct, frozen=True, dict=True):
    """All that a teacher sets and a grade depends on. A final grading keeps its own."""

    edition: int = 0
    """Of the assignment, when its game or goals last changed. 0 while it has no goals."""
    deadline_at: float | None = None
    late_penalty: float | None = None
    extensions: Mapping[int, float] = {}
    """By student."""
    teams: tuple[Author, ...] = ()

    @cached_property
    def team_of(self) -> dict[int, Author]:
        """By student."""
        return {student: team for team in self.teams for student in team.students}

    def deadline(self, author: Author) -> float | None:
        if self.deadline_at is None:
            return None
        return max(self.deadline_at, *(self.extensions.get(student, 0) for student in author.students))

    def days_late(self, author: Author, time: float | None) -> int:
        """A day counts once it has begun."""
        deadline = self.deadline(author)
        return 0 if time is None or deadline is None else max(0, math.ceil((time - deadline) / _DAY))

    def allowed(self, author: Author, versions: Sequence[Version]) -> list[Version]:
        """Those that may count."""
        return [one for one in versions if self.late_penalty is not None or not self.days_late(author, one.time)]

    def counted(self, author: Author, versions: Sequence[Version]) -> Version | None:
        """Of those that may count, the last that passed its check, or else the last."""
        return max(self.allowed(author, versions), key=lambda one: (one.works, one.version), default=None)

    def penalty(self, earned: Points, days_late: int) -> Points:
        return round(earned * min(100, days_late * (self.late_penalty or 0)) / 100, 2) or 0
