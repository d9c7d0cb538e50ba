"""Tables for spreadsheets."""

import csv
import io
from collections.abc import Iterable, Sequence

from holecard.poker.report import Report
from holecard.poker.setup import ROUNDS
from holecard.text import cell

# Without this mark, Excel reads the file in the local code page and garbles accented names.
_BYTE_ORDER_MARK = "\ufeff"


def spreadsheet(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """The text of a CSV file, to be written as UTF-8 with its line ends unchanged."""
    text = io.StringIO()
    csv.writer(text).writerows(
        [cell(value) if isinstance(value, str) else value for value in row] for row in (header, *rows)
    )
    return text.getvalue() if text.getvalue().isascii() else _BYTE_ORDER_MARK + text.getvalue()


def standings_csv(report: Report) -> str:
    """One row for each agent, under the names that its figures have in report.json."""
    first = ("rank", "agent", "chips", "default_wins", "showdown_wins", "out_after", "faults", "retired", "played")
    rows = [
        [*(getattr(standing, name) for name in first), *(standing.folds[round] for round in ROUNDS)]
        for standing in report.standings
    ]
    return spreadsheet([*first, *(f"folds_{round}" for round in ROUNDS)], rows)
