"""How a hand ends at a table of people: hands that were left behind lose, and beaten hands are mucked."""

from collections.abc import Collection, Iterable, Mapping

from holecard.poker.engine.pots import settle, split
from holecard.poker.engine.record import Record

_BELOW_EVERY_HAND = 10**9


def without_leavers(record: Record, left: Collection[int]) -> Record:
    """Share out the pots again, if someone who left had no further turn at which to fold.

    Such a hand loses to every other. It keeps only a side pot that nobody who stayed has paid into.
    """
    order, at_showdown = record.setup.order, record.pots[0].seats if record.showdown else ()
    if not any(seat in left for seat in at_showdown):
        return record
    ranking = record.variant.ranking
    strengths = {
        position: _BELOW_EVERY_HAND if seat in left else ranking.strength(record.holes[position], record.board)
        for position, seat in enumerate(order)
        if seat in at_showdown
    }
    if record.variant.betting.can_raise:
        pots, returned, won = settle(order, record.paid, strengths)
    else:
        won = [0] * len(order)
        pots, returned = (split(sum(record.paid), order, strengths, won),), None
    pots = tuple(pot._replace(seats=tuple(s for s in pot.seats if s not in left) or pot.seats) for pot in pots)
    contested = len({seat for pot in pots for seat in pot.seats}) > 1
    return record._replace(showdown=contested, won=tuple(won), pots=pots, returned=returned)


def ended_by_all_ins(record: Record) -> bool:
    """Whether there is a showdown at which no two players have chips left."""
    if not record.showdown or not record.variant.betting.can_raise:
        return False
    rows = zip(record.setup.order, record.setup.stacks, record.paid, strict=True)
    return sum(paid < stack for seat, stack, paid in rows if seat in record.pots[0].seats) < 2


def run_out_sizes(record: Record) -> list[int]:
    """If all-ins ended the betting: the size of the board then, and after each later round."""
    sizes = record.variant.board_sizes if ended_by_all_ins(record) else {}
    return [size for size in sizes.values() if size >= sizes[record.actions[-1].round]]


def showings(showdown: Mapping[int, bool], shown: Iterable[int]) -> list[tuple[int, bool]]:
    """The showdown, and then those of `shown` who chose to show afterwards."""
    return [*showdown.items(), *((seat, True) for seat in shown if not showdown.get(seat))]


def who_shows(record: Record) -> dict[int, bool]:
    """The seats at the showdown, in order, each with whether it must show."""
    if ended_by_all_ins(record):
        return dict.fromkeys(record.showdown_order, True)
    holes = dict(zip(record.setup.order, record.holes, strict=True))
    shown: dict[int, int] = {}
    for seat in record.showdown_order:
        own = record.variant.ranking.strength(holes[seat], record.board)
        pots = [pot for pot in record.pots if seat in pot.seats]
        if any(all(own <= shown[other] for other in pot.seats if other in shown) for pot in pots):
            shown[seat] = own
    return {seat: seat in shown for seat in record.showdown_order}
