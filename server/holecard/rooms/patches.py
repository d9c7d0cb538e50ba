"""What has changed between two public states: as nested changes, or as the operations of RFC 6902.

In nested changes, an object names the keys or places that have changed, and a list holds a new value.
"""

from enum import StrEnum
from itertools import compress, count
from operator import ne
from typing import Any

import msgspec
from msgspec import UNSET, Raw, Struct
from msgspec.structs import astuple

Changes = list[Any] | dict[Any, Any]

# JSON this short takes about as many bytes as a few changes inside it, so it is replaced whole.
_SHORT_BYTES = 64
_WHOLE = frozenset({int, float, str, bool, type(None), tuple})
_split = msgspec.json.Decoder(dict[str, Raw] | list[Raw] | str | float | bool | None).decode


class _ListStep(StrEnum):
    SHIFT = "shift"
    PUSH = "push"


def changes(old: Any, new: Any) -> Changes:
    """Of two values that differ. It looks inside structs, lists, dicts and encoded JSON, and only where they differ.

    Comparing structs takes a third of the time of splitting their JSON, so the busiest parts of a state are structs.
    """
    kind = type(new)
    if kind is not type(old):
        return [new]
    if kind is list:
        return _in_list(old, new)
    if kind is dict:
        return _in_dict(old, new)
    if kind is Raw and len(new) > _SHORT_BYTES:
        return changes(_split(old), _split(new))
    if not isinstance(new, Struct):
        return [new]
    names, before, after, found = new.__struct_encode_fields__, astuple(old), astuple(new), {}
    for place in compress(count(), map(ne, before, after)):
        value = after[place]
        if value is UNSET:
            return [new]
        found[names[place]] = [value] if type(value) in _WHOLE else changes(before[place], value)
    return found


def _in_dict(old: dict[str, Any], new: dict[str, Any]) -> Changes:
    if not old.keys() <= new.keys():
        return [new]
    return {key: changes(old.get(key), part) for key, part in new.items() if key not in old or part != old[key]}


def _in_list(old: list[Any], new: list[Any]) -> Changes:
    found: dict[int | _ListStep, Any] = {}
    if len(old) > 2 and old[1:] == new[: len(old) - 1]:
        # The oldest item has made way, as in the chat.
        found[_ListStep.SHIFT] = True
    elif len(old) > len(new):
        return [new]
    else:
        for place in compress(count(), map(ne, old, new)):
            found[place] = changes(old[place], new[place])
    if added := new[len(old) - (_ListStep.SHIFT in found) :]:
        found[_ListStep.PUSH] = added
    return found


def operations(changed: dict[Any, Any], path: str = "") -> list[dict[str, object]]:
    found: list[dict[str, object]] = []
    for key, change in changed.items():
        if key is _ListStep.SHIFT:
            found.append({"op": "remove", "path": f"{path}/0"})
        elif key is _ListStep.PUSH:
            found += [{"op": "add", "path": f"{path}/-", "value": item} for item in change]
        else:
            # To add a key that an object already has is to replace its value, and the word is shorter.
            op, step = ("replace", key) if type(key) is int else ("add", key.replace("~", "~0").replace("/", "~1"))
            if type(change) is list:
                found.append({"op": op, "path": f"{path}/{step}", "value": change[0]})
            else:
                found += operations(change, f"{path}/{step}")
    return found
