"""An agent's errors and likely mistakes, each with its line and in words for a beginner."""

import re
from typing import Literal

from msgspec import Struct

from holecard.checking.mistakes import find_mistakes
from holecard.sandbox.runner.agent_log import Note

FILE = "agent.py"

_PLACE = re.compile(rf" ?\({re.escape(FILE)}, line (\d+)\)")
_GUESS = re.compile(r"Did you (?:mean|forget)[^\n]*\?")
_DECIDE = re.compile(r"^[ \t]*def +decide\b", re.MULTILINE)
_ADVICE = {
    "SyntaxError": "Python cannot read this line. Look for a missing colon, bracket or quote, here or just above.",
    "IndentationError": "The spaces at the start of this line are wrong. Indent each block by four more spaces.",
    "TabError": "This line mixes tabs and spaces. Use spaces only.",
    "NameError": "Python does not know this name. Check its spelling, and that you set it or import it first.",
    "UnboundLocalError": "This variable is read before it is set. To keep a value between turns, write self.name.",
    "AttributeError": "That thing has nothing of this name. Check the spelling against the reference.",
    "TypeError": "A value is of the wrong kind. Check the brackets: view.equity() has them, and view.pot has none.",
    "IndexError": "There is no item at that place. Counting starts at 0, and view.board is empty before the flop.",
    "KeyError": "The dictionary does not have that key yet. Use .get(key, 0) to have a default.",
    "ZeroDivisionError": "Something is divided by zero. view.to_call is 0 when staying is free.",
    "ModuleNotFoundError": "The workshop has Python's own modules, holecard and numpy. Check the spelling.",
    "RecursionError": "A function calls itself without end. Give it a case in which it stops.",
    "MemoryError": "It asked for more memory than an agent may have. Look for a list that never stops growing.",
    "EOFError": "An agent cannot ask for input. Everything that it may know is in the view.",
    "TooSlow": "Look for a loop that never ends.",
}


class Problem(Struct):
    severity: Literal["error", "warning"]
    line: int | None
    message: str
    advice: str = ""
    when: str = ""
    trace: str = ""


def from_fault(note: Note, source: str) -> Problem:
    line = int(place[1]) if (place := _PLACE.search(note.message)) else None
    if line is None and note.when != "loading" and (decide := _DECIDE.search(source)):
        line = source.count("\n", 0, decide.start()) + 1
    name, _, rest = (message := _PLACE.sub("", note.message)).partition(": ")
    advice = [*_GUESS.findall(note.trace)[-1:], _ADVICE.get(name, "")]
    if name == "TooSlow":
        return Problem("error", line, rest, _ADVICE[name], note.when)
    return Problem("error", line, message, " ".join(advice).strip(), note.when, note.trace)


def from_source(source: str) -> list[Problem]:
    """What `holecard check` would note."""
    return [Problem("warning", one.line, f"`{one.code}` {one.advice}") for one in find_mistakes({FILE: source})]
