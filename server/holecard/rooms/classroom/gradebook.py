"""The gradebook of an assignment's ladder, and the list that goes with the files that it is about."""

from collections.abc import Mapping
from datetime import UTC, datetime
from functools import partial
from importlib.metadata import version as installed_version

from holecard.league.students.gradebook import Row, about_student, rows_csv
from holecard.poker.reports.spreadsheet import spreadsheet
from holecard.rooms.classroom.request import ClassRequest
from holecard.rooms.classroom.saved import Student
from holecard.rooms.classroom.statuses import CHECKING, on_the_ladder, status_of
from holecard.rooms.classroom.terms import Author

_MORE_COLUMNS = ("run", "submission", "handed_in", "latest_submission", "last_on_time", "seed")
_BESIDE_FILES = ("name", "student_id", "status", "file", "sha256", "late", *_MORE_COLUMNS[:-1])


def gradebook_csv(request: ClassRequest) -> str:
    def sheet(rows: list[Row]) -> str:
        if grades:
            rows += [{**row, "run": request.assignment.ladder} for row in grades.built_in]
            rows = [{**row, "seed": grades.seed} for row in rows]
        rows.sort(key=lambda row: (not row.get("rank"), row.get("rank"), str(row.get("name")).casefold()))
        return rows_csv(rows, grades.holecard_version if grades else installed_version("holecard"), _MORE_COLUMNS)

    grades = request.run_grades
    return request.offload(sheet, request.for_each_student(partial(_row, request)))


def versions_csv(request: ClassRequest, folders: Mapping[Author, str]) -> str:
    """Which version each folder holds."""
    rows = request.for_each_student(lambda one: (folders[one.author(request.assignment.terms)], _row(request, one)))
    lines = ((folder, *(row.get(column, "") for column in _BESIDE_FILES)) for folder, row in rows if "file" in row)
    return request.offload(spreadsheet, ("folder", *_BESIDE_FILES), lines)


def _row(request: ClassRequest, student: Student) -> Row:
    assignment, terms, grades = request.assignment, request.assignment.terms, request.run_grades
    author = student.author(terms)
    work, versions = assignment.work(author), assignment.records_of(author).versions
    row = {**about_student(student.row()), "alias": author.alias, "agent": author.alias}
    if (version := versions.get(request.room, on_the_ladder(request, author))) is None:
        return {**row, "status": "missing", "note": "Nothing was handed in."}
    played, (status, reason) = grades and grades.rows.get(author.number), status_of(request, work, version)
    not_yet = "It is waiting for its check." if status == CHECKING else "It has not been in a run yet."
    on_time = [work.versions]
    if terms.days_late(author, work.handed_in_at):
        every = versions.all(request.room, request.runtime)
        on_time = [one.version for one in every if not terms.days_late(author, one.time)]
    return {
        **(played or {"status": "did not play", "note": reason or not_yet}),
        **row,
        "file": version.name,
        "sha256": version.sha256,
        "late": "yes" if terms.days_late(author, version.time) else "no",
        "run": assignment.ladder if played else "",
        "submission": version.version,
        "handed_in": datetime.fromtimestamp(version.time, UTC).isoformat(timespec="seconds"),
        "latest_submission": work.versions,
        "last_on_time": max(on_time, default=""),
    }
