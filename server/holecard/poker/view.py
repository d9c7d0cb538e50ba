"""What an agent may know when it decides."""

from __future__ import annotations

from functools import cache
from types import ModuleType
from typing import TYPE_CHECKING, NamedTuple

from holecard.poker.faults import Fault, as_move, shown, whole_number
from holecard.poker.moves import Move, raise_to, why_no_raise
from holecard.poker.setup import NO_LIMIT, Action, Cards, Setup, Stakes, make

if TYPE_CHECKING:
    from holecard.poker.reading import Category, Draw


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


class View(NamedTuple):
    """One moment of a game from one seat. It cannot be changed, and it stays the same if it is kept."""

    setup: Setup
    seat: int
    cards: Cards
    board: Cards
    round: str
    """`preflop`, `flop`, `turn` or `river`."""
    pot: int
    """Everything paid so far, this round's bets included."""
    to_call: int
    """What `STAY` costs."""
    chips: int
    opponents: int
    """How many others are still in."""
    min_raise: int
    """The least that `raise_to` takes, or 0 if there is no raising."""
    max_raise: int
    """The most that `raise_to` takes, which is all-in, or 0 if there is no raising."""
    actions: tuple[Action, ...]

    @property
    def game(self) -> str:
        """`one-chip` or `no-limit`."""
        return self.setup.game

    @property
    def number(self) -> int:
        return self.setup.number

    @property
    def button(self) -> int:
        return self.setup.button

    @property
    def stakes(self) -> Stakes:
        return self.setup.stakes

    @property
    def agent(self) -> str:
        """Your own name."""
        return self.setup.names[self.position]

    @property
    def position(self) -> int:
        """0 on the left of the button, and highest on the button."""
        return self.setup.order.index(self.seat)

    @property
    def behind(self) -> int:
        """How many opponents who are still in have a later position."""
        folded = {action.seat for action in self.actions if action.move == "fold"}
        return sum(seat not in folded for seat in self.setup.order[self.position + 1 :])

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
        setup, now = self.setup, self.round
        paid = dict.fromkeys(setup.order, 0)
        bets = paid.copy()
        folded = []
        for seat, _, round, move, chips, bet, _ in self.actions:
            paid[seat] += chips
            if round == now:
                bets[seat] = bet
            if move == "fold":
                folded.append(seat)
        no_limit = setup.game == NO_LIMIT
        seats = []
        for seat, name, stack in sorted(zip(setup.order, setup.names, setup.stacks, strict=True)):
            left = stack - paid[seat]
            seats.append(make(Seat, (seat, name, left, bets[seat], paid[seat], seat in folded, no_limit and not left)))
        return tuple(seats)

    def check(self, answer: object) -> Move:
        """The answer as a legal move. If it is none, raises the fault that would be recorded."""
        move = as_move(answer)
        if move.kind != "raise":
            return move
        amount = whole_number(move.to)
        if amount is not None and 0 < self.min_raise <= amount <= self.max_raise:
            return raise_to(amount)
        if self.can_raise:
            reason = f"the amount must be a whole number from {self.min_raise} to {self.max_raise}"
        elif self.game == NO_LIMIT:
            seats = self.seats
            reach = max(other.bet + other.chips for other in seats if other.seat != self.seat and not other.folded)
            cause = why_no_raise(self.bet + self.chips, max(other.bet for other in seats), reach)
            reason = f"{cause}, so view.can_raise is False"
        else:
            reason = "one-chip hold'em has only STAY and FOLD"
        raise Fault(f"raise_to({shown(move.to if amount is None else amount)}) is not allowed: {reason}.")

    @property
    def category(self) -> Category:
        """What your cards make with the board, from high card to straight flush."""
        return _reading().category(self.cards, self.board)  # type: ignore[no-any-return]

    @property
    def draws(self) -> frozenset[Draw]:
        """The straights and flushes that one more card would complete."""
        return _reading().draws(self.cards, self.board)  # type: ignore[no-any-return]

    def equity(self, opponents: int | None = None, samples: int | None = None) -> float:
        """Your expected share of the pot, 0 to 1, if all who are still in held random cards and stayed to the end."""
        against = self.opponents if opponents is None else opponents
        return _reading().equity(self.cards, self.board, against, samples)  # type: ignore[no-any-return]


@cache
def _reading() -> ModuleType:
    """Loaded on first use: a process whose agent never asks starts sooner."""
    from holecard.poker import reading

    return reading
