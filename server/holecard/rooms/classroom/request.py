"""A request to a class: who may make it, which assignment and student it is about, and what is stored of those."""

from collections.abc import Callable
from dataclasses import fields, replace
from functools import cached_property, partial
from typing import Any, TypeVar

from holecard.errors import HolecardError
from holecard.rooms.classroom.links import why_refused
from holecard.rooms.classroom.records import Grades
from holecard.rooms.classroom.saved import ClassAssignment, Student
from holecard.rooms.classroom.services import class_services
from holecard.rooms.classroom.stored_class import stored_class
from holecard.rooms.classroom.table import ClassTable
from holecard.rooms.classroom.terms import Author
from holecard.rooms.errors import only_teacher
from holecard.rooms.request import Request, viewer
from holecard.rooms.route import Route

T = TypeVar("T")

MOST_NUMBER = 1_000_000


class ClassRequest(Request):
    def __init__(self, request: Request) -> None:
        super().__init__(*(getattr(request, field.name) for field in fields(request)))
        self.room, self.runtime, self.services = request.room, self.registry.runtime, self.service(class_services)
        self.saved = stored_class(request)

    def number(self, name: str, default: int = 0) -> int:
        return self.query_int(name, default, 1, MOST_NUMBER)

    def flag(self, name: str) -> bool:
        return bool(self.query_int(name, 0, 0, 1))

    @cached_property
    def assignment(self) -> ClassAssignment:
        return self.saved.assignment(self.number("assignment"))

    @property
    def from_staff(self) -> bool:
        return self.member == self.room.owner or self.saved.assistant_of(self.member) is not None

    def sender(self) -> Student:
        if (student := self.saved.student_of(self.member)) is None:
            raise HolecardError("not_student", "Only a student can hand in. Use the token from their link.")
        return student

    @cached_property
    def student(self) -> Student:
        """Whose work is asked for: the sender's own. The teacher names a student with `?student=`."""
        own, named = self.saved.student_of(self.member), self.number("student")
        if named and self.from_staff:
            return self.saved.student(named)
        if own is None or named not in (0, own.number):
            raise HolecardError("not_student", "That is for the student whose work it is.")
        return own

    @property
    def author(self) -> Author:
        return self.student.author(self.assignment.terms)

    def once(self, what: str, inputs: object, make: Callable[[], T]) -> T:
        """As `Saved.once`, for the assignment."""
        return self.saved.once((what, self.assignment.number), inputs, make)

    @property
    def run_grades(self) -> Grades | None:
        """Of the last run."""
        run = self.assignment.ladder
        return self.once("grades", run, lambda: self.assignment.records.grades.get(self.room, run))

    @cached_property
    def shown_names(self) -> dict[str, str]:
        return self.saved.shown_names(self.assignment)

    def shown_name(self, alias: str) -> str:
        return self.shown_names.get(alias, alias)

    def offload(self, call: Callable[..., T], *arguments: Any) -> T:
        return self.runtime.offload(partial(call, *arguments))

    def for_each_student(self, make: Callable[[Student], T], only: list[Student] | None = None) -> list[T]:
        """Other rooms run after each."""
        return list(self.services.poker.paced(map(make, self.saved.students if only is None else only)))

    def change(self, action: Callable[[ClassTable], T]) -> T:
        def noted(table: ClassTable) -> T:
            result = action(table)
            table.note_change()
            return result

        return super().change(noted)

    def change_assignment(self, action: Callable[[ClassTable, ClassAssignment], T]) -> T:
        return self.change(lambda table: action(table, table.saved.assignment(self.assignment.number)))


def with_class_request(route: Route) -> Route:
    """A class's roles and handlers take a `ClassRequest`."""

    def handler(request: Request, **variables: object) -> object:
        return route.handler(ClassRequest(request), **variables)

    return replace(route, handler=handler, role=lambda request: route.role and route.role(ClassRequest(request)))


def anyone(request: ClassRequest) -> None:
    """A token is not needed, but a wrong one is refused, so that its holder finds out."""
    (viewer if request.token is None else member)(request)


def member(request: ClassRequest) -> None:
    if request.token is None:
        raise HolecardError("token_required", "Send the token from your link, as a Bearer token.")
    if request.member is None:
        raise HolecardError("wrong_token", why_refused(request.room.code, request.saved, request.token))


def staff(request: ClassRequest) -> None:
    """The teacher, or an assistant."""
    member(request)
    if not request.from_staff:
        raise only_teacher()


def teacher(request: ClassRequest) -> None:
    member(request)
    if request.member != request.room.owner:
        raise only_teacher()
