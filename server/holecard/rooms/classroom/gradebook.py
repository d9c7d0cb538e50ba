"""The gradebook of an assignment's ladder, and the list that goes with the files that it is about."""

from collections.abc import Mapping
from datetime import UTC, datetime
from importlib.metadata import version as installed_version

from holecard.league.students.gradebook import Row, about_student, rows_csv
from holecard.poker.reports.spreadsheet import spreadsheet
from holecard.rooms.classroom import records
from holecard.rooms.classroom.results import ClassResults
from holecard.rooms.classroom.saved import Student
from holecard.rooms.classroom.terms import Author

_MORE_COLUMNS = ("run", "submission", "handed_in", "latest_submission", "last_on_time", "seed")
_BESIDE_FILES = ("name", "student_id", "status", "file", "sha256", "late", *_MORE_COLUMNS[:-1])


def gradebook_csv(results: ClassResults) -> str:
    rows, grades = _rows(results), results.run_grades
    if grades:
        rows += [{**row, "run": results.assignment.ladder} for row in grades.built_in]
        rows = [{**row, "seed": grades.seed} for row in rows]
    rows.sort(key=lambda row: (not row.get("rank"), row.get("rank"), str(row.get("name")).casefold()))
    made_by = grades.holecard_version if grades else installed_version("holecard")
    return results.runtime.offload(lambda: rows_csv(rows, made_by, _MORE_COLUMNS))


def versions_csv(results: ClassResults, folders: Mapping[Author, str]) -> str:
    """Which version each folder holds."""
    rows = [pair for pair in zip(results.authors.values(), _rows(results), strict=True) if "file" in pair[1]]
    lines = [(folders[author], *(row.get(column, "") for column in _BESIDE_FILES)) for author, row in rows]
    return spreadsheet(("folder", *_BESIDE_FILES), lines)


def _rows(results: ClassResults) -> list[Row]:
    return list(results.services.poker.paced(_row(results, student) for student in results.saved.students))


def _row(results: ClassResults, student: Student) -> Row:
    author, grades = results.authors[student.number], results.run_grades
    row = {**about_student(student.row()), "alias": author.alias, "agent": author.alias}
    version = results.version(author, results.on_the_ladder(author))
    if version is None:
        return {**row, "status": "missing", "note": "Nothing was handed in."}
    played, status = grades and grades.rows.get(author.number), results.status(author, version)
    not_yet = "It is waiting for its check." if status.status == records.CHECKING else "It has not been in a run yet."
    return {
        **(played or {"status": "did not play", "note": status.reason or not_yet}),
        **row,
        "file": version.name,
        "sha256": version.sha256,
        "late": "yes" if results.is_late(author, version.time) else "no",
        "run": results.assignment.ladder if played else "",
        "submission": version.version,
        "handed_in": datetime.fromtimestamp(version.time, UTC).isoformat(timespec="seconds"),
        "latest_submission": results.assignment.work(author).versions,
        "last_on_time": _last_on_time(results, author) or "",
    }


def _last_on_time(results: ClassResults, author: Author) -> int:
    work = results.assignment.work(author)
    if not results.is_late(author, work.handed_in_at):
        return work.versions
    return max((one.version for one in results.versions(author) if not results.is_late(author, one.time)), default=0)
