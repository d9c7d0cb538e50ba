"""Who sits where, who is away or sitting out, and who sat here before.

A game subclasses `Seat` to add its own fields. The structs are a stored format: only add fields, with defaults.
"""

from collections.abc import Callable
from math import inf
from typing import Generic, TypeVar

from msgspec import Struct, field

from holecard.errors import HolecardError

IDLE_TURNS = 10
"""A seat is held for someone who is sitting out or away for as long as this many turns would take."""
_TIMEOUTS_TO_SIT_OUT = 2
_ABSENCES_TO_SIT_OUT = 3
_LEAST_AWAY_SECONDS = 60


class Seat(Struct, kw_only=True, omit_defaults=True):
    number: int
    member: str
    left: bool = False
    """The player has gone, but their cards stay until the round ends."""
    timeouts: int = 0
    """Turns in a row that ran out."""
    absences: int = 0
    """Rounds in a row that started without them."""
    sitting_out_since: float | None = None
    away_since: float | None = None

    @property
    def sitting_out(self) -> bool:
        return self.sitting_out_since is not None

    def idle_at(self, turn_seconds: float) -> float:
        """When they will have sat out for too long."""
        since = self.sitting_out_since
        return inf if since is None or self.left else since + IDLE_TURNS * turn_seconds

    def abandoned_at(self, turn_seconds: float) -> float:
        since = self.away_since
        return inf if since is None else since + max(_LEAST_AWAY_SECONDS, IDLE_TURNS * turn_seconds)

    def sit_out(self, now: float) -> None:
        self.sitting_out_since = self.sitting_out_since or now

    def come_back(self) -> None:
        if self.sitting_out:
            self.timeouts = 0
        self.absences = 0
        self.sitting_out_since = None

    def take_turn(self) -> None:
        self.timeouts = 0

    def miss_turn(self, now: float) -> None:
        self.timeouts += 1
        if self.timeouts >= _TIMEOUTS_TO_SIT_OUT:
            self.sit_out(now)

    def miss_round(self, now: float) -> None:
        self.absences += 1
        if self.absences >= _ABSENCES_TO_SIT_OUT:
            self.sit_out(now)


S = TypeVar("S", bound=Seat)


class Seating(Struct, Generic[S]):
    seats: list[S] = field(default_factory=list)
    """The occupied ones, in order."""
    former: list[S] = field(default_factory=list)
    """Those who stood up, oldest first, so that sitting down again brings back the same chips."""
    giving: dict[str, str] = field(default_factory=dict)
    """Whose seat passes to which member, when the cards in play are done with."""
    given: dict[str, str] = field(default_factory=dict)
    """Whose seat has passed to which member. They are one person, as far as the host knows."""

    @property
    def staying(self) -> list[S]:
        """The seats of those who have not left."""
        return [seat for seat in self.seats if not seat.left]

    def holder(self, member: str) -> str:
        """The member who now has what was this one's seat."""
        while member in self.given:
            member = self.given[member]
        return member

    def members(self) -> list[str]:
        return [seat.member for seat in self.seats if not seat.left]

    def find(self, member: str) -> S | None:
        for seat in self.seats:
            if seat.member == member:
                return seat
        return None

    def find_former(self, member: str) -> S | None:
        return next((seat for seat in self.former if seat.member == member), None)

    def of(self, member: str) -> S:
        seat = self.find(member)
        if seat is None or seat.left:
            raise HolecardError("not_seated", "Take a seat first.")
        return seat

    def at(self, number: int | None) -> S:
        return next(seat for seat in self.seats if seat.number == number)

    def reclaim(self, member: str, name: str | None) -> bool:
        """The first step of sitting down. True if they left during this round, and now have that seat again."""
        if name is None:
            raise HolecardError("name_required", "Give your name before you sit.")
        held = self.find(member)
        if held is None:
            return False
        if not held.left:
            raise HolecardError("already_seated", "You have a seat already.")
        held.left = False
        return True

    def abandoned(self, now: float, turn_seconds: float) -> list[S]:
        """The seats of those who have been away so long that a newcomer may have them."""
        return [seat for seat in self.seats if seat.abandoned_at(turn_seconds) <= now]

    def choose(self, wanted: int | None, size: int, abandoned: list[S]) -> int:
        """The number of a free seat, or else of an abandoned one, which the caller must then vacate."""
        if wanted is not None and not 0 <= wanted < size:
            raise HolecardError("bad_seat", f"Seats are numbered 0 to {size - 1}.")
        taken = {seat.number for seat in self.seats}
        available = [number for number in range(size) if number not in taken] + [seat.number for seat in abandoned]
        if not available:
            hint = "A seat comes free after this round." if any(s.left for s in self.seats) else "You can watch."
            raise HolecardError("table_full", f"The table is full. {hint}")
        if wanted is not None and wanted not in available:
            raise HolecardError("seat_taken", "That seat is taken.")
        return available[0] if wanted is None else wanted

    def add(self, seat: S) -> S | None:
        """Seat someone. Returns the seat that they had before, if any, for the game to carry its chips over."""
        self.seats.append(seat)
        self.seats.sort(key=lambda each: each.number)
        earlier = self.find_former(seat.member)
        if earlier:
            self.former.remove(earlier)
        return earlier

    def vacate(self, seat: S) -> None:
        """Free the seat, and add its player to `former`. It is up to the game to limit that list."""
        self.seats.remove(seat)
        self.former.append(seat)

    def note_presence(self, member: str, connected: bool, now: float) -> S | None:
        """The member has come or gone. Returns their seat, if they have one."""
        if seat := self.find(member):
            seat.away_since = None if connected else now
        return seat

    def idle_deadline(self, turn_seconds: float) -> float | None:
        """When the next player who is sitting out loses the seat."""
        due = [seat.idle_at(turn_seconds) for seat in self.staying if seat.sitting_out]
        return min(due) if due else None

    def next_given_up(self, now: float, turn_seconds: float) -> float | None:
        """When one more seat will be idle or abandoned."""
        times = [at for seat in self.seats for at in (seat.idle_at(turn_seconds), seat.abandoned_at(turn_seconds))]
        return min((at for at in times if now < at < inf), default=None)

    def idle(self, now: float, turn_seconds: float) -> list[S]:
        """The seats of those who have sat out for too long."""
        return [seat for seat in self.seats if seat.idle_at(turn_seconds) <= now]

    def restart_timers(self, now: float, connected: Callable[[str], bool]) -> None:
        """After time in which nobody could play, which must cost nobody a seat."""
        for seat in self.seats:
            seat.away_since = None if connected(seat.member) else now
            if seat.sitting_out:
                seat.sitting_out_since = now
