"""The routes for grading, for grades and flags, and for the files that take grades elsewhere."""

from functools import partial
from typing import Annotated

from msgspec import Meta, Struct

from holecard.errors import HolecardError
from holecard.grading.exports import Column, Row, grades_csv, system_csv
from holecard.grading.pages import feedback_html
from holecard.rooms.access.names import clean_text
from holecard.rooms.classroom import records
from holecard.rooms.classroom.grades import ClassGrades, StudentGrade
from holecard.rooms.classroom.roles import member, staff
from holecard.rooms.classroom.saved import ClassAssignment, Student
from holecard.rooms.classroom.stored_class import MOST_NUMBER, StoredClass
from holecard.rooms.classroom.table import ClassTable
from holecard.rooms.request import Request
from holecard.rooms.route import Routes

routes = Routes(staff)

_NOTE_LENGTH = 1_000


class _Points(Struct):
    student: int
    points: Annotated[int, Meta(ge=0, le=100_000)] | Annotated[float, Meta(ge=0, le=100_000)] | None
    note: str = ""
    alone: bool = False


@routes.post("grades")
def start_final_grading(request: Request) -> object:
    StoredClass(request).change(lambda table, assignment: table.gradings.start_final(assignment))
    return {}


@routes.get("grades", member)
def show_grades(request: Request) -> object:
    grades = ClassGrades(request)
    if grades.from_staff and "student" not in request.query:
        return grades.for_teacher()
    grade = grades.of(grades.student)
    return grade.to_dict() | grades.circumstances(grade)


@routes.get("feedback", member)
def feedback(request: Request) -> object:
    grades = ClassGrades(request)
    grade = _asked_for(grades)
    return grade.in_detail() | grades.circumstances(grade)


@routes.get("feedback.html", member)
def feedback_page(request: Request) -> object:
    grade = _asked_for(ClassGrades(request))
    page = request.registry.runtime.offload(partial(feedback_html, grade.edition, grade.grade, grade.lead))
    return request.download("feedback.html", "text/html", page.encode())


@routes.post("points")
def set_points(request: Request) -> object:
    def change(table: ClassTable, assignment: ClassAssignment) -> None:
        authors = table.saved.authors_by_student(assignment.terms)
        for student in authors.keys() & ([asked.student] if asked.alone else team):
            table.room.add_history(
                records.kind_in(assignment.number, records.BY_HAND), student, records.encode(by_hand)
            )
            assignment.changed_work(authors[student])
        table.room.log("points_set", assignment=assignment.number, student=asked.student, member=request.member)

    stored, asked = ClassGrades(request), request.json(_Points)
    # The team is the one that shares the grade, even if the teams have changed since.
    team = stored.of(stored.saved.student(asked.student)).author.students
    if not (note := clean_text(asked.note, "note", _NOTE_LENGTH)) and asked.points is not None:
        raise HolecardError("bad_note", "Say in a 'note' why the points were changed. The student sees it.")
    by = assistant.name if (assistant := stored.saved.assistant_of(request.member)) else "The teacher"
    by_hand = records.ByHand(asked.points and round(asked.points, 2), note, by, stored.runtime.now())
    stored.change(change)
    return {}


@routes.get("flags")
def list_flags(request: Request) -> object:
    grades = ClassGrades(request)
    return {"flags": grades.flags(), "waiting": bool(grades.assignment.flags_due)}


@routes.get("grades.csv")
def all_grades(request: Request) -> object:
    text = request.registry.runtime.offload(partial(grades_csv, *_sheet(request), ["notes"]))
    return request.download("grades.csv", "text/csv", text.encode())


@routes.get("<any(canvas,moodle):system>.csv")
def for_course_system(request: Request, system: str) -> object:
    if StoredClass(request).saved.roster_system != system:
        raise HolecardError("no_roster", f"First add the students from a roster that {system.title()} exported.")
    columns, rows = _sheet(request, system)
    if not columns:
        raise HolecardError("not_graded", "No assignment has had its final grading yet.")
    if (text := request.registry.runtime.offload(partial(system_csv, system, columns, rows))) is None:
        raise HolecardError("no_roster", f"None of the students is from {system.title()}'s roster.")
    return request.download(f"{system}.csv", "text/csv", text.encode())


def _asked_for(grades: ClassGrades) -> StudentGrade:
    version = grades.request.query_int("version", 0, 1, MOST_NUMBER)
    return grades.in_practice(grades.student, version) if version else grades.of(grades.student)


def _sheet(request: Request, system: str = "") -> tuple[list[Column], list[Row]]:
    """Every assignment with goals, or the one that the query names. A system gets graded ones, and its own students."""

    def row(student: Student) -> Row:
        own = [one.of(student) for one in assignments]
        changed = [one for one in own if one.by_hand or (one.is_final and one.penalty)]
        notes = " ".join(f"{one.edition.title}: {one.lead}" for one in changed)
        return Row(student.row(), [one.final_points for one in own], [notes])

    stored = StoredClass(request)
    wanted = [stored.assignment] if "assignment" in request.query else stored.saved.assignments
    assignments = [ClassGrades(request, one.number) for one in wanted if (one.graded if system else one.edition)]
    columns = [Column(one.assignment.title, one.points_possible) for one in assignments]
    students = [one for one in stored.saved.students if system in ("", one.system)]
    return columns, list(stored.services.poker.paced(map(row, students)))
