"""Replies that are saved as files, and may be too long to make at once."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from flask import Response

from holecard.rooms.poker.services import PokerServices

T = TypeVar("T")


def download(code: str, name: str, mimetype: str, body: bytes | Iterator[bytes]) -> Response:
    return Response(body, mimetype=mimetype, headers={"Content-Disposition": f'attachment; filename="{code}-{name}"'})


def in_turns(pieces: Iterable[T], shared: PokerServices) -> Iterator[T]:
    """Let other rooms run after each piece is made."""
    source = iter(pieces)
    while True:
        with shared.download_lock:
            piece = next(source, None)
            shared.runtime.sleep(0)
        if piece is None:
            return
        yield piece
