"""The folder that `--out` writes, for tournaments and leagues."""

import json
import os
import shlex
import subprocess
from pathlib import Path
from typing import Any

from holecard.errors import HolecardError
from holecard.poker.phh import phh_code
from holecard.poker.reports.hand_files import HandText
from holecard.poker.variants import Variant
from holecard.text import printable

PAGE, _DATA, SHEET, _LINES, _HISTORIES = "report.html", "report.json", "standings.csv", "hands.jsonl", "hands.phhs"


class OutFolder:
    """Games are written as they end, and the report at the end.

    With `keep_earlier`, an earlier run's files stay until this run has finished. Without it they go at once, and a run
    that is stopped leaves the games that it finished. Either way, no report is left beside another run's games.
    """

    def __init__(self, folder: Path, variant: Variant, *, keep_earlier: bool) -> None:
        make_out_folder(folder)
        self._folder = folder
        names = (_LINES, _HISTORIES) if phh_code(variant) else (_LINES,)
        self._drafts = {name: folder / f".{name}.draft" for name in names if keep_earlier}
        if not keep_earlier:
            self._remove_earlier()
        self._files = [self._drafts.get(name, folder / name).open("wb") for name in names]

    def add(self, hands: HandText) -> None:
        for file, text in zip(self._files, (hands.lines, hands.histories), strict=False):
            file.write(text)

    def finish(self, report: dict[str, Any], page: str, sheet: str, *, indent: int | None = None) -> None:
        for file in self._files:
            file.close()
        if self._drafts:
            self._remove_earlier()
        for name, draft in self._drafts.items():
            draft.replace(self._folder / name)
        for name, text in ((_DATA, json.dumps(report, indent=indent) + "\n"), (PAGE, page), (SHEET, sheet)):
            (self._folder / name).write_text(text, encoding="utf-8", errors="replace", newline="")

    def close(self) -> None:
        for file in self._files:
            file.close()
        for draft in self._drafts.values():
            draft.unlink(missing_ok=True)

    def _remove_earlier(self) -> None:
        for name in (PAGE, _DATA, SHEET, _LINES, _HISTORIES):
            (self._folder / name).unlink(missing_ok=True)


def make_out_folder(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise HolecardError("bad_out", f"{printable(str(folder))} exists, and is a file; --out takes a folder.")
    folder.mkdir(parents=True, exist_ok=True)


def replay_command(number: int, folder: Path = Path(), file: str = _LINES) -> str:
    """What to type in this system's shell to see one game again."""
    words = ["holecard", "replay", str(folder / file), "--number", str(number)]
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)
