"""A hold'em table's snapshot. This is a stored format: only add fields, with defaults."""

from collections.abc import Collection

from msgspec import Struct, field

from holecard.errors import HolecardError
from holecard.poker.engine.setup import Setup
from holecard.poker.variants import Stakes
from holecard.rooms.agents.remote import RemoteSeat
from holecard.rooms.holdem.clock import Clock
from holecard.rooms.holdem.hand.deck import new_deck
from holecard.rooms.holdem.hand.live import LiveHand, SavedHand
from holecard.rooms.holdem.options import Options
from holecard.rooms.seats.committed_deck import CommittedDeck
from holecard.rooms.seats.seating import Seat, Seating

PERSON, AGENT, REMOTE = "person", "agent", "remote"


class Player(Seat, kw_only=True, omit_defaults=True):
    """A person or an agent, and their line in the ledger. An agent's `member` is an id such as "a3"."""

    name: str
    chips: int
    """As they stood before any hand in play."""
    bought: int
    kind: str = PERSON
    agent: str | None = None
    """Its name in /api/agents."""
    file: str | None = None
    """Its file in the operator's folder."""
    remote: RemoteSeat | None = None
    dealt_to: str | None = None
    """The member who held this remote seat at the last deal, and who alone may see its cards."""
    error: str | None = None
    """Why this agent cannot play."""
    bank: float = 0
    played: bool = False
    absent: bool = False
    """Sitting out while holding cards, so each turn checks or folds at once."""
    missed_blind: bool = False
    earlier_seat: int | None = None
    """Where they sat before, if they have stood up since they last posted the big blind."""
    rebuying: bool = False
    rebuy_chips: int | None = None
    """What they asked for. None is as many as they may have."""
    out_after: int | None = None
    """The hand after which they were out of the tournament."""
    out_order: int = 0
    """Higher for those who went out later. Of those whom one hand put out, higher for whoever began it with more."""
    corrections: tuple[int, ...] = ()
    """The indexes of those of the table's that changed this stack."""

    @property
    def blind_seat(self) -> int:
        """They owe the big blind when it comes to this seat, so moving away from it gains nothing."""
        return self.number if self.earlier_seat is None else self.earlier_seat

    @property
    def net(self) -> int:
        return self.chips - self.bought

    @property
    def public_member(self) -> str | None:
        return self.member if self.kind == PERSON else None


class Request(Struct):
    """Someone waits for the host's approval, or for a seat. It is public."""

    member: str
    name: str
    seat: int | None
    chips: int | None
    rebuy: bool = False
    approved: bool = False


class Correction(Struct):
    """The host changed a stack. It is public."""

    after_hand: int
    name: str
    before: int
    chips: int
    other: str | None
    """The name of the player who gave or got the difference. None is the bank."""
    reason: str

    def in_words(self) -> str:
        other = f", {'from' if self.chips > self.before else 'to'} {self.other}" if self.other else ""
        change = f"from {self.before:,} to {self.chips:,} ({self.chips - self.before:+,}{other})"
        return f"The host corrected {self.name}'s stack {change}{f': {self.reason}' if self.reason else '.'}"


class NightInPlay(Struct):
    number: int = 1
    first_hand: int = 1
    active_at: float | None = None
    """The time of the latest deal, or else when the host started the night."""
    ended: bool = False
    """The room has been closed, or has stood still for hours, since the latest deal."""


class Saved(Struct):
    options: Options = field(default_factory=Options)
    seating: Seating[Player] = field(default_factory=Seating)
    deck: CommittedDeck = field(default_factory=lambda: new_deck(1, Options().played))
    """The next hand's."""
    hand: SavedHand | None = None
    last: Setup | None = None
    """Of the latest hand, for the button. None until the game has begun."""
    first_level: int = 1
    """The hand from which the levels of the blinds are counted."""
    deadline: float | None = None
    """The end of whatever is being waited for: a turn, a card, the players' values, or the next hand."""
    in_bank: bool = False
    revealing: bool = False
    """The next hand is due, and waits only for the players' values."""
    paused: bool = False
    over: bool = False
    agents_made: int = 0
    clock: Clock = field(default_factory=Clock)
    entries_closed: bool = False
    """A tournament's late levels are over."""
    requests: list[Request] = field(default_factory=list)
    seat_due: float | None = None
    """When to look again for a seat for someone who waits."""
    corrections: list[Correction] = field(default_factory=list)
    night: NightInPlay = field(default_factory=NightInPlay)
    season_changes: int = 0
    """Counts the host's answers on who is who, so that pages know when to read the season again."""

    @property
    def number(self) -> int:
        """Of the latest hand."""
        return self.deck.deck - 1

    @property
    def begun(self) -> bool:
        return self.last is not None

    @property
    def competing(self) -> bool:
        """It is a tournament that has begun."""
        return self.options.tournament and self.begun

    @property
    def takes_entries(self) -> bool:
        late = self.options.late_levels > 0 and not self.entries_closed and not self.over
        return late or not self.competing

    @property
    def levels_ended(self) -> int:
        if every := self.options.double_every:
            in_play = self.hand is not None and not self.hand.paid
            return (self.number + 1 - self.first_level - in_play) // every
        return self.clock.level - 1 + self.clock.on_break

    @property
    def next_stakes(self) -> Stakes:
        every = self.options.double_every
        return self.options.stakes_at(
            1 + ((self.number + 1 - self.first_level) // every if every else self.levels_ended)
        )

    @property
    def everyone(self) -> list[Player]:
        return self.seating.seats + self.seating.former

    def restack(self) -> None:
        """Everyone has a new stack, and nothing is won or lost."""
        self.corrections = []
        for player in self.everyone:
            player.chips = player.bought = self.options.buy_in()
            player.corrections = ()

    def require_seats(self, seats: int, leaving: Collection[Player] = ()) -> None:
        if taken := [one for one in self.seating.seats if one.number >= seats and one not in leaving]:
            raise HolecardError("bad_option", f"'seats' cannot be {seats} while {taken[-1].name} has a later seat.")

    def people_in(self, hand: LiveHand) -> list[str]:
        agents = {one.member for one in self.everyone if one.kind != PERSON}
        return [member for member in hand.seats if member not in agents]
