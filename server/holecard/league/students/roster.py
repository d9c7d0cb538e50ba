"""Reads a class list as a course system or a spreadsheet saves it, or as a teacher types or pastes it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from holecard.decoding import ENCODINGS
from holecard.errors import HolecardError, quoted
from holecard.league.students.headings import (
    FIRST,
    ID,
    LAST,
    LOGIN,
    NAME,
    ROLES,
    is_download_number,
    known_headings,
    role_of,
    system_of,
)
from holecard.league.students.sheet import MOST_TITLE_ROWS, Row, Sheet, read_sheet, refusal
from holecard.league.students.spelling import folded
from holecard.text import listed

# Rows that gradebooks and people put among the students.
_NO_STUDENT = re.compile(
    r"(points possible|student,? test|test,? student|(grand |sub)?totals?|(class )?average|[\W_]*)$"
    r"|#|```|sep=|\w+:( |$)|totals? (of|for|students|rows|records)\b"
    r"|(generated|exported|printed)\b|\d+ (students|rows|records)\b",
    re.IGNORECASE,
)
# These are also people's names. Such a row is a student if it has a number or an address, or if no row has.
_PERHAPS_NO_STUDENT = re.compile(r"(mean|sum|count|source|notes?)$", re.IGNORECASE)
_TITLE = re.compile(
    r"(?i:\b(class|course|roster|term|semester|section|group|students|participants|list of)\b)"
    r"| \d{3}|^[A-Z]{2,4}-?\d{3}"
)
# What the letters of Central Europe become in a wrong encoding: a sign, or East Asian writing, inside a Latin word.
_MISREAD = "[£¥¯³¹¼¾¿\u3040-\u9fff\uac00-\ud7af\ue000-\ufaff\uff61-\uff9f\ufffd]"
_GARBLED = re.compile(f"[a-z]{_MISREAD}|{_MISREAD}[a-z]")
_FORMATTED_NUMBER = re.compile(r"(?:[^\d\s]{6,} ?)?(\d{1,3}(?:[\s.,']\d{3})+|\d+)(?:[.,]0+)?")
_EXPONENT = re.compile(r"(\d)[.,](\d+)[Ee]\+(\d+)")
_ASK = "Say which column is which."


@dataclass(frozen=True)
class RosterRow:
    name: str
    ids: tuple[str, ...] = ()
    """Student numbers. The one that the course system puts in files' names comes first."""
    logins: tuple[str, ...] = ()
    """User names and e-mail addresses."""
    cells: tuple[tuple[str, str], ...] = field(default=(), compare=False)
    """The heading and the text of each column that tells who this is, for a file that goes back to the system."""


class PassedOver(NamedTuple):
    line: int
    text: str
    reason: str


class Column(NamedTuple):
    heading: str
    role: str
    """One of `ROLES`, or empty if the column is not read."""
    example: str


@dataclass
class Roster:
    students: list[RosterRow] = field(default_factory=list)
    passed_over: list[PassedOver] = field(default_factory=list)
    columns: list[Column] = field(default_factory=list)
    has_headings: bool = False
    encoding: str | None = None
    """None for a workbook."""
    system: str = ""
    """The course system that exported it, if one did."""
    notes: list[str] = field(default_factory=list)
    """What the teacher should check."""
    problem: str | None = None
    """What the teacher must settle before any student is read."""


def parse_roster(
    data: bytes, roles: Sequence[str] | None = None, encoding: str | None = None, has_headings: bool | None = None
) -> Roster:
    """`roles` has one of `ROLES`, or "", for each column. What is not given is worked out from the file."""
    if unknown := [role for role in roles or () if role and role not in ROLES]:
        raise refusal(f"The kinds of column are {listed(ROLES)}, and {quoted(unknown[0])} is not one.")
    sheet = read_sheet(data, encoding)
    roster = Roster(encoding=sheet.encoding, notes=list(sheet.notes))
    at = None if has_headings is False else _headings_row(sheet.rows, bool(has_headings))
    titles = _title_rows(sheet.rows) if at is None else at
    headings, rows = ([], sheet.rows[titles:]) if at is None else (sheet.rows[at].cells(), sheet.rows[at + 1 :])
    roster.has_headings, roster.system = at is not None, system_of(headings)
    roster.passed_over = [_passed_over(row, "It is above the list.") for row in sheet.rows[:titles]]
    roster.columns = _columns(headings, rows, roles, roster.system)
    try:
        if at is not None and roles is None and not known_headings(headings):
            raise refusal(f"Line {sheet.rows[at].line} looks like headings, but they are not known. {_ASK}")
        if at is None:
            _refuse_a_possible_title([row for row in rows[:MOST_TITLE_ROWS] if not _is_remark(row)])
        by_column = roles is not None or len(headings) > 1
        _read_students(roster, rows, None if by_column else sheet)
    except HolecardError as error:
        roster.students, roster.problem = [], error.message
    if sheet.encoding and not encoding and not sheet.encoding.startswith("utf"):
        _tell_of_guess(roster, ENCODINGS.get(sheet.encoding, sheet.encoding))
    if roles is None and all(column.role != ID for column in roster.columns):
        unread = [quoted(one.heading) for one in roster.columns if not one.role and re.search(r"\d{3}", one.example)]
        if unread and not roster.system:
            roster.notes.append(f"No student numbers were read. If {' or '.join(unread[:3])} holds them, say so.")
    return roster


