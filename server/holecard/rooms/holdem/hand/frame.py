"""One moment of a hand, as the table and a replay show it. It is given only the cards that its reader may see."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from msgspec import Struct

from holecard.poker.engine.evaluator import best_five, hand_name
from holecard.poker.engine.pots import settle
from holecard.poker.engine.record import Record
from holecard.poker.engine.setup import NO_LIMIT, Action, Cards, Setup
from holecard.poker.view import View

_ACTIONS_LOGGED = 20
_ROUND_OF_BOARD = {0: "preflop", 3: "flop", 4: "turn", 5: "river"}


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
    best: list[str] | None = None
    mucked: bool = False
    timed_out: bool = False
    waiting: bool = False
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


class Frame(Struct, gc=False):
    phase: str
    number: int
    seats: list[SeatView]
    blinds: dict[str, int] | None
    active: int | None = None
    legal: dict[str, int] | None = None
    button: int | None = None
    round: str | None = None
    board: Sequence[str] = ()
    pot: int = 0
    pots: Sequence[PotView] = ()
    log: Sequence[LogEntry] = ()


class Moment(NamedTuple):
    setup: Setup
    actions: Sequence[Action]
    board: Cards
    visible: Mapping[int, Cards]
    """The hole cards that the reader may see, by seat."""
    left: Collection[int] = ()
    timed_out: Collection[int] = ()


def seat_view(seat: int, name: str, chips: int) -> SeatView:
    """Someone who has no cards."""
    return SeatView(seat, None, name, "agent", chips, 0, "out", (), 0, None, True, False, 0)


def blinds_view(game: str, stakes: Sequence[int]) -> dict[str, int] | None:
    return dict(zip(("small", "big", "ante"), stakes, strict=True)) if game == NO_LIMIT else None


def betting_frame(moment: Moment, turn: View) -> Frame:
    """Someone is to act."""
    frame, seats = _frame(moment)
    frame.active = turn.seat
    frame.legal = {"to_call": turn.to_call, "min_raise": turn.min_raise, "max_raise": turn.max_raise}
    if any(seat.status == "all_in" for seat in frame.seats):
        frame.pots = _side_pots(moment.setup, seats)
    return frame


def run_out_frame(moment: Moment, record: Record) -> Frame:
    """The betting is over, and the pots are not yet paid. It says nothing of who will win."""
    frame, seats = _frame(moment)
    for seat in frame.seats:
        seat.bet = 0
    if record.returned:
        seat = seats[record.returned.seat]
        seat.chips += record.returned.chips
        frame.pot -= record.returned.chips
        if seat.status == "all_in":
            seat.status = "in"
    frame.pots = [PotView(pot.chips, sorted(pot.seats)) for pot in record.pots]
    return frame


def paid_frame(moment: Moment, record: Record, shown: Collection[int]) -> Frame:
    frame = run_out_frame(moment, record)
    seats = {seat.seat: seat for seat in frame.seats}
    frame.phase, frame.pot = "done", 0
    frame.pots = [PotView(pot.chips, sorted(pot.seats), pot.winners, pot.shares) for pot in record.pots]
    for pot in record.pots:
        for winner, share in zip(pot.winners, pot.shares, strict=True):
            seats[winner].won += share
            seats[winner].chips += share
            if record.showdown and winner in shown:
                seats[winner].best = [card.text for card in best_five(moment.visible[winner] + moment.board)]
    for number in record.showdown_order:
        seats[number].mucked = number not in shown
    return frame


def _frame(moment: Moment) -> tuple[Frame, dict[int, SeatView]]:
    setup, round = moment.setup, _ROUND_OF_BOARD[len(moment.board)]
    seats = {row[0]: seat_view(*row) for row in sorted(zip(setup.order, setup.names, setup.stacks, strict=True))}
    for number, seat in seats.items():
        seat.status, seat.cards = "in", (None, None)
        if cards := moment.visible.get(number):
            seat.cards, seat.hand = [card.text for card in cards], hand_name(cards + moment.board)
    log, pot = _log(moment), 0
    for action, entry in zip(moment.actions, log, strict=True):
        seat = seats[action.seat]
        seat.chips -= action.paid
        pot += action.paid
        if action.all_in or action.move == "fold":
            seat.status = "all_in" if action.all_in else "folded"
        if action.round == round and action.move != "ante":
            seat.bet, seat.move, seat.timed_out = action.bet, entry.move, entry.timed_out
    for number in moment.left:
        if seats[number].status != "folded":
            seats[number].status, seats[number].move = "folded", "fold"
    frame = Frame("playing", setup.number, list(seats.values()), blinds_view(setup.game, setup.stakes))
    frame.button, frame.round, frame.board = setup.button, round, [card.text for card in moment.board]
    frame.pot, frame.log = pot, log[-_ACTIONS_LOGGED:]
    return frame, seats


def _log(moment: Moment) -> list[LogEntry]:
    setup, log, opened = moment.setup, [], None
    small_blind = setup.order[1 if len(setup.order) == 2 else 0]
    for index, (seat, _, round, move, paid, bet, all_in) in enumerate(moment.actions):
        amount = bet if move == "raise" else paid
        if move == "blind":
            move = "small_blind" if seat == small_blind else "big_blind"
        elif move == "raise" and opened != round:
            move = "bet"
        elif move == "stay" and setup.game == NO_LIMIT:
            move = "call" if paid else "check"
        if bet:
            opened = round
        log.append(LogEntry(index, seat, round, move, amount, all_in, index in moment.timed_out))
    return log


def _side_pots(setup: Setup, seats: Mapping[int, SeatView]) -> list[PotView]:
    """As they stood after the last round of betting, since this round's bets may yet be matched."""
    rows = [seats[seat] for seat in setup.order]
    gathered = [stack - seat.chips - seat.bet for stack, seat in zip(setup.stacks, rows, strict=True)]
    still_in = {position: 0 for position, seat in enumerate(rows) if seat.status != "folded"}
    pots, _, _ = settle(setup.order, gathered, still_in)
    return [PotView(pot.chips, sorted(pot.seats)) for pot in pots] if len(pots) > 1 else []
