"""Reads a class list as Canvas, Moodle or a spreadsheet saves it, or as a teacher types or pastes it."""

from __future__ import annotations

import csv
import io
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from holecard.decoding import decode
from holecard.errors import HolecardError, quoted

MOST_BYTES = 5_000_000
_MOST_TITLE_ROWS = 30
_SEPARATORS = ",;\t|"
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")

# A heading, once `folded`, must match in full. The first kind that matches counts.
_HEADINGS = {
    "first": r"(student|legal|preferred)?(first|given|fore)names?|first|vorname|prenom|voornaam|nombre",
    "last": r"(student|legal)?(last|family|sur)names?|last|nachname|nom(defamille)?|achternaam|apellidos?",
    "name": r"(students?|participant|learner|user(?=full))?(full|display|sortable)?names?(lastfirst|firstlast)?"
    r"|students?|participants?|learners?|vollstandigername|nomcomplet|nombrecompleto|naam",
    "id": r"(student|user|sisuser|canvas|canvasuser|orgdefined|matriculation)?(id|idnumber)|identifier|sid"
    r"|(student|matriculation|roll)(number|no|nr)|matrikelnummer|idnummer",
    "login": r"(student)?e?mail(address|adresse)?|(sis)?login(id)?|username|netid",
}
# Rows that gradebooks and people put among the students.
_NO_STUDENT = re.compile(
    r"points possible$|student,? test$|test,? student$|#|(grand |sub)?totals?\b|(class )?(average|mean|sum|count)$"
    r"|(generated|exported|printed|source|notes?)\b|\d+ (students|rows|records)\b|[\W_]*$",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class RosterEntry:
    name: str
    ids: tuple[str, ...] = ()
    """Student numbers, in the order of the roster's columns."""
    logins: tuple[str, ...] = ()
    """User names and e-mail addresses."""


def folded(text: str) -> str:
    """Only the letters and digits, without case or accents."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text.casefold())))


def read_roster(path: Path) -> list[RosterEntry]:
    with path.open("rb") as file:
        data = file.read(MOST_BYTES + 1)
    try:
        return roster_from_bytes(data)
    except HolecardError as error:
        raise HolecardError("bad_roster", f"{path}: {error.message}") from None


def roster_from_bytes(data: bytes) -> list[RosterEntry]:
    if len(data) > MOST_BYTES:
        raise _refusal(f"A roster can have at most {MOST_BYTES // 1_000_000} MB.")
    if data.startswith(_WORKBOOKS):
        raise _refusal("It is a workbook or an archive. Open it in your spreadsheet, and save it as CSV.")
    return roster_from_text(decode(data, "bad_roster").text)


def roster_from_text(text: str) -> list[RosterEntry]:
    """The students, in order. One who is listed twice with the same number, as for two sections, counts once."""
    readings = [_rows(text, separator) for separator in _SEPARATORS]
    headers = [(rows, at) for rows in readings for at in range(min(len(rows), _MOST_TITLE_ROWS))]
    rows, at = max(headers, key=lambda header: len(_columns(header[0][header[1]][1])), default=([], 0))
    if rows and (columns := _columns(rows[at][1])):
        if len(rows[at][1]) == 1:
            # There is one column, so a comma in a row is part of a name, as in "Smith, Ann".
            rows = [(line, [", ".join(filter(None, cells))]) for line, cells in rows]
        students = _below_header(rows[at + 1 :], columns)
    else:
        students = _without_header(max(readings, key=lambda rows: sum(len(cells) > 1 for _, cells in rows)))
    lines: dict[RosterEntry, int] = {}
    for line, student in students:
        if student in lines and not (student.ids or student.logins):
            raise _refusal(
                f"{quoted(student.name)} is on lines {lines[student]} and {line}. "
                "Remove one, or add an ID column if they are two students."
            )
        lines.setdefault(student, line)
    if not lines:
        raise _refusal("There is no student in it. Write one name on each line, or use a column called Name.")
    return list(lines)


_Rows = list[tuple[int, list[str]]]
"""Each row that is not empty, with its line's number."""


def _rows(text: str, separator: str) -> _Rows:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    try:
        rows = [(reader.line_num, list(map(_cleaned, cells))) for cells in reader]
    except csv.Error as error:
        raise _refusal(f"Line {reader.line_num} cannot be read as CSV: {error}.") from None
    return [(line, cells) for line, cells in rows if any(cells)]


def _cleaned(cell: str) -> str:
    # ="007" and '007 are how people and programs stop a spreadsheet from dropping the zeros.
    cell = re.sub(r"""^="(.*)"$|^'(?=\d)""", r"\1", cell.strip())
    return unicodedata.normalize("NFC", " ".join(re.sub("[\ufeff\u200b]", "", cell).split()))


def _kind(heading: str) -> str | None:
    plain = folded(heading)
    return next((kind for kind, pattern in _HEADINGS.items() if re.fullmatch(pattern, plain)), None)


def _columns(cells: list[str]) -> dict[int, str]:
    """The kind of each column that is known. Empty unless the row is a header with a column for names."""
    columns = {column: kind for column, cell in enumerate(cells) if (kind := _kind(cell))}
    return columns if {"name", "first", "last"} & set(columns.values()) else {}


def _below_header(rows: _Rows, columns: dict[int, str]) -> Iterator[tuple[int, RosterEntry]]:
    kinds = list(columns.values())
    if "first" in kinds and "last" in kinds:
        parts = ["first", "last"]
    elif "name" in kinds:
        # Beside "Surname", a column called "Name" holds first names, and the other way round.
        parts = [kind for kind in ("first", "name", "last") if kind in kinds]
    else:
        parts = ["first" if "first" in kinds else "last"]
    for line, cells in rows:
        found: dict[str, list[str]] = {kind: [] for kind in _HEADINGS}
        for column, kind in columns.items():
            found[kind] += filter(None, cells[column : column + 1])
        name = " ".join(found[kind][0] for kind in parts if found[kind])
        if not name and (known := found["id"] + found["login"]) and not _NO_STUDENT.match(known[0]):
            raise _refusal(f"Line {line} has {quoted(known[0])}, but no name.")
        if not _NO_STUDENT.match(name) and _columns(cells) != columns:
            yield line, RosterEntry(name, tuple(map(_number, found["id"])), tuple(found["login"]))


def _without_header(rows: _Rows) -> Iterator[tuple[int, RosterEntry]]:
    """A plain list. A cell with a digit is a number, one with @ is an address, and the rest make the name."""
    has_details = [any(re.search(r"@|^\S*\d\S*$", cell) for cell in cells) for _, cells in rows]
    if len(rows) > 1 and not has_details[0] and all(has_details[1:]):
        raise _refusal(f"Line {rows[0][0]} looks like headings, but none of them is Name, or First name and Last name.")
    for line, cells in rows:
        logins = [cell for cell in cells if "@" in cell and " " not in cell]
        ids = [cell for cell in cells if re.fullmatch(r"\S*\d\S*", cell) and cell not in logins]
        words = [cell for cell in cells if cell and cell not in logins + ids]
        if len(words) > 2:
            raise _refusal(f"It is not clear which part of line {line} is the name. Put Name above that column.")
        if not _NO_STUDENT.match(name := ", ".join(words) or (logins + ids)[0]):
            yield line, RosterEntry(name, tuple(map(_number, ids)), tuple(logins))


def _number(cell: str) -> str:
    """Without Moodle's word before it, as in "Participant 12", or a spreadsheet's format, as in "1,234.00"."""
    found = re.fullmatch(r"(?:[^\d\s]{6,} ?)?(\d{1,3}(?:[\s.,']\d{3})+|\d+)(?:[.,]0+)?", cell)
    return re.sub(r"\D", "", found[1]) if found else cell


def _refusal(message: str) -> HolecardError:
    return HolecardError("bad_roster", message)
