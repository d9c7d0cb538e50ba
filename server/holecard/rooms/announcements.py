"""What a room tells everyone. The state carries only the latest, and the room's history keeps some more."""

from collections.abc import Iterable, Sequence

import msgspec

from holecard.rooms.snapshot import Announcement, RoomData
from holecard.rooms.store import HistoryItem

HISTORY_KIND = "announcement"
KEPT = 50
_IN_STATE = 3
_IN_ONE_CHANGE = 12
_LENGTH = 300

Draft = tuple[str, str, str | None]
"""The kind, the text, and the member whom it is about."""


def publish(data: RoomData, drafts: Sequence[Draft], now: float) -> list[HistoryItem]:
    """Add one change's announcements to the room's data, and return them as history."""
    first = data.announcements[-1].id + 1 if data.announcements else 1
    made = [
        Announcement(id, round(now, 3), kind, text if len(text) <= _LENGTH else text[: _LENGTH - 1] + "…", member)
        for id, (kind, text, member) in enumerate(drafts[-_IN_ONE_CHANGE:], first)
    ]
    data.announcements = (*data.announcements, *made)[-max(_IN_STATE, len(made)) :]
    # The numbers wrap around, so each new one replaces the oldest.
    return [HistoryItem(HISTORY_KIND, one.id % KEPT + 1, msgspec.json.encode(one)) for one in made]


def read_announcements(items: Iterable[HistoryItem]) -> list[Announcement]:
    return sorted((msgspec.json.decode(item.body, type=Announcement) for item in items), key=lambda one: one.id)
