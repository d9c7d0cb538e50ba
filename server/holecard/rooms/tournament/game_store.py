"""How games are stored: as compressed runs of hands.jsonl lines, each filed under the number of its last game.

A tournament that runs flat out thus costs the event loop one write for a hundred games.
"""

import zlib
from collections.abc import Callable, Iterator, Sequence

from holecard.rooms.store import HistoryItem

VOLUME = "games"
REPORT = "report"
"""The kind of the one record that holds the report over the games shown."""

_GAMES_IN_A_VOLUME = 100
_VOLUMES_READ_AT_ONCE = 20

Reader = Callable[[str, int, int], list[HistoryItem]]


def bind(lines: Sequence[bytes], first: int) -> list[HistoryItem]:
    """Volumes of these games, the first of which has the number `first`."""
    runs = [(start, lines[start : start + _GAMES_IN_A_VOLUME]) for start in range(0, len(lines), _GAMES_IN_A_VOLUME)]
    return [HistoryItem(VOLUME, first + start + len(run) - 1, zlib.compress(b"\n".join(run))) for start, run in runs]


def unbind(volume: HistoryItem) -> list[bytes]:
    return zlib.decompress(volume.body).split(b"\n")


def shelves(read: Reader, after: int, last: int) -> Iterator[list[HistoryItem]]:
    """A few at a time, the volumes that hold any game after `after` and up to `last`."""
    while after < last and (found := read(VOLUME, after, min(_VOLUMES_READ_AT_ONCE, last - after))):
        end = next((index for index, volume in enumerate(found) if volume.number >= last), len(found))
        yield found[: end + 1]
        after = found[-1].number


def games(read: Reader, after: int, last: int) -> Iterator[list[bytes]]:
    """A volume at a time, the lines of exactly the games after `after` and up to `last`."""
    for shelf in shelves(read, after, last):
        for volume in shelf:
            lines = unbind(volume)
            before = volume.number - len(lines)
            yield lines[max(after - before, 0) : last - before]
