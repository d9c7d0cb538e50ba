"""The difference between two JSON texts, as the operations of RFC 6902.

A text is split one level at a time, and only where its bytes differ. So the parts that did not change are never
decoded, and the parts that did are never encoded again.
"""

from functools import lru_cache
from itertools import compress, count
from operator import ne

import msgspec
from msgspec import Raw

# A value this short takes about as many bytes as one operation inside it, so it is replaced whole.
_SHORT_BYTES = 24

_split = msgspec.json.Decoder(dict[str, Raw] | list[Raw] | str | float | bool | None).decode
# To add a key that an object already has is to replace its value, and the word is shorter.
_ADD = b'{"op":"add","path":"%s","value":%s}'
_REPLACE = b'{"op":"replace","path":"%s","value":%s}'
_REMOVE = b'{"op":"remove","path":"%s/%d"}'
_OPERATION_BYTES = len(_ADD)


def difference(old: bytes, new: bytes) -> bytes:
    """The operations, as a JSON list."""
    return b"[]" if old == new else b"[%s]" % (_inside(old, new, b"") or _REPLACE % (b"", new))


def _change(old: Raw, new: Raw, path: bytes, operation: bytes) -> bytes:
    """Operations on the parts of a value, or one on the whole of it if that is shorter."""
    size = len(new)
    if size > _SHORT_BYTES and 0 < len(parts := _inside(old, new, path)) < size + len(path) + _OPERATION_BYTES:
        return parts
    return operation % (path, new)


def _inside(old: bytes | Raw, new: bytes | Raw, path: bytes) -> bytes:
    """Empty if the two do not have the same kind of parts."""
    before, after = _split(old), _split(new)
    if type(after) is dict and type(before) is dict and [*before] == [*after]:
        changes = []
        for key in compress(after, map(ne, before.values(), after.values())):
            changes.append(_change(before[key], after[key], path + _step(key), _ADD))
        return b",".join(changes)
    if type(after) is list and type(before) is list:
        return b",".join(_inside_list(before, after, path))
    return b""


def _inside_list(old: list[Raw], new: list[Raw], path: bytes) -> list[bytes]:
    changes = []
    if len(old) > 2 and old[1:] == new[: len(old) - 1]:
        # The oldest item has made way, as in the chat.
        changes.append(_REMOVE % (path, 0))
        old = old[1:]
    for place in compress(count(), map(ne, old, new)):
        changes.append(_change(old[place], new[place], b"%s/%d" % (path, place), _REPLACE))
    if len(new) > len(old):
        changes += [_ADD % (b"%s/%d" % (path, place), new[place]) for place in range(len(old), len(new))]
    elif len(old) > len(new):
        changes += [_REMOVE % (path, place) for place in reversed(range(len(new), len(old)))]
    return changes


@lru_cache(1024)
def _step(key: str) -> bytes:
    """A key as part of a path: escaped for JSON Pointer, and then for a JSON string."""
    return b"/" + msgspec.json.encode(key.replace("~", "~0").replace("/", "~1"))[1:-1]
