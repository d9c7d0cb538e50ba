"""What a Blackjack seat has won, and how well it has played. A stored format: only add fields, with defaults."""

from msgspec import Struct, field

from holecard.rooms.seats.seating import Seat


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


class BlackjackSeat(Seat, kw_only=True):
    tally: Tally
    chips: int
    """In tenths, as is `bet`, and as they stood before any round in play."""
    bet: int = 0
    ready: bool = False
    rebuys: int = 0
    dealt_in: bool = False
    coached: bool = False
    accuracy: Accuracy | None = None

    def carry_over(self, earlier: "BlackjackSeat") -> None:
        self.tally, self.chips, self.rebuys = earlier.tally, earlier.chips, earlier.rebuys
        self.coached, self.accuracy = earlier.coached, earlier.accuracy
