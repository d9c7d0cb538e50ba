"""Reads what a client sent into typed fields, with refusals that name the field."""

from collections.abc import Mapping
from typing import TypeVar

import msgspec
from msgspec import Struct, inspect, structs

from holecard.errors import HolecardError, quoted
from holecard.rooms.settings import MESSAGE_DEPTH

S = TypeVar("S", bound=Struct)

_decode = msgspec.json.Decoder().decode


def read_json(text: str | bytes) -> object:
    try:
        value = _decode(text)
        if isinstance(text, bytes) or text.count("[") + text.count("{") > MESSAGE_DEPTH:
            _check_depth(value, MESSAGE_DEPTH)
    except RecursionError:
        raise HolecardError("too_deep", f"A message can be nested {MESSAGE_DEPTH} levels deep at most.") from None
    except (msgspec.DecodeError, UnicodeError) as error:
        raise HolecardError("bad_json", f"The message could not be read. {error}.") from None
    return value


def _check_depth(value: object, levels: int) -> None:
    if isinstance(value, dict | list):
        if not levels:
            raise RecursionError
        for item in value.values() if isinstance(value, dict) else value:
            _check_depth(item, levels - 1)


def read_fields(kind: type[S], fields: Mapping[str, object], code: str) -> S:
    try:
        return msgspec.convert(fields, kind)
    except msgspec.ValidationError as error:
        if isinstance(error.__cause__, HolecardError):
            raise error.__cause__ from None
        raise HolecardError(code, _explain(kind, fields) or str(error)[:200]) from None


def read_options(current: S, options: Mapping[str, object]) -> S:
    """`current`, with the options named replaced."""
    known = current.__struct_fields__
    for name in options:
        if name not in known:
            raise HolecardError("bad_option", f"There is no option {quoted(name)}. This game has: {', '.join(known)}.")
    return read_fields(type(current), {**msgspec.to_builtins(current), **options}, "bad_option")


def _explain(kind: type[Struct], given: Mapping[str, object]) -> str | None:
    """Find the first field that does not convert on its own, and say what it must be."""
    described = inspect.type_info(kind)
    assert isinstance(described, inspect.StructType)
    for field, info in zip(structs.fields(kind), described.fields, strict=True):
        name = field.encode_name
        if name not in given:
            if field.required:
                return f"'{name}' is missing."
            continue
        try:
            msgspec.convert(given[name], field.type)
        except msgspec.ValidationError:
            return f"'{name}' must be {_describe(info.type)}, not {quoted(given[name])}."
    return None


def _describe(kind: inspect.Type) -> str:
    match kind:
        case inspect.Metadata():
            return _describe(kind.type)
        case inspect.UnionType():
            parts = [part for part in kind.types if not isinstance(part, inspect.NoneType)]
            if any(isinstance(part, inspect.FloatType) for part in parts):
                parts = [part for part in parts if not isinstance(part, inspect.IntType)]
            return " or ".join(map(_describe, parts))
        case inspect.LiteralType():
            return " or ".join(msgspec.json.encode(value).decode() for value in kind.values)
        case inspect.IntType() | inspect.FloatType():
            limits = {"above": kind.gt, "at least": kind.ge, "below": kind.lt, "at most": kind.le}
            bounds = " and ".join(f"{words} {limit:,}" for words, limit in limits.items() if limit is not None)
            number = "a whole number" if isinstance(kind, inspect.IntType) else "a number"
            return f"{number} that is {bounds}" if bounds else number
        case inspect.StrType():
            return "text" if kind.max_length is None else f"text of up to {kind.max_length} characters"
        case inspect.BoolType():
            return "true or false"
        case inspect.CollectionType():
            return f"a list in which each item is {_describe(kind.item_type)}"
    return "an object"
