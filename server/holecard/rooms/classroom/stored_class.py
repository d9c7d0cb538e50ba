"""A class as a route sees it: who is asking, about which assignment, and what is stored of that."""

from collections.abc import Callable
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, TypeVar

from holecard.errors import HolecardError
from holecard.rooms.classroom import records
from holecard.rooms.classroom.saved import ClassAssignment, Saved, Student
from holecard.rooms.classroom.services import class_services
from holecard.rooms.classroom.terms import Author
from holecard.rooms.request import Request
from holecard.rooms.store import decode_stored

if TYPE_CHECKING:
    from holecard.rooms.classroom.table import ClassTable

T = TypeVar("T")

MOST_NUMBER = 1_000_000


@lru_cache(maxsize=4)
def read_class(snapshot: bytes) -> Saved:
    """Everyone fetches at once after a run, and they share this. So nobody may change it."""
    return decode_stored(snapshot, Saved)


class StoredClass:
    def __init__(self, request: Request, assignment: int | None = None) -> None:
        """Without a number, the assignment is the one that the query names."""
        self.request, self.room, self.runtime = request, request.room, request.registry.runtime
        self.saved = read_class(self.room.table)
        self.services = request.service(class_services)
        self._number = assignment

    @cached_property
    def assignment(self) -> ClassAssignment:
        return self.saved.assignment(self._number or self.request.query_int("assignment", 0, 1, MOST_NUMBER))

    @cached_property
    def authors(self) -> dict[int, Author]:
        """By student."""
        return self.saved.authors_by_student(self.assignment.terms)

    @property
    def from_staff(self) -> bool:
        member = self.request.member
        return member == self.room.owner or self.saved.assistant_of(member) is not None

    def sender(self) -> Student:
        if (student := self.saved.student_of(self.request.member)) is None:
            raise HolecardError("not_student", "Only a student can hand in. Use the token from their link.")
        return student

    @cached_property
    def student(self) -> Student:
        """Whose work is asked for: the sender's own. The teacher names a student with `?student=`."""
        own, named = self.saved.student_of(self.request.member), self.request.query_int("student", 0, 1, MOST_NUMBER)
        if named and self.from_staff:
            return self.saved.student(named)
        if own is None or named not in (0, own.number):
            raise HolecardError("not_student", "That is for the student whose work it is.")
        return own

    @property
    def author(self) -> Author:
        return self.authors[self.student.number]

    def change(self, action: Callable[["ClassTable", ClassAssignment], T]) -> T:
        number = self.assignment.number
        result: T = self.request.change(lambda table: table.change_assignment(number, lambda one: action(table, one)))
        return result

    def read(self, kind: str, number: int | None, form: type[T]) -> T | None:
        """For the kinds that `records.kind_in` takes."""
        return records.read_one(self.room.history, records.kind_in(self.assignment.number, kind), number, form)

    def read_all(self, kind: str, form: type[T]) -> list[T]:
        return records.read_all(self.room.history, kind, form, self.runtime)

    @cached_property
    def run_grades(self) -> records.Grades | None:
        """Of the last run."""
        return self.read(records.GRADES, self.assignment.ladder, records.Grades)
