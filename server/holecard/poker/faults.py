"""What an agent did wrong, in words for its author."""

import operator
import os
import sys
from typing import NamedTuple

from holecard.errors import quoted
from holecard.poker.moves import Move

PRIVATE_FAULT = "The details are in this agent's own log."
"""Stands for the text of a fault where others may read it."""
LONGEST_MESSAGE = 300
DECIDE_MUST_RETURN = "decide() must return"

_OUR_FOLDER = os.path.dirname(os.path.dirname(__file__)) + os.sep  # noqa: PTH120 (pathlib would slow each agent's start)
_CHOOSING = "NumPy cannot choose among moves. Write: self.random.choice([STAY, FOLD])"


class Fault(Exception):
    """An agent's failure, recorded with exactly this message."""


class FaultNote(NamedTuple):
    seat: int
    round: str | None
    """None if it happened after the game, in `remember`."""
    message: str
    retired: bool
    action: int | None = None
    """The place in the game's actions of the check or fold that was made instead."""


def describe(error: BaseException) -> str:
    """One line that names the error, and the author's file and line that it came from."""
    try:
        detail = " ".join(str(error)[: 2 * LONGEST_MESSAGE].split()).encode(errors="replace").decode()
    except Exception:
        detail = ""
    if isinstance(error, Fault):
        return detail[:LONGEST_MESSAGE]
    name = type(error).__name__
    if name == "ValueError" and detail.startswith(("a must be 1-dimensional", "'a' must be 1-dimensional")):
        detail += f". {_CHOOSING}"
    return (f"{name}: {detail}" if detail else name)[: LONGEST_MESSAGE - 100] + _place(error)


def _place(error: BaseException) -> str:
    """The deepest line that is the author's own: an error inside a library is shown where the author called it."""
    author = place = ""
    step = error.__traceback__
    while step:
        file = step.tb_frame.f_code.co_filename
        if not file.startswith(_OUR_FOLDER):
            author = author or file
            package = str(step.tb_frame.f_globals.get("__name__")).partition(".")[0]
            in_library = package in sys.stdlib_module_names or "-packages" in file or not file.endswith(".py")
            if file == author or not in_library:
                place = f" ({os.path.basename(file)[-80:]}, line {step.tb_lineno})"  # noqa: PTH119
        step = step.tb_next
    return place


def shown(value: object) -> str:
    """Name a bad answer without running its code, and without an address that would differ from run to run."""
    if type(value) is int and value.bit_length() > 128:
        return "a huge number"
    if value is None or type(value) in (bool, int, float, str):
        return quoted(value)
    return f"a value of type {type(value).__name__[:40]}"


def whole_number(value: object) -> int | None:
    """The value as a plain int if it is one, NumPy's included. True and 4.0 are not."""
    if isinstance(value, bool) or not hasattr(type(value), "__index__"):
        return None
    try:
        return int(operator.index(value))  # type: ignore[arg-type]
    except Exception:
        return None


def whole_amount(value: object) -> int | None:
    """The same for the size of a raise, where 4.0 counts too, since sizes are often worked out as `pot * 0.5`."""
    if isinstance(value, bool) or not hasattr(type(value), "__float__"):
        return whole_number(value)
    try:
        return int(value) if int(value) == value else None  # type: ignore[call-overload]
    except Exception:
        return None


def as_move(answer: object, subject: str = DECIDE_MUST_RETURN) -> Move:
    """`FOLD` or `STAY` themselves, or a raise whose amount is still to be checked. Anything else is a fault."""
    if type(answer) is Move and type(answer.kind) is str and answer.kind in ("stay", "fold", "raise"):
        return answer.canonical()
    hint = " Is a return missing?" if answer is None else ""
    if type(answer).__name__ == "ndarray":
        hint = f" {_CHOOSING}"
    raise Fault(f"{subject} STAY, FOLD or raise_to(n), not {shown(answer)}.{hint}")
