"""Kinds of decision, and how often an ordinary player goes on or raises in each."""

from collections.abc import Iterator, Sequence
from math import sqrt
from typing import NamedTuple

from holecard.poker.engine.setup import Action, Setup

_ONE_CHIP_STAYS = {"preflop": 0.45, "flop": 0.58, "turn": 0.75, "river": 0.82}


class Spot(NamedTuple):
    """A decision without the cards. The chances are nested: a huge raise is a raise, and a raise goes on."""

    kind: str
    """Habits are counted for each kind."""
    goes_on: float
    raises: float = 0
    raises_huge: float = 0


class Choice(NamedTuple):
    action: Action
    spot: Spot
    huge: bool
    """Whether it is a raise far larger than the pot."""


def one_chip_spot(round: str) -> Spot:
    return Spot(round, _ONE_CHIP_STAYS[round])


def facing_raise(round: str, pot: int, owed: int, waiting: int, raised_before: bool) -> Spot:
    """`pot` includes the raise. `waiting` is how many others have yet to answer it."""
    price_share = max(0, pot - owed) / pot
    if round != "preflop":
        kind, goes_on = "bet", (0.12 + 0.95 * price_share) / sqrt(sqrt(1 + waiting))
    elif raised_before:
        kind, goes_on = "reraise", 0.15 + 1.1 * price_share
    else:
        kind, goes_on = "raise", 0.02 + 0.95 * price_share / sqrt(1 + waiting)
    goes_on = min(0.95, goes_on)
    return Spot(kind, goes_on, 0.2 * goes_on, 0.05 * goes_on)


def unraised(round: str, owed: int, waiting: int, opponents: int) -> Spot:
    if owed:
        goes_on = min(0.7, 0.04 + 0.85 / max(1, waiting))
        return Spot("open", goes_on, 0.7 * goes_on, 0.03)
    if round == "preflop":
        return Spot("big blind", 1, 0.2, 0.03)
    return Spot("check", 1, 0.4 / sqrt(opponents), 0.04)


def choices(setup: Setup, actions: Sequence[Action]) -> Iterator[Choice]:
    """Each decision of a game so far, with the spot that it was made in."""
    if not setup.variant.betting.can_raise:
        yield from (Choice(action, one_chip_spot(action.round), False) for action in actions)
        return
    chips, live = dict(zip(setup.order, setup.stacks, strict=True)), len(setup.order)
    pot, round = 0, ""
    for action in actions:
        seat = action.seat
        if action.round != round:
            round, high, waiting = action.round, 0, live
            raisers: set[int] = set()
        if not action.forced:
            waiting = max(0, waiting - 1)
            owed = min(high - (action.bet - action.paid), chips[seat])
            if raisers:
                spot = facing_raise(round, pot, owed, waiting, seat in raisers)
            else:
                spot = unraised(round, owed, waiting, live - 1)
            # For a short stack, all-in is an ordinary raise.
            yield Choice(action, spot, action.paid - owed > max(2.5 * (pot + owed), 15 * setup.stakes.big_blind))
            live -= action.move == "fold"
            if action.move == "raise":
                raisers.add(seat)
                waiting = live - 1
        pot, high = pot + action.paid, max(high, action.bet)
        chips[seat] -= action.paid
