"""The difference between two JSON values, as the operations of RFC 6902."""

from typing import Any

from msgspec import Struct


class Operation(Struct, gc=False, tag_field="op"):
    path: str


class Add(Operation, tag="add"):
    value: object


class Replace(Operation, tag="replace"):
    value: object


class Remove(Operation, tag="remove"):
    pass


def difference(old: Any, new: Any) -> list[Operation]:
    """Python finds `True` equal to 1, so no field of a state may be a flag at one time and a number at another."""
    operations: list[Operation] = []
    if old != new:
        _compare(old, new, "", operations)
    return operations


def _compare(old: Any, new: Any, path: str, operations: list[Operation]) -> None:
    """The two are known to differ. Equal parts are passed over with `!=`, which runs in C."""
    kind = type(new)
    if kind is dict and type(old) is dict and old.keys() == new.keys():
        for key, value in new.items():
            if value != (before := old[key]):
                _compare(before, value, f"{path}/{key if key.isidentifier() else _escaped(key)}", operations)
    elif kind is list and type(old) is list and old and new:
        _compare_lists(old, new, path, operations)
    else:
        operations.append(Replace(path, new))


def _compare_lists(old: list[Any], new: list[Any], path: str, operations: list[Operation]) -> None:
    if len(old) > 2 and old[1] == new[0] and old[1:] == new[: len(old) - 1]:
        # The oldest item has made way, as in the chat.
        operations.append(Remove(f"{path}/0"))
        old = old[1:]
    if type(new[0]) not in (dict, list) and old != new[: len(old)]:
        # One operation for each number or card would be longer than the list.
        operations.append(Replace(path, new))
        return
    for place, (before, value) in enumerate(zip(old, new, strict=False)):
        if value != before:
            _compare(before, value, f"{path}/{place}", operations)
    if len(old) != len(new):
        operations += [Add(f"{path}/{place}", new[place]) for place in range(len(old), len(new))]
        operations += [Remove(f"{path}/{place}") for place in reversed(range(len(new), len(old)))]


def _escaped(key: str) -> str:
    return key.replace("~", "~0").replace("/", "~1")
