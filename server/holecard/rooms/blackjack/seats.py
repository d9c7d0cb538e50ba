"""Who sits where, with what they have won. The structs are a stored format: only add fields, with defaults."""

from msgspec import Struct, field

from holecard.blackjack.rules import SEATS
from holecard.errors import HolecardError

_TIMEOUTS_TO_SIT_OUT = 2
_ABSENCES_TO_SIT_OUT = 3
_FORMER_PLAYERS_KEPT = 30


class Tally(Struct, gc=False):
    win: int = 0
    lose: int = 0
    tie: int = 0


class Mistake(Struct, gc=False):
    cards: list[str]
    up: str
    move: str
    best: str
    cost: float


class Accuracy(Struct):
    decisions: int = 0
    correct: int = 0
    cost: float = 0.0
    round: int = 0
    mistakes: list[Mistake] = field(default_factory=list)


class Seat(Struct, omit_defaults=True):
    number: int
    member: str
    tally: Tally
    chips: int
    """In tenths, as is `bet`, and as they stood before any round in play."""
    bet: int = 0
    ready: bool = False
    rebuys: int = 0
    dealt_in: bool = False
    left: bool = False
    """Gone, but the hand stays until its round ends."""
    timeouts: int = 0
    absences: int = 0
    sitting_out_since: float | None = None
    away_since: float | None = None
    coached: bool = False
    accuracy: Accuracy | None = None

    def come_back(self) -> None:
        if self.sitting_out_since is not None:
            self.timeouts = 0
        self.absences = 0
        self.sitting_out_since = None

    def miss(self, now: float, *, turn: bool) -> None:
        """Let a turn run out, or else a round start without them."""
        self.timeouts += turn
        self.absences += not turn
        if self.timeouts >= _TIMEOUTS_TO_SIT_OUT or self.absences >= _ABSENCES_TO_SIT_OUT:
            self.sitting_out_since = self.sitting_out_since or now


class Seating(Struct):
    seats: list[Seat] = field(default_factory=list)
    """The occupied ones, in order."""
    former: list[Seat] = field(default_factory=list)
    """Those who stood up, so that sitting down again brings back the same chips and tally."""

    def find(self, member: str) -> Seat | None:
        for seat in self.seats:
            if seat.member == member:
                return seat
        return None

    def of(self, member: str) -> Seat:
        seat = self.find(member)
        if seat is None or seat.left:
            raise HolecardError("not_seated", "Take a seat first.")
        return seat

    def at(self, number: int | None) -> Seat:
        return next(seat for seat in self.seats if seat.number == number)

    def choose(self, wanted: int | None, abandoned_before: float) -> int:
        """The number of a seat that is free, or whose player has been away since before that time."""
        if wanted is not None and not 0 <= wanted < SEATS:
            raise HolecardError("bad_seat", f"Seats are numbered 0 to {SEATS - 1}.")
        taken = {seat.number for seat in self.seats}
        available = [number for number in range(SEATS) if number not in taken]
        available += [
            seat.number for seat in self.seats if seat.away_since is not None and seat.away_since < abandoned_before
        ]
        if not available:
            hint = "A seat comes free after this round." if any(s.left for s in self.seats) else "You can watch."
            raise HolecardError("table_full", f"The table is full. {hint}")
        if wanted is not None and wanted not in available:
            raise HolecardError("seat_taken", "That seat is taken.")
        return available[0] if wanted is None else wanted

    def add(self, number: int, member: str, chips: int) -> None:
        seat = Seat(number, member, Tally(), chips)
        for old in [old for old in self.former if old.member == member]:
            self.former.remove(old)
            seat.tally, seat.chips, seat.rebuys = old.tally, old.chips, old.rebuys
            seat.coached, seat.accuracy = old.coached, old.accuracy
        self.seats.append(seat)
        self.seats.sort(key=lambda seat: seat.number)

    def vacate(self, seat: Seat) -> None:
        self.seats.remove(seat)
        self.former = [*self.former, seat][-_FORMER_PLAYERS_KEPT:]
