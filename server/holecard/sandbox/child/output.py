"""An agent's prints and tracebacks, labelled for its author."""

from __future__ import annotations

import io
import os
import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from types import FrameType
from typing import Any

from holecard.poker.faults import describe

_LONGEST_TRACE = 3000


class _Sink(io.RawIOBase):
    def __init__(self, keep: Callable[[bytes], object]) -> None:
        self._keep = keep

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self._keep(bytes(data))
        return len(data)

    def fileno(self) -> int:
        return 2


class Output(io.TextIOWrapper):
    """Stands in for `sys.stdout` and `sys.stderr`, and starts each line with the game and the line that printed it."""

    def __init__(self, home: Path, keep: Callable[[bytes], object]) -> None:
        super().__init__(io.BufferedWriter(_Sink(keep)), "utf-8", "backslashreplace", "\n", line_buffering=True)
        self.when = "loading"
        self._home = f"{home}{os.sep}"
        self.mid_line = False

    def write(self, text: str) -> int:
        if text and not self.mid_line:
            super().write(f"[{', '.join(filter(None, (self.when, self.place(sys._getframe(1)))))}] ")
        if text:
            self.mid_line = not text.endswith("\n")
        return super().write(text)

    def close(self) -> None:
        """Stays open: an agent that closes its output should not lose what it prints later."""

    def end_line(self) -> None:
        if self.mid_line:
            self.write("\n")

    def place(self, frame: FrameType | None) -> str:
        """The innermost line of the author's own in a stack."""
        while frame and not frame.f_code.co_filename.startswith(self._home):
            frame = frame.f_back
        return f"{frame.f_code.co_filename.removeprefix(self._home)} line {frame.f_lineno}" if frame else ""

    def explain(self, error: BaseException) -> tuple[str, str]:
        """One line for the report, and a traceback for the author. Neither tells where the files lie."""
        message = describe(error)
        if isinstance(error, SyntaxError) and error.filename and error.filename.startswith(self._home):
            message = f"{type(error).__name__}: {error.msg} ({Path(error.filename).name}, line {error.lineno})"
        step = error.__traceback__
        while step and not step.tb_frame.f_code.co_filename.startswith(self._home):
            step = step.tb_next
        try:
            trace = "".join(traceback.format_exception(type(error), error, step, limit=-20)) if step else ""
        except Exception:
            trace = ""
        return self._plain(message), self._plain(trace)[-_LONGEST_TRACE:]

    def _plain(self, text: str) -> str:
        return text.replace(self._home, "").encode(errors="backslashreplace").decode()
