"""The routes for grading, for grades and flags, and for the files that take grades elsewhere."""

from typing import Annotated

from msgspec import Meta, Struct

from holecard.errors import HolecardError
from holecard.grading.exports import Column, Row, grades_csv, system_csv
from holecard.grading.pages import feedback_html
from holecard.rooms.access.names import clean_text
from holecard.rooms.classroom.flags import ClassFlags
from holecard.rooms.classroom.grades import ClassGrades, StudentGrade
from holecard.rooms.classroom.gradings import PRACTICE_SEED
from holecard.rooms.classroom.records import ByHand
from holecard.rooms.classroom.request import ClassRequest, member, staff
from holecard.rooms.classroom.saved import ClassAssignment, Student
from holecard.rooms.classroom.table import ClassTable
from holecard.rooms.route import Routes

routes = Routes(staff)

_NOTE_LENGTH = 1_000


class _Points(Struct):
    student: int
    points: Annotated[int, Meta(ge=0, le=100_000)] | Annotated[float, Meta(ge=0, le=100_000)] | None
    note: str = ""
    alone: bool = False


@routes.post("grades")
def start_final_grading(request: ClassRequest) -> object:
    request.change_assignment(lambda table, assignment: table.gradings.start_final(assignment))
    return {}


@routes.get("grades", member)
def show_grades(request: ClassRequest) -> object:
    def entry(student: Student) -> dict[str, object]:
        grade = grades.of(student)
        if grade.graded.seed:
            other_seeds.append({"student": student.number, "name": student.name, "seed": grade.graded.seed})
        own = [{"kind": one.kind, "message": one.message} for one in flags.of(grade.author.alias)]
        return {**grade.to_dict(), **grades.circumstances(grade), "flags": own}

    assignment, grades = request.assignment, ClassGrades(request)
    if not request.from_staff or "student" in request.query:
        grade = grades.of(request.student)
        return grade.to_dict() | grades.circumstances(grade)
    flags = ClassFlags(request)
    other_seeds: list[dict[str, object]] = []
    final, students = assignment.graded, request.for_each_student(entry)
    return {
        "assignment": assignment.number,
        "title": assignment.title,
        "seed": assignment.seed if final else PRACTICE_SEED,
        "other_seeds": other_seeds,
        "final": bool(final),
        "graded_at": final and final.time,
        "outdated": any(one["outdated"] for one in students),
        "points_possible": grades.points_possible,
        "students": students,
    }


@routes.get("feedback", member)
def feedback(request: ClassRequest) -> object:
    grade = _asked_for(request)
    return grade.in_detail() | ClassGrades(request).circumstances(grade)


@routes.get("feedback.html", member)
def feedback_page(request: ClassRequest) -> object:
    grade = _asked_for(request)
    page = request.offload(feedback_html, grade.edition, grade.grade, grade.lead)
    return request.download("feedback.html", "text/html", page.encode())


@routes.post("points")
def set_points(request: ClassRequest) -> object:
    def change(table: ClassTable, assignment: ClassAssignment) -> None:
        for student in filter(None, map(table.saved.find_student, [asked.student] if asked.alone else team)):
            assignment.records.by_hand.add(table.room, student.number, by_hand)
            assignment.change_work(student.author(assignment.terms))
        table.room.log("points_set", assignment=assignment.number, student=asked.student, member=request.member)

    asked = request.json(_Points)
    # The team is the one that shares the grade, even if the teams have changed since.
    team = ClassGrades(request).of(request.saved.student(asked.student)).author.students
    if not (note := clean_text(asked.note, "note", _NOTE_LENGTH)) and asked.points is not None:
        raise HolecardError("bad_note", "Say in a 'note' why the points were changed. The student sees it.")
    by = assistant.name if (assistant := request.saved.assistant_of(request.member)) else "The teacher"
    by_hand = ByHand(asked.points and round(asked.points, 2), note, by, request.runtime.now())
    request.change_assignment(change)
    return {}


@routes.get("flags")
def list_flags(request: ClassRequest) -> object:
    return {"flags": request.offload(ClassFlags(request).listed), "waiting": bool(request.assignment.flags_due)}


@routes.get("grades.csv")
def all_grades(request: ClassRequest) -> object:
    text = request.offload(grades_csv, *_sheet(request), ["notes"])
    return request.download("grades.csv", "text/csv", text.encode())


@routes.get("<any(canvas,moodle):system>.csv")
def for_course_system(request: ClassRequest, system: str) -> object:
    if request.saved.roster_system != system:
        raise HolecardError("no_roster", f"First add the students from a roster that {system.title()} exported.")
    columns, rows = _sheet(request, system)
    if not columns:
        raise HolecardError("not_graded", "No assignment has had its final grading yet.")
    if (text := request.offload(system_csv, system, columns, rows)) is None:
        raise HolecardError("no_roster", f"None of the students is from {system.title()}'s roster.")
    return request.download(f"{system}.csv", "text/csv", text.encode())


def _asked_for(request: ClassRequest) -> StudentGrade:
    grades, version = ClassGrades(request), request.number("version")
    return grades.in_practice(request.student, version) if version else grades.of(request.student)


def _sheet(request: ClassRequest, system: str = "") -> tuple[list[Column], list[Row]]:
    """Every assignment with goals, or the one that the query names. A system gets graded ones, and its own students."""

    def row(student: Student) -> Row:
        own = [one.of(student) for one in assignments]
        changed = [one for one in own if one.by_hand or (one.is_final and one.penalty)]
        notes = " ".join(f"{one.edition.title}: {one.lead}" for one in changed)
        return Row(student.row(), [one.final_points for one in own], [notes])

    wanted = [request.assignment] if "assignment" in request.query else request.saved.assignments
    assignments = [ClassGrades(request, one) for one in wanted if (one.graded if system else one.edition)]
    columns = [Column(one.assignment.title, one.points_possible) for one in assignments]
    students = request.offload(lambda: [one for one in request.saved.students if system in ("", one.system)])
    return columns, request.for_each_student(row, students)
