"""What has been played: the finished rounds with their decks, and where each player stands."""

import msgspec
from msgspec import Raw, Struct

from holecard.rooms.blackjack.rounds import SavedTable
from holecard.rooms.blackjack.seats import Tally
from holecard.rooms.blackjack.view import in_chips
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


def scores(room: SavedRoom) -> dict[str, object]:
    """How many rounds have been finished, and everyone who played, best first. Those who stood up are included."""
    table, names = msgspec.json.decode(room.table, type=SavedTable), room.names()
    casino = table.options.casino
    seats = [seat for seat in table.seating.seats + table.seating.former if seat.tally != Tally()]
    seats.sort(key=lambda seat: -seat.chips if casino else seat.tally.lose - seat.tally.win)
    players = [
        {"name": names.get(seat.member) or "", "tally": seat.tally}
        | ({"chips": in_chips(seat.chips), "rebuys": seat.rebuys} if casino else {})
        for seat in seats
    ]
    finished = table.round if room.history("round", table.round - 1, 1) else max(0, table.round - 1)
    return {"rounds": finished, "players": players}
