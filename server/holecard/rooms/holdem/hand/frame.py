"""A frame and its narration, in the form that a table of people sends."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from msgspec import Struct

from holecard.poker.frames.builder import chances_of, frame_of
from holecard.poker.frames.frame import Blinds, SeatShown
from holecard.poker.frames.moment import Moment
from holecard.poker.frames.narration import narrate, with_hand
from holecard.poker.game import View

_ACTIONS_LOGGED = 20
_LINES_TOLD = 30
"""More than one change can bring: ten hands shown, and as many pots."""


class SeatView(Struct, omit_defaults=True, gc=False):
    """A field with a default is sent only when it applies."""

    seat: int
    member: str | None
    name: str
    kind: str
    chips: int
    bet: int
    status: str
    cards: Sequence[str | None]
    won: int
    move: str | None
    connected: bool
    sitting_out: bool
    bank: float
    hand: str | None = None
    best: Sequence[str] | None = None
    timed_out: bool = False
    mucked: bool = False
    waiting: bool = False
    moved: bool = False
    rebuying: bool = False
    left: bool = False
    rank: int | None = None
    remote: str | None = None
    invitation_id: str | None = None
    error: str | None = None


class PotView(Struct, omit_defaults=True, gc=False):
    chips: int
    seats: Sequence[int]
    winners: Sequence[int] | None = None
    shares: Sequence[int] | None = None
    chances: Sequence[float] | None = None


class LogEntry(Struct, omit_defaults=True, gc=False):
    id: int
    seat: int
    round: str
    move: str
    amount: int
    all_in: bool = False
    timed_out: bool = False
    sitting_out: bool = False


class LineView(Struct, omit_defaults=True, gc=False):
    kind: str
    id: int
    text: str
    seat: int | None = None


class HandView(Struct, gc=False):
    phase: str
    number: int
    seats: list[SeatView]
    blinds: Blinds | None
    button: int | None = None
    round: str | None = None
    board: Sequence[str] = ()
    pot: int = 0
    pots: Sequence[PotView] = ()
    log: Sequence[LogEntry] = ()
    lines: Sequence[LineView] = ()
    active: int | None = None
    legal: dict[str, int] | None = None


class People(NamedTuple):
    """What people add to a hand."""

    members: Mapping[int, str]
    """By seat."""
    left: Collection[int]
    timed_out: Collection[int | None]
    """The actions that were made for a player."""
    sat_out: Collection[int]
    """Those of them that were made at once, because the player was sitting out."""


def seat_view(seat: SeatShown, member: str | None = None) -> SeatView:
    who = (seat.seat, member, seat.agent, "person" if member else "agent")
    view = SeatView(*who, seat.chips, seat.bet, seat.status, seat.cards, seat.won, seat.move, True, False, 0)
    view.hand, view.best, view.timed_out = seat.hand, seat.best or None, seat.fault
    return view


def hand_view(moment: Moment, people: People, turn: View | None = None) -> HandView:
    """`turn` is the view of whoever is to act."""
    frame, shows = frame_of(moment, people.timed_out, people.left), dict(moment.shows)
    seats = [seat_view(seat, people.members.get(seat.seat)) for seat in frame.seats]
    for seat in seats:
        seat.mucked = shows.get(seat.seat) is False
    if moment.paid:
        pots = [PotView(pot.chips, sorted(pot.seats), pot.winners, pot.shares) for pot in moment.pots]
    else:
        pots = [PotView(pot.chips, pot.seats, chances=chances_of(moment, pot.seats)) for pot in frame.pots]
    view = HandView("done" if moment.paid else "playing", frame.number, seats, frame.blinds, frame.button, frame.round)
    view.board, view.pot, view.pots = frame.board, frame.pot, pots
    view.log, view.lines = _log(moment, people)[-_ACTIONS_LOGGED:], _lines(moment, people)[-_LINES_TOLD:]
    if turn:
        view.active = turn.seat
        view.legal = {"to_call": turn.to_call, "min_raise": turn.min_raise, "max_raise": turn.max_raise}
    return view


def _log(moment: Moment, people: People) -> list[LogEntry]:
    log = []
    for index, (action, move) in enumerate(zip(moment.actions, moment.moves(), strict=True)):
        amount = action.bet if action.move == "raise" else action.paid
        flags = action.all_in, index in people.timed_out, index in people.sat_out
        log.append(LogEntry(index, action.seat, action.round, move, amount, *flags))
    return log


def _lines(moment: Moment, people: People) -> list[LineView]:
    # The marks keep a right-to-left name from reordering the words around it.
    setup = moment.setup._replace(names=tuple(f"\u2068{name}\u2069" for name in moment.setup.names))
    lines = []
    for line in narrate(moment._replace(setup=setup), suit_symbols=True):
        text = with_hand(line, line.hand)
        if line.kind == "action" and line.number in people.timed_out:
            why = "out of time" if line.seat in people.members else "no answer"
            text = f"{text.removesuffix('.')} ({'sitting out' if line.number in people.sat_out else why})."
        lines.append(LineView(line.kind, line.number, text, line.seat))
    return lines