def _tell_of_guess(roster: Roster, encoding: str) -> None:
    """A short file's encoding cannot be known. Under a garbled name, a student would not be credited."""
    names = [one.name for one in roster.students if not one.name.isascii()]
    garbled = list(filter(_GARBLED.search, names))
    example = f", which gives {quoted((garbled or names)[0])}" if names else ""
    guess, advice = f"The roster was read as {encoding}{example}.", "it as UTF-8 or .xlsx, or choose the encoding."
    if garbled:
        roster.students, roster.problem = [], f"{guess} That looks wrong. Save {advice}"
    else:
        roster.notes.append(f"{guess} If a name is wrong, save {advice}")


def _headings_row(rows: Sequence[Row], must_have: bool) -> int | None:
    top = [row.cells() for row in rows[:MOST_TITLE_ROWS]]
    # Of two with as many known headings, the narrower one is a title, such as "Students".
    fits = [(known_headings(cells), sum(map(bool, cells))) for cells in top]
    if fits and max(fits)[0]:
        return fits.index(max(fits))
    # Headings in another language: they fill a row as the students do, but with no number or address.
    first = next((at for at, (_, count) in enumerate(fits) if count > 1 and _has_details(rows[at])), 0)
    if first and fits[first - 1][1] >= fits[first][1] and all(count < fits[first][1] for _, count in fits[: first - 1]):
        return first - 1
    return 0 if must_have and rows else None


def _title_rows(rows: Sequence[Row]) -> int:
    """How many stand above a list without headings: lone cells before an empty line, or rows worded as titles."""
    if (lone := _lone_rows(rows)) and rows[lone].line > rows[lone - 1].line + 1:
        return lone
    top = [(at, row) for at, row in enumerate(rows[:MOST_TITLE_ROWS]) if not _is_remark(row)]
    titles = _only_at_the_top([_is_title(row) for _, row in top])
    return top[titles][0] if titles else 0


def _refuse_a_possible_title(rows: Sequence[Row]) -> None:
    """Only the teacher can tell a title from a first student who alone has no number or address."""
    if 0 < (lone := _lone_rows(rows)) < len(rows) - 1 and all(map(_has_details, rows[lone:])):
        raise refusal(
            f"Line {rows[0].line}, {quoted(''.join(rows[0].cells()))}, may be a title or a student. "
            "Remove a title. Give a student a number or an address like the others, or move that line down."
        )


def _lone_rows(rows: Sequence[Row]) -> int:
    """How many rows of one cell stand at the top, with only rows of several cells below them."""
    return _only_at_the_top(list(map(_is_lone, rows[:MOST_TITLE_ROWS])))


def _only_at_the_top(found: list[bool]) -> int:
    count = found.index(False) if False in found else 0
    return 0 if any(found[count:]) else count


def _is_lone(row: Row) -> bool:
    return sum(map(bool, row.cells())) == 1


def _is_title(row: Row) -> bool:
    return (_is_lone(row) or not _has_details(row)) and any(map(_TITLE.search, row.cells()))


def _has_details(row: Row) -> bool:
    return bool({ID, LOGIN} & set(map(_looks_like, row.cells())))


def _looks_like(cell: str) -> str:
    if " " not in cell and "@" in cell:
        return LOGIN
    return ID if re.fullmatch(r"\S*\d\S*", _number(cell)) else NAME if cell else ""


def _columns(headings: list[str], rows: Sequence[Row], given: Sequence[str] | None, system: str) -> list[Column]:
    top = [row for row in rows[:MOST_TITLE_ROWS] if not _NO_STUDENT.match(row.cell(0).removeprefix("#") or "x")]
    width = len(headings) or max((len(row.raw) for row in top), default=0)
    examples = [next(filter(None, (row.cell(column) for row in top)), "") for column in range(width)]
    looks = list(map(_looks_like, examples))
    if given is not None:
        roles = [*given, *[""] * width][:width]
    elif not known_headings(headings):
        roles = looks
    else:
        roles = [role_of(one) or (LOGIN if look == LOGIN else "") for one, look in zip(headings, looks, strict=True)]
        if system == "github":
            # The teacher chose what identifies a student, and the column "name" is whatever their profile says.
            column = list(map(folded, headings)).index("identifier")
            roles[column] = looks[column]
        parts = {FIRST, LAST} if {FIRST, LAST} <= set(roles) else {FIRST, LAST, NAME}
        roles = [
            role if role in (ID, LOGIN) or (role in parts and roles.index(role) == column) else ""
            for column, role in enumerate(roles)
        ]
    return list(map(Column, headings or [""] * width, roles, examples))


