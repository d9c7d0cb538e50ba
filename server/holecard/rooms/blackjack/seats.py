"""What a Blackjack seat has won, and how well it has played. A stored format: only add fields, with defaults."""

from msgspec import Struct, field

from holecard.rooms.seats.seating import Seat


class Tally(Struct, frozen=True, gc=False):
    win: int = 0
    lose: int = 0
    tie: int = 0

    def after(self, result: str | None) -> "Tally":
        return Tally(self.win + (result == "win"), self.lose + (result == "lose"), self.tie + (result == "tie"))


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
    unreviewed: int = 0
    """How many decisions the coach has missed since it was turned on, such as turns that ran out."""
    # The rest describe the round on the table.
    review_incomplete: bool = False
    timed_out: bool = False
    cannot_insure: bool = False

    def clear_round(self) -> None:
        self.bet = 0
        self.ready = self.dealt_in = self.review_incomplete = self.timed_out = self.cannot_insure = False

    def skip_review(self, *, this_round: bool = True) -> None:
        """A decision was made, or made for them, that the coach will not review."""
        self.unreviewed += self.coached
        self.review_incomplete |= this_round

    def carry_over(self, earlier: "BlackjackSeat") -> None:
        self.tally, self.chips, self.rebuys = earlier.tally, earlier.chips, earlier.rebuys
        self.coached, self.accuracy, self.unreviewed = earlier.coached, earlier.accuracy, earlier.unreviewed
