"""What Holecard and Deno say to each other. A frame is one letter, four bytes of length and a body.

Deno is first sent the setup as JSON, Python's WebAssembly, and a path and the bytes of each library file. Then come
orders, whose bodies are JSON. An image is a copy of Python's memory.
"""

import json
from collections.abc import Iterable, Iterator

DATA = b"D"
"""Part of the setup, or of the order before it."""
MAKE_IMAGE = b"M"
"""Run some code and keep the image that this leaves. The answer is IMAGE."""
IMAGE = b"I"
"""To Deno, the name of an image, which follows as DATA. From Deno, the image."""
FILES = b"F"
"""Forget the last agent. So many files of the next follow, each as a path and its bytes."""
START = b"S"
"""Start a pass from an image, or from the agent's template if it has one. Deno answers with START when it is ready."""
REQUEST, ANSWER, OUTPUT = b"R", b"A", b"O"
"""The bytes of the agent's three pipes."""
EXITED = b"X"
"""From Deno: the pass has ended by itself, and how."""
END = b"E"
"""End the pass. Deno answers with END, and says whether it is fit for another."""
KEEP = b"K"
"""As END, and keep the agent as a template if that is safe."""

HEAD_BYTES = 5


def frame(kind: bytes, body: bytes = b"") -> bytes:
    return kind + len(body).to_bytes(4) + body


def order(kind: bytes, **fields: object) -> bytes:
    return frame(kind, json.dumps(fields).encode())


def file_frames(files: Iterable[tuple[str, bytes]]) -> Iterator[bytes]:
    for path, contents in files:
        yield frame(DATA, path.encode(errors="replace")) + frame(DATA, contents)


def has_frame(received: bytearray) -> int:
    """The length of the first frame if all of it is there, and otherwise 0."""
    length = HEAD_BYTES + int.from_bytes(received[1:HEAD_BYTES])
    return length if len(received) >= length else 0


def take_frames(received: bytearray) -> Iterator[tuple[bytes, bytes]]:
    """Remove each whole frame from the front, and give its kind and body."""
    while length := has_frame(received):
        whole = bytes(received[:length])
        del received[:length]
        yield whole[:1], whole[HEAD_BYTES:]
