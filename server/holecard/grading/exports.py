"""Points as CSV files: one for people, and one each for the imports of Canvas and Moodle."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from holecard.grading.assignment import Points
from holecard.league.students.roster import RosterRow
from holecard.league.students.spelling import folded
from holecard.poker.reports.spreadsheet import spreadsheet
from holecard.poker.tournament.seating import numbered

_CANVAS_COLUMNS = ("Student", "ID", "SIS User ID", "SIS Login ID", "Section")
_CANVAS_TOTAL = re.compile(r"(Current|Final|Override) (Score|Points|Grade)")


class Column(NamedTuple):
    """One assignment."""

    title: str
    points_possible: Points


class Row(NamedTuple):
    student: RosterRow
    """For one who is on no roster, `RosterRow(name)`. The systems' files leave those out."""
    points: Sequence[Points | None]
    """For each column. None is no grade yet."""
    more: Sequence[object] = ()
    """For the `more_headings` of `grades_csv`."""


def grades_csv(columns: Sequence[Column], rows: Sequence[Row], more_headings: Sequence[str] = ()) -> str:
    """A lone assignment's column is called `points`. Several go by their titles, and `points` is their sum."""
    titles = [column.title for column in columns] if len(columns) > 1 else []
    possible = round(sum(column.points_possible for column in columns), 2)
    lines = []
    for student, points, more in rows:
        given = [one for one in points if one is not None]
        total = round(sum(given), 2) if given else None
        who = (student.name, next(iter(student.ids), ""), next(iter(student.logins), ""))
        lines.append([*who, total, possible, *(points if titles else ()), *more])
    headings = ["name", "student_id", "login", "points", "points_possible", *titles, *more_headings]
    return spreadsheet(numbered(headings), lines)


def system_csv(system: str, columns: Sequence[Column], rows: Sequence[Row]) -> str | None:
    """The file for `Roster.system` to import, or None if Holecard writes none for it."""
    write = {"canvas": _canvas_csv, "moodle": _moodle_csv}.get(system)
    listed = [row for row in rows if row.student.cells]
    return write(columns, listed) if write and listed else None


def _canvas_csv(columns: Sequence[Column], rows: Sequence[Row]) -> str:
    """Canvas finds a column by its heading, drops one that sounds like a total, and takes "(12)" for an ID."""
    titles = [_CANVAS_TOTAL.sub(lambda found: found[0].capitalize(), column.title) for column in columns]
    titles = [re.sub(r"\((\d+)\)$", r"[\1]", title) for title in titles]
    lines: list[list[object]] = [["    Points Possible", *[""] * 4, *(one.points_possible for one in columns)]]
    for student, points, _ in rows:
        cells = {folded(heading): text for heading, text in student.cells}
        cells.setdefault("student", student.name)
        lines.append([*(cells.get(folded(heading), "") for heading in _CANVAS_COLUMNS), *points])
    return spreadsheet(numbered([*_CANVAS_COLUMNS, *titles]), lines)


def _moodle_csv(columns: Sequence[Column], rows: Sequence[Row]) -> str:
    """For the gradebook's import. An assignment's worksheet goes back with the two headings that its upload needs."""
    headings = [heading for heading, _ in rows[0].student.cells]
    is_worksheet = headings[0] == "Identifier" and len(columns) == 1
    titles = ["Grade", "Last modified (grade)"] if is_worksheet else [column.title for column in columns]
    lines = []
    for student, points, _ in rows:
        if any(one is not None for one in points):
            who = [dict(student.cells).get(heading, "") for heading in headings]
            lines.append([*who, *(_NoGrade() if one is None else one for one in points), *[""] * is_worksheet])
    return spreadsheet(numbered([*headings, *titles]), lines)


class _NoGrade:
    """Moodle's own sign for it. As a text, it would get the mark that keeps a spreadsheet from running a formula."""

    def __str__(self) -> str:
        return "-"
