"""The result of one night, as the history stores it once the next has begun."""

from msgspec import Struct
from msgspec.structs import asdict

from holecard.errors import HolecardError
from holecard.rooms.holdem.hand.finished import HISTORY_KIND as HANDS
from holecard.rooms.holdem.hand.finished import FinishedHand
from holecard.rooms.holdem.ledger import Account, accounts
from holecard.rooms.holdem.saved import Correction, Player, Saved
from holecard.rooms.store import Reader, decode_stored

HISTORY_KIND = "night"


class Result(Account, gc=False):
    """A stored format, and public."""

    id: str
    """As in the night's hands."""
    earlier_ids: list[str]
    """Of those whose seat the host gave back to this member."""
    player: str
    """The same on every night."""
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
    ledger = [_result(saved, one, account) for one, account in accounts(saved) if one.played or one.net]
    first = read(HANDS, saved.night.first_hand - 1, 1)
    began = FinishedHand.read(first[0].body).time if first else None
    last = saved.number - (saved.hand is not None and not saved.hand.paid)
    game = saved.options.format, saved.options.played.title, saved.over
    return Night(saved.night.number, began, saved.night.first_hand, last, *game, ledger, saved.corrections)


def closed_nights(read: Reader, after: int, limit: int) -> list[Night]:
    return [decode_stored(item.body, Night) for item in read(HISTORY_KIND, after, limit)]


def find_night(saved: Saved, read: Reader, number: int) -> Night:
    if not 1 <= number <= saved.night.number:
        raise HolecardError("unknown_night", "This table has had no night with that number.")
    return open_night(saved, read) if number == saved.night.number else closed_nights(read, number - 1, 1)[0]


def _result(saved: Saved, player: Player, account: Account) -> Result:
    seating = saved.seating
    earlier = [id for id in seating.given if seating.holder(id) == player.member and not seating.find_former(id)]
    # An agent on the server gets a new id when it is seated on another night.
    lasting = f"agent {player.name}" if player.agent else player.member
    return Result(**asdict(account), id=player.member, earlier_ids=earlier, player=lasting, out_after=player.out_after)
