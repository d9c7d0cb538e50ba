"""A page of finished rounds, with the decks that they were dealt from."""

import msgspec
from msgspec import Raw, Struct

from holecard.rooms.saved_room import SavedRoom


class _DealtFrom(Struct):
    deck: int


def history_page(room: SavedRoom, after: int, limit: int) -> dict[str, object]:
    found = room.history("round", after, limit + 1)
    rounds, decks = found[:limit], []
    if rounds:
        first, last = (msgspec.json.decode(end.body, type=_DealtFrom).deck for end in (rounds[0], rounds[-1]))
        decks = [deck for deck in room.history("deck", first - 1, last - first + 1) if deck.number <= last]
    return {
        "rounds": [Raw(entry.body) for entry in rounds],
        "decks": [Raw(deck.body) for deck in decks],
        "next": rounds[-1].number if len(found) > limit else None,
    }
