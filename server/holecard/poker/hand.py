"""What an agent is told after a game."""

from typing import NamedTuple

from holecard.poker.engine.setup import Action, Cards, HasSetup, Setup, make


class Result(NamedTuple):
    """How a game went for one of those dealt in."""

    seat: int
    agent: str
    chips: int
    """The count before the game."""
    cards: Cards
    """Empty if they were not seen."""
    paid: int
    won: int
    """Its share of the pots, and a bet that came back uncalled."""
    folded: bool

    @property
    def net(self) -> int:
        return self.won - self.paid

    @property
    def after(self) -> int:
        return self.chips + self.won - self.paid


def results(
    setup: Setup, holes: tuple[Cards, ...], paid: tuple[int, ...], won: tuple[int, ...], actions: tuple[Action, ...]
) -> tuple[Result, ...]:
    """Gather figures that go by position into one row for each seat, by seat number."""
    folded = [action.seat for action in actions if action.move == "fold"]
    rows = zip(setup.order, setup.names, setup.stacks, holes, paid, won, strict=True)
    return tuple([make(Result, (*row, row[0] in folded)) for row in sorted(rows)])


class _HandFields(NamedTuple):
    setup: Setup
    seat: int
    cards: Cards
    board: Cards
    actions: tuple[Action, ...]
    showdown: bool
    winners: tuple[str, ...]
    """The names of those who won or shared a pot."""
    public: tuple[Result, ...]
    """`seats` as the whole table saw them."""


class Hand(_HandFields, HasSetup):
    """A finished game as a person in one seat saw it."""

    __slots__ = ()

    @property
    def seats(self) -> tuple[Result, ...]:
        """Everyone who was dealt in, by seat number, with your own cards and those shown."""
        return tuple([row._replace(cards=self.cards) if row.seat == self.seat else row for row in self.public])

    @property
    def shown(self) -> dict[str, Cards]:
        """The cards of each agent at the showdown, by name."""
        return {row.agent: row.cards for row in self.public if row.cards}

    @property
    def agent(self) -> str:
        """Your own name."""
        return self._own().agent

    @property
    def chips(self) -> int:
        """Your count after the game."""
        return self._own().after

    @property
    def net(self) -> int:
        """What you won, less what you paid."""
        return self._own().net

    def _repr_html_(self) -> str:
        from holecard.poker.notebook import summary_html

        title = f"Game {self.number}: {self.agent} ends with {self.net:+}. Won by {', '.join(self.winners)}."
        rows = [(seat.agent, seat.cards, seat.folded, (seat.paid, seat.won, seat.after)) for seat in self.seats]
        return summary_html(title, self.board, ("Paid", "Won", "Chips"), rows, self.actions)

    def _own(self) -> Result:
        return next(row for row in self.public if row.seat == self.seat)
