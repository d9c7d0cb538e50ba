"""The folder that `--out` writes."""

import json
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from itertools import count
from pathlib import Path
from typing import TextIO

from holecard.poker.engine.record import Record
from holecard.poker.engine.setup import NO_LIMIT
from holecard.poker.phh import to_phh
from holecard.poker.reports.html import report_html
from holecard.poker.reports.spreadsheet import standings_csv
from holecard.poker.tournament.repeats import Summary
from holecard.poker.tournament.standings import Report

_WRITTEN = ("report.html", "report.json", "standings.csv", "hands.jsonl", "hands.phhs")


@contextmanager
def hand_files(folder: Path, game: str) -> Iterator[Callable[[Record, int | None], None]]:
    """Yields a function that writes a game as it ends, with the number of its tournament if there are several."""
    folder.mkdir(parents=True, exist_ok=True)
    # If this run is cut short, an earlier run's report must not be taken for the report of its hands.
    for name in _WRITTEN:
        (folder / name).unlink(missing_ok=True)
    with ExitStack() as files:
        lines = files.enter_context(_create(folder / "hands.jsonl"))
        histories = files.enter_context(_create(folder / "hands.phhs")) if game == NO_LIMIT else None
        sections = count(1)

        def write(record: Record, tournament: int | None) -> None:
            line = record.to_dict() if tournament is None else {"tournament": tournament, **record.to_dict()}
            lines.write(json.dumps(line) + "\n")
            if histories:
                # No two sections may have one name, so the numbers run on through all the tournaments.
                histories.write(to_phh(record._replace(setup=record.setup._replace(number=next(sections)))))

        yield write


def write_report(folder: Path, report: Report | Summary, isolation: str) -> None:
    texts = {
        "report.json": json.dumps(report.to_dict()) + "\n",
        "standings.csv": standings_csv(report),
        "report.html": report_html(report, isolation=isolation),
    }
    for name, text in texts.items():
        with _create(folder / name) as file:
            file.write(text)


def _create(path: Path) -> TextIO:
    return path.open("w", encoding="utf-8", newline="")
