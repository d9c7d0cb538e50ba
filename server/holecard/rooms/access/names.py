"""Text that people type: names, titles and chat. It is kept as written, less what could break a line or a layout."""

import re
import unicodedata

from holecard.errors import HolecardError
from holecard.rooms.settings import NAME_LENGTH

# Control characters, halves of surrogate pairs, and the marks that reverse the text around them.
_DISRUPTIVE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")
# Letters and symbols by category, but drawn as nothing.
_BLANK = frozenset("\u115f\u1160\u2800\u3164\uffa0\u034f\ufe0e\ufe0f")
_END_KEPT = 6
_NUMBER = re.compile(r" \(([0-9]+)\)$")


def clean_text(text: object, what: str, limit: int) -> str:
    """One line of at most `limit` characters, or nothing if none of it would show. `what` names it in refusals."""
    if not isinstance(text, str):
        raise HolecardError(f"bad_{what}", f"A {what} must be text.")
    line = unicodedata.normalize("NFC", " ".join(_DISRUPTIVE.sub("", text).split()))
    if len(line) > limit:
        raise HolecardError(f"bad_{what}", f"A {what} can have up to {limit} characters; this one has {len(line)}.")
    return line if likeness(line) else ""


def clean_name(text: object) -> str:
    name = clean_text(text, "name", NAME_LENGTH)
    if not name:
        raise HolecardError("bad_name", "A name needs at least one visible character.")
    return name


def numbered_name(name: str, number: int) -> str:
    """`Ann (2)`. A long name loses characters from its middle, so that the result is still a name that is allowed."""
    suffix = f" ({number})"
    space = NAME_LENGTH - len(suffix)
    if len(name) > space:
        name = f"{name[: space - _END_KEPT - 1]}…{name[-_END_KEPT:]}"
    return name + suffix


def is_numbered(name: str, plain: str) -> bool:
    number = _NUMBER.search(name)
    return number is not None and likeness(name) == likeness(numbered_name(plain, int(number[1])))


def without_number(name: str) -> str:
    return _NUMBER.sub("", name)


def likeness(name: str) -> str:
    """The same for names that differ only in case, spacing, width or invisible characters."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    return "".join(c for c in folded if c not in _BLANK and unicodedata.category(c) not in ("Cf", "Zs"))