def _read_students(roster: Roster, rows: Sequence[Row], plain_list: Sheet | None) -> None:
    """One who is listed twice with the same number, as for two sections, counts once."""
    kept = [(at, one) for at, one in enumerate(roster.columns) if one.role or one.heading.casefold() == "section"]
    has_names = roster.system != "github" and any(one.role in (NAME, FIRST, LAST) for one in roster.columns)
    read = [
        _from_list(row, plain_list.comma) if plain_list else _from_columns(row, kept, roster.system) for row in rows
    ]
    has_details = any(student.ids or student.logins for student in read)
    lines: dict[RosterRow, int] = {}
    for row, student in zip(rows, read, strict=True):
        details = student.logins + student.ids
        if rounded := next(filter(_EXPONENT.fullmatch, student.ids), None):
            raise refusal(f"A spreadsheet made the number on line {row.line} into {rounded}. Save the roster as .xlsx.")
        label = student.name or next(iter(details), "")
        if roster.has_headings and all(row.cell(at) == column.heading for at, column in kept):
            reason = "It repeats the headings."
        elif _NO_STUDENT.match(label) or (roster.system != "brightspace" and _is_remark(row)):
            reason = "It is not a student." if label else "It has no name."
        elif (_PERHAPS_NO_STUDENT.match(label) or roster.system == "canvas") and has_details and not details:
            reason = "It looks like a summary, and has no number or address."
        elif not student.name and has_names and not plain_list:
            if _looks_like(label) != NAME:
                raise refusal(f"Line {row.line} has {quoted(label)}, but no name.")
            reason = "It has no name."
        elif (student := RosterRow(label, student.ids, student.logins, student.cells)) not in lines:
            lines[student] = row.line
            continue
        elif details:
            reason = f"The same student is on line {lines[student]}."
        else:
            raise refusal(
                f"{quoted(student.name)} is on lines {lines[student]} and {row.line}. "
                "Remove one, or add an ID column if they are two students."
            )
        roster.passed_over.append(_passed_over(row, reason))
    if not lines:
        raise refusal("There is no student in it. Write one name on each line, or use a column called Name.")
    roster.students = list(lines)


def _is_remark(row: Row) -> bool:
    """Whatever the first column is for, a remark or a total starts there."""
    first = row.cell(0)
    return any(map(str.isalpha, first)) and bool(_NO_STUDENT.match(first))


def _from_columns(row: Row, columns: Sequence[tuple[int, Column]], system: str) -> RosterRow:
    cells = [(column, row.cell(at)) for at, column in columns]
    found: dict[str, list[str]] = {role: [] for role in (*ROLES, "")}
    for column, text in cells:
        # Brightspace starts each number and user name with #.
        if text := text.removeprefix("#") if system == "brightspace" else text:
            is_first = column.role == ID and is_download_number(column.heading, system)
            found[column.role].insert(0 if is_first else len(cells), text)
    # Beside "Surname", a column called "Name" holds first names, and the other way round.
    name = " ".join(found[FIRST] + found[NAME] + found[LAST])
    own = tuple((column.heading, text) for column, text in cells if column.heading)
    return RosterRow(name, tuple(map(_number, found[ID])), tuple(found[LOGIN]), own)


def _from_list(row: Row, comma: str) -> RosterRow:
    """A cell with a digit is a number, one with @ is an address, and the rest make the name."""
    found: dict[str, list[str]] = {NAME: [], ID: [], LOGIN: [], "": []}
    for cell in row.cells():
        found[_looks_like(cell)].append(cell)
    if (len(found[NAME]) > 2 and not _NO_STUDENT.match(row.cell(0))) or len(found[ID] + found[LOGIN]) > 6:
        raise refusal(f"It is not clear which part of line {row.line} is the name. {_ASK}")
    return RosterRow(comma.join(found[NAME]), tuple(map(_number, found[ID])), tuple(found[LOGIN]))


def _passed_over(row: Row, reason: str) -> PassedOver:
    return PassedOver(row.line, ", ".join(filter(None, map(row.cell, range(6))))[:80], reason)


def _number(cell: str) -> str:
    """Without Moodle's word before it, as in "Participant 12", or a spreadsheet's format, as in "1,234.00"."""
    if (parts := _EXPONENT.fullmatch(cell)) and len(parts[2]) == int(parts[3]):
        return parts[1] + parts[2]
    found = None if cell.isdecimal() else _FORMATTED_NUMBER.fullmatch(cell)
    return re.sub(r"\D", "", found[1]) if found else cell
