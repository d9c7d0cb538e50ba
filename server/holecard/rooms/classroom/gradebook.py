"""A class's gradebook, and the list that goes with the files that it is about."""

from collections.abc import Mapping
from datetime import UTC, datetime
from importlib.metadata import version as installed_version

from holecard.league.students.gradebook import Row, about_student, rows_csv
from holecard.poker.reports.spreadsheet import spreadsheet
from holecard.rooms.classroom import records
from holecard.rooms.classroom.results import ClassResults
from holecard.rooms.classroom.saved import Student

_MORE_COLUMNS = ("run", "submission", "handed_in", "latest_submission", "last_on_time", "seed")
_BESIDE_FILES = ("name", "student_id", "status", "file", "sha256", "late", *_MORE_COLUMNS[:-1])


def gradebook_csv(results: ClassResults) -> str:
    rows, grades = [_row(results, student) for student in results.saved.students], results.grades
    if grades:
        rows += [{**row, "run": results.saved.ladder} for row in grades.built_in]
        rows = [{**row, "seed": grades.seed} for row in rows]
    rows.sort(key=lambda row: (not row.get("rank"), row.get("rank"), str(row.get("name")).casefold()))
    return rows_csv(rows, grades.holecard_version if grades else installed_version("holecard"), _MORE_COLUMNS)


def versions_csv(results: ClassResults, folders: Mapping[int, str]) -> str:
    """Which version each folder holds."""
    rows = ((folders[one.number], _row(results, one)) for one in results.saved.students if one.versions)
    lines = [(folder, *(row.get(column, "") for column in _BESIDE_FILES)) for folder, row in rows]
    return spreadsheet(("folder", *_BESIDE_FILES), lines)


def _row(results: ClassResults, student: Student) -> Row:
    row = {**about_student(student.row()), "alias": student.alias, "agent": student.alias}
    version = results.version(student, results.graded(student))
    if version is None:
        return {**row, "status": "missing", "note": "Nothing was handed in."}
    played, status = results.grades and results.grades.rows.get(student.number), results.status(student, version)
    not_yet = "It is waiting for its check." if status.status == records.CHECKING else "It has not been in a run yet."
    return {
        **(played or {"status": "did not play", "note": status.reason or not_yet}),
        **row,
        "file": version.name,
        "sha256": version.sha256,
        "late": "yes" if results.saved.is_late(version.time) else "no",
        "run": results.saved.ladder if played else "",
        "submission": version.version,
        "handed_in": datetime.fromtimestamp(version.time, UTC).isoformat(timespec="seconds"),
        "latest_submission": student.versions,
        "last_on_time": _last_on_time(results, student) or "",
    }


def _last_on_time(results: ClassResults, student: Student) -> int:
    if not results.saved.is_late(student.handed_in_at):
        return student.versions
    return max((one.version for one in results.versions(student) if not results.saved.is_late(one.time)), default=0)
