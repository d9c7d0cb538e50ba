"""A class's state: what everyone sees, and what each student sees of their own work."""

from collections.abc import Callable

import msgspec

from holecard.rooms.classroom.messages import Progress
from holecard.rooms.classroom.saved import ClassAssignment, Saved, Student


def ladder_view(saved: Saved, assignment: ClassAssignment, progress: Progress | None) -> dict[str, object]:
    shown = msgspec.structs.asdict(progress) if progress and assignment.queue else None
    if shown and shown["slow"]:
        shown["slow"] = saved.shown_names(assignment).get(shown["slow"], shown["slow"])
    return {
        "options": assignment.options,
        "deadline": assignment.terms.deadline_at,
        "handed_in": _handed_in(saved, assignment),
        "queue": [run.number for run in assignment.queue],
        "progress": shown,
        "ladder": assignment.ladder,
        "error": assignment.run_error,
        "next_run": assignment.next_run_at,
        "finals": assignment.finals,
    }


def _handed_in(saved: Saved, assignment: ClassAssignment) -> int:
    """How many students have, alone or in a team."""
    teams, with_work = assignment.terms.team_of, {number for number, work in assignment.works.items() if work.versions}
    return sum(teams.get(one.number, one).number in with_work for one in saved.students) if with_work else 0


def assignment_view(saved: Saved, assignment: ClassAssignment, progress: Progress | None = None) -> dict[str, object]:
    grading, ladder, new = assignment.grading, ladder_view(saved, assignment, progress), ClassAssignment()
    is_set = assignment.edition or assignment.terms.deadline_at or ladder["handed_in"]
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


def student_views(saved: Saved, connected: Callable[[str], bool]) -> dict[str, object]:
    """By member."""

    def view(student: Student) -> dict[str, object]:
        own = [_work_view(saved, one, student, shown[one.terms.teams]) for one in saved.assignments]
        first = {key: own[0][key] for key in ("agent", "versions", "checked", "checking", "working")}
        return {"student": student.number, "name": student.name, "alias": student.alias, **first, "assignments": own}

    students = [student for student in saved.students if connected(student.member)]
    by_teams = {one.terms.teams: one for one in saved.assignments if students}
    shown = {teams: saved.shown_names(one) for teams, one in by_teams.items()}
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
