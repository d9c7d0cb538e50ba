"""Where the button goes from one game to the next."""

from bisect import bisect_right
from collections.abc import Sequence

from holecard.poker.engine.setup import Setup


def big_blind_seat(setup: Setup) -> int:
    return setup.order[0 if len(setup.order) == 2 else 1]


def next_button(seats: Sequence[int], last: Setup | None) -> int:
    """The button of the game after `last`, among the `seats` that will be dealt in, which are in rising order.

    With blinds it is the big blind that moves on by one player, and the button follows from it. So when players go
    out or come in, nobody posts the big blind twice in a row and nobody is passed over.
    """
    if last is None:
        return seats[0]
    if not last.variant.has_blinds:
        return seats[bisect_right(seats, last.button) % len(seats)]
    big_blind = bisect_right(seats, big_blind_seat(last))
    return seats[(big_blind - (1 if len(seats) == 2 else 2)) % len(seats)]
