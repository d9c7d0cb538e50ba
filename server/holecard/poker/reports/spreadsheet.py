"""Tables for spreadsheets."""

import csv
import io
from collections.abc import Iterable, Sequence

from holecard.poker.tournament.repeats import Summary
from holecard.poker.tournament.standings import Report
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


def standings_csv(report: Report | Summary) -> str:
    """One row for each agent, under the names that its figures have in report.json."""
    rows = report.to_dict()["standings"]
    for row in rows:
        row.update({f"folds_{round}": folds for round, folds in row.pop("folds").items()})
    return spreadsheet(list(rows[0]), [list(row.values()) for row in rows])
