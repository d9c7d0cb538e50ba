"""Reads a table's finished hands for one member. Long replies come in pieces, so other rooms can run in between."""

from collections.abc import Iterator

import msgspec

from holecard.errors import HolecardError
from holecard.rooms.holdem.hand.finished import HISTORY_KIND, FinishedHand
from holecard.rooms.store import Reader

_HANDS_AT_ONCE = 10
_ALL = 2**31 - 1


def find_hand(read: Reader, number: int) -> FinishedHand:
    found = read(HISTORY_KIND, number - 1, 1) if 0 < number < _ALL else []
    if not found or found[0].number != number:
        raise HolecardError("unknown_game", "This table has no finished hand with that number.")
    return FinishedHand.read(found[0].body)


def games_json(
    read: Reader, member: str | None, after: int = 0, limit: int = _ALL, *, proofs: bool = True
) -> Iterator[bytes]:
    """The JSON of `{"games": […], "next": …}`."""
    yield b'{"games":['
    separator = b""
    for hands in _hands_after(read, after, limit):
        games = [msgspec.json.encode(hand.game_for(member, with_proof=proofs)) for hand in hands]
        yield separator + b",\n".join(games)
        separator, after = b",\n", hands[-1].deck.deck
    yield b'],"next":%b}' % msgspec.json.encode(after if limit < _ALL and read(HISTORY_KIND, after, 1) else None)


def begins_with_phh(read: Reader) -> bool:
    return any(hand.has_phh for hands in _hands_after(read, 0, 1) for hand in hands)


def hand_histories(read: Reader, member: str | None) -> Iterator[bytes]:
    """A rematch can change the variant, so some hands may be of one that PHH lacks."""
    for hands in _hands_after(read, 0, _ALL):
        yield "".join(hand.phh_for(member) for hand in hands if hand.has_phh).encode()


def _hands_after(read: Reader, after: int, limit: int) -> Iterator[list[FinishedHand]]:
    while limit > 0 and (found := read(HISTORY_KIND, after, min(limit, _HANDS_AT_ONCE))):
        yield [FinishedHand.read(item.body) for item in found]
        after, limit = found[-1].number, limit - len(found)
