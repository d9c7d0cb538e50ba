"""Stores games in chunks: up to 100 lines of hands.jsonl, compressed, under the number of the chunk's last game.

So a tournament at full speed costs the event loop one write for a hundred games.
"""

import zlib
from collections.abc import Iterator, Sequence

from holecard.rooms.store import HistoryItem, Reader

_KIND = "games"
_GAMES_IN_A_CHUNK = 100
_CHUNKS_IN_A_PAGE = 20


def pack(lines: Sequence[bytes], first: int) -> list[HistoryItem]:
    """Chunks for `add_history`. The first of these games has the number `first`."""
    runs = [(start, lines[start : start + _GAMES_IN_A_CHUNK]) for start in range(0, len(lines), _GAMES_IN_A_CHUNK)]
    return [HistoryItem(_KIND, first + start + len(run) - 1, zlib.compress(b"\n".join(run))) for start, run in runs]


def unpack(chunk: HistoryItem) -> list[bytes]:
    return zlib.decompress(chunk.body).split(b"\n")


def pages(read: Reader, after: int, last: int) -> Iterator[list[HistoryItem]]:
    """A few at a time, the chunks that hold any game after `after` and up to `last`."""
    while after < last and (found := read(_KIND, after, min(_CHUNKS_IN_A_PAGE, last - after))):
        end = next((index for index, chunk in enumerate(found) if chunk.number >= last), len(found))
        yield found[: end + 1]
        after = found[-1].number


def games(read: Reader, after: int, last: int) -> Iterator[list[bytes]]:
    """A chunk at a time, the lines of exactly the games after `after` and up to `last`."""
    for page in pages(read, after, last):
        for chunk in page:
            lines = unpack(chunk)
            before = chunk.number - len(lines)
            yield lines[max(after - before, 0) : last - before]
