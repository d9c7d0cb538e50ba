"""The result of one night, as the history stores it once the next has begun."""

from msgspec import Struct

from holecard.errors import HolecardError
from holecard.rooms.holdem.hand.finished import HISTORY_KIND as HANDS
from holecard.rooms.holdem.hand.finished import FinishedHand
from holecard.rooms.holdem.ledger import best_first, places, public_member
from holecard.rooms.holdem.saved import Correction, Player, Saved
from holecard.rooms.holdem.stored_hands import Reader
from holecard.rooms.store import decode_stored

HISTORY_KIND = "night"


class Result(Struct, gc=False):
    """A stored format, and public."""

    id: str
    """As in the night's hands."""
    earlier_ids: list[str]
    """Of those whose seat the host gave back to this member."""
    player: str
    """The same on every night."""
    member: str | None
    name: str
    bought: int
    chips: int
    net: int
    place: int | None
    out_after: int | None


class Night(Struct):
    """A stored format, and public."""

    number: int
    began: float | None
    first_hand: int
    last_hand: int
    format: str
    variant: str
    over: bool
    """It was a tournament that found its winner."""
    ledger: list[Result]
    corrections: list[Correction]

    @property
    def winners(self) -> list[Result]:
        if self.format == "tournament":
            return [one for one in self.ledger if self.over and one.place == 1]
        return [one for one in self.ledger if 0 < one.net == self.ledger[0].net]


def open_night(saved: Saved, read: Reader) -> Night:
    """The table's present night, as of its last finished hand. Its ledger is empty until there is play."""
    options, place = saved.options, places(saved)
    ledger = [
        _result(saved, one, place.get(one.member)) for one in best_first(saved) if one.played or one.chips != one.bought
    ]
    first = read(HANDS, saved.night.first_hand - 1, 1)
    began = FinishedHand.read(first[0].body).time if first else None
    last = saved.number - (saved.hand is not None and not saved.hand.paid)
    game = options.format, options.played.title, saved.over
    return Night(saved.night.number, began, saved.night.first_hand, last, *game, ledger, saved.corrections)


def closed_nights(read: Reader, after: int, limit: int) -> list[Night]:
    return [decode_stored(item.body, Night) for item in read(HISTORY_KIND, after, limit)]


def find_night(saved: Saved, read: Reader, number: int) -> Night:
    if not 1 <= number <= saved.night.number:
        raise HolecardError("unknown_night", "This table has had no night with that number.")
    return open_night(saved, read) if number == saved.night.number else closed_nights(read, number - 1, 1)[0]


def _result(saved: Saved, player: Player, place: int | None) -> Result:
    seating = saved.seating
    earlier = [id for id in seating.given if seating.holder(id) == player.member and not seating.find_former(id)]
    # An agent on the server gets a new id when it is seated on another night.
    lasting = f"agent {player.name}" if player.agent else player.member
    who = player.member, earlier, lasting, public_member(player), player.name
    return Result(*who, player.bought, player.chips, player.chips - player.bought, place, player.out_after)
