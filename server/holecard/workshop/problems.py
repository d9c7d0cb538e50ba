"""An agent's errors and likely mistakes, each with its line."""

import re
from typing import Literal

from msgspec import Struct

from holecard.checking.advice import advice_on
from holecard.checking.mistakes import find_mistakes
from holecard.sandbox.runner.agent_log import Note

FILE = "agent.py"

_PLACE = re.compile(rf" ?\({re.escape(FILE)}, line (\d+)\)")


class Problem(Struct):
    severity: Literal["error", "warning"]
    line: int | None
    message: str
    advice: str = ""
    when: str = ""
    """Such as "in game 3, flop"."""
    trace: str = ""


def from_fault(note: Note, source: str) -> Problem:
    if note.when == "loading":
        when, method = "", "__init__" if "__init__()" in note.message else None
    elif note.when.startswith("after"):
        when, method = f"in remember, {note.when}", "remember"
    else:
        when, method = f"in {note.when}", "(decide|chances)"
    line = int(place[1]) if (place := _PLACE.search(note.message)) else None
    if line is None and method and (definition := re.search(rf"^[ \t]*def +{method}\b", source, re.MULTILINE)):
        line = source.count("\n", 0, definition.start()) + 1
    message = _PLACE.sub("", note.message)
    if message.startswith("TooSlow: "):
        return Problem("error", line, message.removeprefix("TooSlow: "), "Look for a loop that never ends.", when)
    return Problem("error", line, message, advice_on(note), when, note.trace)


def from_source(source: str) -> list[Problem]:
    """What `holecard check` would note."""
    return [Problem("warning", one.line, f"`{one.code}` {one.advice}") for one in find_mistakes({FILE: source})]
