"""A hold'em table's snapshot. This is a stored format: only add fields, with defaults."""

from msgspec import Struct, field

from holecard.poker.engine.setup import Setup
from holecard.rooms.agents.remote import RemoteSeat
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
    rebuying: bool = False
    out_after: int | None = None
    """The hand after which they were out of the tournament."""
    out_order: int = 0
    """Higher for those who went out later. It is the same for those whom the end of one hand put out."""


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

    @property
    def number(self) -> int:
        """Of the latest hand."""
        return self.deck.deck - 1

    @property
    def begun(self) -> bool:
        return self.last is not None

    @property
    def everyone(self) -> list[Player]:
        return self.seating.seats + self.seating.former

    def people_in(self, hand: LiveHand) -> list[str]:
        return [one.member for one in self.everyone if one.kind == PERSON and one.member in hand.seats]
