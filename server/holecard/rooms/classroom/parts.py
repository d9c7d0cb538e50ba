"""A class as it is stored: in parts, so that a hand-in writes no more in a large class. This is a stored format.

Nothing is marked as changed. Each change compares the parts with those last stored, and that is quick, because
whatever grows with the class is frozen, so what has not changed is the same object.

The parts are history items of one kind. One query reads them all, so they are of one moment. Until a class is first
opened, it is whole in its snapshot instead.
"""

import sys
from collections.abc import Iterator
from itertools import compress
from operator import is_not

from msgspec import Struct
from msgspec.json import encode
from msgspec.structs import asdict, replace

from holecard.rooms.classroom.options import Options
from holecard.rooms.classroom.records import AnyRoom
from holecard.rooms.classroom.saved import FinalGrading, QueuedRun, Saved, Student, Work
from holecard.rooms.classroom.terms import Terms
from holecard.rooms.store import PART, HistoryItem, StoreDamaged, decode_stored

_HEAD, _STUDENTS = 1, 2
_PER_ASSIGNMENT = 10**9
"""An assignment's `Bulk` has its number times this, and each of its works has that plus the author's number."""


class Bulk(Struct, frozen=True):
    """The fields of a `ClassAssignment` that may be large, and that no hand-in changes."""

    options: Options = Options()
    terms: Terms = Terms()
    queue: tuple[QueuedRun, ...] = ()
    grading: FinalGrading | None = None
    graded: FinalGrading | None = None


class Parts(Struct, frozen=True):
    """One moment of a class. Later changes to the class leave it alone."""

    head: bytes = b""
    """All the rest of `Saved`, encoded."""
    students: list[Student] | None = None
    bulk: dict[int, Bulk] = {}
    works: dict[int, dict[int, Work]] = {}
    """Both go by assignment."""
    in_snapshot: bool = False

    @classmethod
    def of(cls, saved: Saved) -> "Parts":
        every, blank = saved.assignments, asdict(Bulk())
        head = replace(saved, students=[], assignments=[replace(one, works={}, **blank) for one in every])
        bulk = {one.number: Bulk(**{field: getattr(one, field) for field in blank}) for one in every}
        return cls(encode(head), list(saved.students), bulk, {one.number: dict(one.works) for one in every})

    @classmethod
    def read(cls, room: AnyRoom, snapshot: bytes) -> "Parts":
        if snapshot != encode(None):
            return replace(cls.of(decode_stored(snapshot, Saved)), in_snapshot=True)
        bodies = {item.number: item.body for item in room.history(PART, 0, sys.maxsize)}
        try:
            head, students = bodies.pop(_HEAD), decode_stored(bodies.pop(_STUDENTS), list[Student])
            numbers = [one.number for one in decode_stored(head, Saved).assignments]
            bulk = {number: decode_stored(bodies[number * _PER_ASSIGNMENT], Bulk) for number in numbers}
            works: dict[int, dict[int, Work]] = {number: {} for number in numbers}
            for place, body in bodies.items():
                if author := place % _PER_ASSIGNMENT:
                    works[place // _PER_ASSIGNMENT][author] = decode_stored(body, Work)
        except KeyError as error:
            raise StoreDamaged(f"a part of a class is missing: {error}") from error
        return cls(head, students, bulk, works)

    def joined(self) -> Saved:
        saved = decode_stored(self.head, Saved)
        saved.students = list(self.students or ())
        saved.assignments = [
            replace(one, works=dict(self.works[one.number]), **asdict(self.bulk[one.number]))
            for one in saved.assignments
        ]
        return saved

    def items_since(self, old: "Parts") -> Iterator[HistoryItem]:
        """What must be stored to make these of the `old` ones."""
        old = Parts() if old.in_snapshot else old
        if self.head != old.head:
            yield HistoryItem(PART, _HEAD, self.head)
        if self.students != old.students:
            yield HistoryItem(PART, _STUDENTS, encode(self.students))
        for number, bulk in self.bulk.items():
            if bulk != old.bulk.get(number):
                yield HistoryItem(PART, number * _PER_ASSIGNMENT, encode(bulk))
        for number, author in self.works_since(old):
            yield HistoryItem(PART, number * _PER_ASSIGNMENT + author, encode(self.works[number][author]))

    def works_since(self, old: "Parts") -> Iterator[tuple[int, int]]:
        """The assignment and author of each that has changed. None is ever removed."""
        for number, works in self.works.items():
            if works != (before := old.works.get(number, {})):
                for author in compress(works, map(is_not, works.values(), map(before.get, works))):
                    yield number, author
