"""Where the button and the blinds go from one game to the next, at any table."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from holecard.poker.engine.setup import Setup


class Button(NamedTuple):
    seat: int
    dead_small_blind: bool = False


def big_blind_seat(setup: Setup) -> int:
    return setup.order[setup.big_blind_position]


def next_button(seats: Sequence[int], last: Setup | None) -> Button:
    """For the game after `last`, among the `seats` that will be dealt in, which are in rising order.

    With blinds, the big blind moves on by one player. The last big blind posts the small one, which is dead if that
    player has gone, and the button is the player before that seat. So among three or more, nobody posts a blind twice
    in a row, and nobody is passed over.
    """
    if last is None:
        return Button(seats[0])
    if not last.variant.has_blinds:
        return Button(seats[bisect_right(seats, last.button) % len(seats)])
    small_blind = big_blind_seat(last)
    if len(seats) == 2:
        return Button(seats[bisect_right(seats, small_blind) - 1])
    return Button(seats[bisect_left(seats, small_blind) - 1], small_blind not in seats)
