"""A class's state: what everyone sees, and what each student sees of their own work."""

from collections.abc import Callable

import msgspec

from holecard.rooms.classroom.messages import Progress
from holecard.rooms.classroom.saved import ClassAssignment, Saved, Work


def ladder_view(saved: Saved, assignment: ClassAssignment, progress: Progress | None) -> dict[str, object]:
    shown = msgspec.structs.asdict(progress) if progress and assignment.queue else None
    if shown and shown["slow"]:
        shown["slow"] = saved.shown_names(assignment).get(shown["slow"], shown["slow"])
    teams = {student: team.number for team in assignment.terms.teams for student in team.students}
    with_work = {number for number, work in assignment.works.items() if work.versions}
    return {
        "options": assignment.options,
        "deadline": assignment.terms.deadline_at,
        "handed_in": sum(teams.get(one.number, one.number) in with_work for one in saved.students),
        "queue": [run.number for run in assignment.queue],
        "progress": shown,
        "ladder": assignment.ladder,
        "error": assignment.run_error,
        "next_run": assignment.next_run_at,
        "finals": assignment.finals,
    }


def assignment_view(saved: Saved, assignment: ClassAssignment, progress: Progress | None = None) -> dict[str, object]:
    grading = assignment.grading
    return {
        "assignment": assignment.number,
        "title": assignment.title,
        "edition": assignment.edition,
        "points_possible": assignment.points_possible,
        "grading": grading and {"done": grading.total - len(grading.waiting), "total": grading.total},
        "grading_error": assignment.grading_error,
        "graded_at": assignment.graded and assignment.graded.time,
        **ladder_view(saved, assignment, progress),
    }


def student_views(saved: Saved, connected: Callable[[str], bool]) -> dict[str, object]:
    """By member."""
    if not (students := [student for student in saved.students if connected(student.member)]):
        return {}
    names = {student.number: student.name for student in saved.students}
    assignments = [(one, saved.authors_by_student(one.terms), saved.shown_names(one)) for one in saved.assignments]
    views: dict[str, object] = {}
    for student in students:
        own, first = [], None
        for assignment, authors, shown in assignments:
            work = assignment.work(author := authors[student.number])
            checks = _checks_view(shown.get(author.alias, author.alias), work)
            first = first or checks
            own.append(
                {
                    "assignment": assignment.number,
                    "deadline": assignment.terms.deadline(author),
                    "team": [names[one] for one in author.students] if len(author.students) > 1 else [],
                    "report": work.report,
                    "practising": work.practice_due,
                    "revision": work.revision,
                    **checks,
                }
            )
        who = {"student": student.number, "name": student.name, "alias": student.alias}
        views[student.member] = {**who, **(first or {}), "assignments": own}
    return views


def _checks_view(agent: str, work: Work) -> dict[str, object]:
    return {
        "agent": agent,
        "versions": work.versions,
        "checked": work.checked,
        "checking": work.next_check or None,
        "working": work.working or None,
    }
