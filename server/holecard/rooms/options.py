"""Reads what a client sent into typed fields, with refusals that name the field."""

import re
from collections.abc import Mapping
from typing import TypeVar

import msgspec
from msgspec import Struct

from holecard.errors import HolecardError, quoted

S = TypeVar("S", bound=Struct)

_TYPES = {
    "int": "a whole number",
    "float": "a number",
    "str": "text",
    "bool": "true or false",
    "array": "a list",
    "object": "an object",
}


def read_fields(kind: type[S], fields: Mapping[str, object], code: str) -> S:
    try:
        return msgspec.convert(fields, kind)
    except msgspec.ValidationError as error:
        if isinstance(error.__cause__, HolecardError):
            raise error.__cause__ from None
        raise HolecardError(code, _explain(str(error), fields)) from None


def read_options(current: S, options: Mapping[str, object]) -> S:
    """`current`, with the options named replaced."""
    known = current.__struct_fields__
    for name in options:
        if name not in known:
            raise HolecardError("bad_option", f"There is no option {quoted(name)}. This game has: {', '.join(known)}.")
    return read_fields(type(current), {**msgspec.to_builtins(current), **options}, "bad_option")


def _explain(complaint: str, fields: Mapping[str, object]) -> str:
    if missing := re.match(r"Object missing required field `(\w+)`", complaint):
        return f"'{missing[1]}' is missing."
    located = re.fullmatch(r"(.*) - at `\$\.(\w+)(.*)`", complaint, re.DOTALL)
    if not located:
        return complaint[:200]
    reason, name, inside = located.groups()
    given = quoted(fields.get(name))
    if expected := re.match(r"Expected `(\w+)[^`]*`(?:, got .*|(.*))", reason):
        bound = (expected[2] or "").replace(">=", "of at least").replace("<=", "of at most").replace(">", "above")
        subject = f"Each of '{name}'" if inside else f"'{name}'"
        return f"{subject} must be {_TYPES.get(expected[1], expected[1])}{bound}, not {given}."
    return f"'{name}' cannot be {given}."
