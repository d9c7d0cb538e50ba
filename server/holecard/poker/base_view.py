"""What an agent may know when it decides."""

from __future__ import annotations

from functools import cache
from types import ModuleType
from typing import TYPE_CHECKING, NamedTuple

from msgspec import Struct

from holecard.poker.engine.setup import Action, Cards, HasSetup, Setup, Turn, make

if TYPE_CHECKING:
    from holecard.poker.odds import Category, Draw


class Seat(NamedTuple):
    """One of those dealt in, as things stand."""

    seat: int
    agent: str
    chips: int
    bet: int
    """Its bet in this round."""
    paid: int
    """All that it has put in during this game."""
    folded: bool
    all_in: bool


class BaseView(Struct, HasSetup, gc=False):
    """All of a `View` that needs no `Game`."""

    # One is made for every decision, and making a Struct takes a third less time than filling in slots.
    _setup: Setup
    _round: str
    _board: Cards
    _cards: Cards
    _turn: Turn
    _pot: int
    _chips: int
    _opponents: int
    _actions: tuple[Action, ...]

    @property
    def cards(self) -> Cards:
        return self._cards

    @property
    def board(self) -> Cards:
        return self._board

    @property
    def round(self) -> str:
        """`preflop`, `flop`, `turn` or `river`."""
        return self._round

    @property
    def pot(self) -> int:
        """Everything paid so far, this round's bets included."""
        return self._pot

    @property
    def to_call(self) -> int:
        """What `STAY` costs."""
        return self._turn[1]

    @property
    def min_raise(self) -> int:
        """The least that `raise_to` takes, or 0 if there is no raising."""
        return self._turn[2]

    @property
    def max_raise(self) -> int:
        """The most that `raise_to` takes, or 0 if there is no raising."""
        return self._turn[3]

    @property
    def chips(self) -> int:
        return self._chips

    @property
    def opponents(self) -> int:
        """How many others are still in."""
        return self._opponents

    @property
    def actions(self) -> tuple[Action, ...]:
        return self._actions

    @property
    def setup(self) -> Setup:
        return self._setup

    @property
    def seat(self) -> int:
        return self._setup.order[self._turn[0]]

    @property
    def agent(self) -> str:
        """Your own name."""
        return self._setup.names[self.position]

    @property
    def position(self) -> int:
        """0 on the left of the button, and highest on the button."""
        return self._turn[0]

    @property
    def behind(self) -> int:
        """How many opponents who are still in have a later position."""
        folded = {action.seat for action in self.actions if action.move == "fold"}
        return sum(seat not in folded for seat in self._setup.order[self.position + 1 :])

    @property
    def bet(self) -> int:
        """What you have bet in this round."""
        for action in reversed(self.actions):
            if action.seat == self.seat:
                return action.bet if action.round == self.round else 0
        return 0

    @property
    def can_raise(self) -> bool:
        return self.max_raise > 0

    @property
    def seats(self) -> tuple[Seat, ...]:
        """Everyone who was dealt in, by seat number."""
        setup, now = self._setup, self.round
        paid = dict.fromkeys(setup.order, 0)
        bets = paid.copy()
        folded = []
        for seat, _, round, move, chips, bet, _ in self.actions:
            paid[seat] += chips
            if round == now:
                bets[seat] = bet
            if move == "fold":
                folded.append(seat)
        all_ins = setup.variant.betting.can_raise
        seats = []
        for seat, name, stack in sorted(zip(setup.order, setup.names, setup.stacks, strict=True)):
            left = stack - paid[seat]
            seats.append(make(Seat, (seat, name, left, bets[seat], paid[seat], seat in folded, all_ins and not left)))
        return tuple(seats)

    @property
    def category(self) -> Category:
        """What your cards make with the board, from high card to straight flush."""
        return _odds().category(self.cards, self.board, self.variant)  # type: ignore[no-any-return]

    @property
    def draws(self) -> frozenset[Draw]:
        """The straights and flushes that one more card would complete."""
        return _odds().draws(self.cards, self.board, self.variant)  # type: ignore[no-any-return]

    def equity(self, opponents: int | None = None, samples: int | None = None, *, against: str | None = None) -> float:
        """Your expected share of the pot, 0 to 1, if all who are still in stayed to the end.

        They hold random cards, or with `against` a hand from that range each, such as "QQ+, AKs".
        """
        if self is _known_equity[0] and opponents is None and samples is None and against is None:
            return _known_equity[1]
        opponents = self.opponents if opponents is None else opponents
        return _odds().equity(self.cards, self.board, opponents, samples, against, self.variant)  # type: ignore[no-any-return]

    def _repr_html_(self) -> str:
        from holecard.poker.notebook import summary_html

        price = f"{self.to_call} to stay" + (f", raise to {self.min_raise}–{self.max_raise}" if self.can_raise else "")
        title = f"Game {self.number}, {self.round}: {self.agent} has {self.category}. Pot {self.pot}, {price}."
        rows = [
            (seat.agent, self.cards if seat.seat == self.seat else (), seat.folded, (seat.chips, seat.bet, seat.paid))
            for seat in self.seats
        ]
        return summary_html(title, self.board, ("Chips", "Bet", "Paid"), rows, self.actions)

    def __hash__(self) -> int:
        return hash((self._setup, self._turn, self._actions))

    def __repr__(self) -> str:
        names = ("number", "seat", "round", "cards", "board", "pot", "to_call", "chips", "opponents")
        raises = ("min_raise", "max_raise") if self.can_raise else ()
        return f"View({', '.join(f'{name}={getattr(self, name)!r}' for name in names + raises)})"


_known_equity: tuple[BaseView | None, float] = (None, 0.0)


def know_equity(view: BaseView, equity: float) -> None:
    """Spare the latest view the work of `equity()`, which was done elsewhere. See league/equities.py."""
    global _known_equity
    _known_equity = view, equity


@cache
def _odds() -> ModuleType:
    """Loaded on first use: a process whose agent never asks starts sooner."""
    from holecard.poker import odds

    return odds
