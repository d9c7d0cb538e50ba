"""The rows of a roster's file, which is text or an .xlsx workbook."""

import codecs
import csv
import io
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any, NamedTuple

from holecard.agent_files.zips import open_zip
from holecard.decoding import decode
from holecard.errors import HolecardError, quoted
from holecard.league.students.headings import known_headings

MOST_BYTES = 5_000_000
MOST_LINES = 20_000
MOST_TITLE_ROWS = 30
_MOST_COLUMNS = 60
_LONGEST_CELL = 200
_MOST_STYLE_BYTES = 300_000
_SEPARATORS = ",;\t|"
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1b\x7f\ufeff\u200b\u202a-\u202e]")
# ="007" and '007 are how people and programs stop a spreadsheet from dropping the zeros.
_KEPT_AS_TEXT = re.compile(r"""^="(.*)"$|^'(?=\d)""")


class Row(NamedTuple):
    line: int
    raw: list[str]

    def cell(self, column: int) -> str:
        text = self.raw[column].strip()[:_LONGEST_CELL] if column < len(self.raw) else ""
        if text.isalnum() and text.isascii():
            return text
        return unicodedata.normalize("NFC", " ".join(_INVISIBLE.sub("", _KEPT_AS_TEXT.sub(r"\1", text)).split()))

    def cells(self) -> list[str]:
        return list(map(self.cell, range(len(self.raw))))


class Sheet(NamedTuple):
    rows: list[Row]
    """Without the empty ones."""
    encoding: str | None = None
    comma: str = " "
    """What joins the parts of a name that has no heading: "Lee, Ann" stays as it was typed."""
    notes: tuple[str, ...] = ()


def read_sheet(data: bytes, encoding: str | None = None) -> Sheet:
    if len(data) > MOST_BYTES:
        raise refusal(f"A roster can have at most {MOST_BYTES // 1_000_000} MB.")
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise refusal("It is an old .xls workbook, or has a password. Save it as .xlsx without one, or as CSV.")
    return _from_workbook(data) if data.startswith(b"PK\x03\x04") else _from_text(data, encoding)


def refusal(message: str) -> HolecardError:
    return HolecardError("bad_roster", message)


def _too_long() -> HolecardError:
    return refusal(f"A roster can have at most {MOST_LINES:,} lines.")


def _from_text(data: bytes, encoding: str | None) -> Sheet:
    text, encoding = decode(data, "bad_roster", encoding)
    text = text.rstrip(_SEPARATORS + "\n ")
    if text.count("\n") >= MOST_LINES:
        raise _too_long()
    encoding = "utf-8" if encoding in ("ascii", "utf-8-sig") else codecs.lookup(encoding).name
    separator = max(_SEPARATORS, key=lambda separator: _fit(_split(text, separator)))
    return Sheet(list(_split(text, separator)), encoding, ", " if separator == "," and ", " in text else " ")


def _fit(rows: Iterable[Row]) -> tuple[int, int]:
    """How much these rows look like a roster."""
    top = [row.cells() for row in islice(rows, MOST_TITLE_ROWS)]
    return max(map(known_headings, top), default=0), sum(len(cells) > 1 for cells in top)


def _split(text: str, separator: str) -> Iterator[Row]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    try:
        yield from (Row(reader.line_num, cells[:_MOST_COLUMNS]) for cells in reader if "".join(cells).strip())
    except csv.Error as error:
        raise refusal(f"Line {reader.line_num} cannot be read as CSV: {error}.") from None


def _from_workbook(data: bytes) -> Sheet:
    try:
        with open_zip(io.BytesIO(data)) as archive:
            _check_workbook(archive)
        # Imported here, because it takes a quarter of a second.
        from openpyxl import load_workbook

        with warnings.catch_warnings(action="ignore"):
            book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
            pages = {page.title: _rows_of(page) for page in book.worksheets if page.sheet_state == "visible"}
    except HolecardError as error:
        raise refusal(error.message) from None
    except Exception:  # openpyxl has no error of its own for a damaged file.
        raise refusal("It is not an .xlsx workbook, or it is damaged. Save it again, as .xlsx or CSV.") from None
    filled = [title for title, rows in pages.items() if rows]
    if not filled:
        return Sheet([])
    # The first sheet may be a cover.
    title = max(filled, key=lambda title: _fit(pages[title])[0] or len(pages[title]) / MOST_LINES)
    note = f"Only the sheet {quoted(title)} was read, of {len(filled)}."
    return Sheet(pages[title], notes=(note,) if len(filled) > 1 else ())


def _rows_of(page: Any) -> list[Row]:
    # The size that a workbook states is often wrong, and the rows past it would be lost.
    page.reset_dimensions()
    rows = []
    for line, values in enumerate(page.iter_rows(max_col=_MOST_COLUMNS, values_only=True), 1):
        if line > MOST_LINES:
            raise _too_long()
        cells = ["" if value is None else str(value) for value in values]
        while cells and not cells[-1].strip():
            cells.pop()
        if cells:
            rows.append(Row(line, cells))
    return rows


def _check_workbook(archive: zipfile.ZipFile) -> None:
    """Before openpyxl, which needs seconds for what is refused here."""
    parts = [part for part in archive.infolist() if "/media/" not in part.filename]
    styles = sum(part.file_size for part in parts if part.filename.endswith(("styles.xml", "workbook.xml")))
    if sum(part.file_size for part in parts) > MOST_BYTES or styles > _MOST_STYLE_BYTES:
        raise refusal("The workbook is too large when unpacked. Copy the students to a new one, or save it as CSV.")
    if any(part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for part in archive.infolist()):
        raise zipfile.BadZipFile
    if any(archive.read(part).count(b"<row") > MOST_LINES for part in parts if "/worksheets/" in part.filename):
        raise _too_long()
