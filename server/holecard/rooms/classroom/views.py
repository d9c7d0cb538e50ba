"""A class's state: what everyone sees, and what each student sees of their own work."""

from collections.abc import Collection, Iterable

import msgspec

from holecard.rooms.classroom.messages import Progress
from holecard.rooms.classroom.parts import Parts
from holecard.rooms.classroom.saved import ClassAssignment, Saved, Student


def ladder_view(saved: Saved, assignment: ClassAssignment, progress: Progress | None) -> dict[str, object]:
    shown = msgspec.structs.asdict(progress) if progress and assignment.queue else None
    if shown and shown["slow"]:
        shown["slow"] = saved.shown_names(assignment).get(shown["slow"], shown["slow"])
    return {
        "options": assignment.options,
        "deadline": assignment.terms.deadline_at,
        "handed_in": assignment.handed_in,
        "queue": [run.number for run in assignment.queue],
        "progress": shown,
        "ladder": assignment.ladder,
        "error": assignment.run_error,
        "next_run": assignment.next_run_at,
        "finals": assignment.finals,
    }


def assignment_view(saved: Saved, assignment: ClassAssignment, progress: Progress | None = None) -> dict[str, object]:
    grading, ladder, new = assignment.grading, ladder_view(saved, assignment, progress), ClassAssignment()
    is_set = assignment.edition or assignment.terms.deadline_at or assignment.handed_in
    return {
        "assignment": assignment.number,
        "title": assignment.title,
        "edition": assignment.edition,
        "points_possible": assignment.points_possible,
        "grading": grading and {"done": grading.total - len(grading.waiting), "total": grading.total},
        "grading_error": assignment.grading_error,
        "graded_at": assignment.graded and assignment.graded.time,
        "blank": not is_set and (assignment.title, assignment.options.variant) == (new.title, new.options.variant),
        **ladder,
    }


def touched(saved: Saved, new: Parts, old: Parts) -> Iterable[Student | None]:
    """Those whose own views a change may have altered."""

    def for_everyone(parts: Parts) -> object:
        return parts.students, [(number, bulk.options, bulk.terms) for number, bulk in parts.bulk.items()]

    if for_everyone(new) != for_everyone(old):
        return saved.students
    authors = (saved.find_author(new.bulk[number].terms, author) for number, author in new.works_since(old))
    return [saved.find_student(student) for author in authors if author for student in author.students]


def student_views(saved: Saved, students: Collection[Student]) -> dict[str, object]:
    """By member."""

    def view(student: Student) -> dict[str, object]:
        own = [_work_view(saved, one, student, shown[one.number]) for one in saved.assignments]
        first = {key: own[0][key] for key in ("agent", "versions", "checked", "checking", "working")}
        return {"student": student.number, "name": student.name, "alias": student.alias, **first, "assignments": own}

    shown = {one.number: saved.shown_names(one) for one in saved.assignments if students}
    return {student.member: view(student) for student in students}


def _work_view(saved: Saved, assignment: ClassAssignment, student: Student, shown: dict[str, str]) -> dict[str, object]:
    work = assignment.work(author := student.author(assignment.terms))
    return {
        "assignment": assignment.number,
        "deadline": assignment.terms.deadline(author),
        "team": saved.names_in(author) if len(author.students) > 1 else [],
        "report": work.report,
        "practising": work.practice_due,
        "revision": work.revision,
        "agent": shown.get(author.alias, author.alias),
        "versions": work.versions,
        "checked": work.checked,
        "checking": work.next_check or None,
        "working": work.working or None,
    }
