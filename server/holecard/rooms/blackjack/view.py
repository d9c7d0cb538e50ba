"""What everyone sees of the table. Each field is named here; nothing is copied wholesale from the round.

A view shares nothing that play can change, because a patch compares it with the next. A tuple is replaced whole.
"""

from typing import Literal

from msgspec import UNSET, Raw, Struct, UnsetType, json

from holecard.blackjack.game import Blackjack
from holecard.blackjack.hand import Hand
from holecard.blackjack.players import Player
from holecard.blackjack.rules import TENTHS, HouseRules
from holecard.cards import Deck
from holecard.rooms.blackjack.coaching import Decision
from holecard.rooms.blackjack.seats import Accuracy, BlackjackSeat, Tally
from holecard.rooms.table import RoomApi


class HandView(Struct, gc=False):
    cards: tuple[str, ...]
    points: int
    soft: bool
    result: str | None


class CasinoHandView(HandView, gc=False):
    bet: float
    net: float | None
    natural: bool
    doubled: bool
    surrendered: bool


class DealerView(Struct, gc=False):
    cards: tuple[str | None, ...]
    points: int
    soft: bool


class SeatView(Struct, gc=False):
    seat: int
    member: str
    name: str | None
    connected: bool
    moves: tuple[str, ...]
    ready: bool
    sitting_out: bool
    tally: Tally
    hands: tuple[HandView, ...]
    left: bool | UnsetType = UNSET
    timed_out: bool | UnsetType = UNSET
    coach: Raw | UnsetType = UNSET
    review: Literal["pending", "incomplete"] | UnsetType = UNSET
    unreviewed: int | UnsetType = UNSET
    chips: float | UnsetType = UNSET
    bet: float | UnsetType | None = UNSET
    rebuys: int | UnsetType = UNSET
    insurance: float | UnsetType = UNSET
    cannot_insure: bool | UnsetType = UNSET
    net: float | UnsetType | None = UNSET


class TableView(Struct, gc=False):
    rules: str
    phase: str
    round: int
    turn: str
    active: int | None
    deadline: float | None
    dealer: DealerView
    seats: list[SeatView]
    options: Raw
    fair: dict[str, object]
    active_hand: int | UnsetType | None = UNSET
    shoe: dict[str, int] | UnsetType = UNSET


def dealer_view(game: Blackjack | None) -> DealerView:
    return DealerView((*game.dealer.shown,), game.dealer.points, game.dealer.soft) if game else DealerView((), 0, False)


def add_shoe(view: TableView, game: Blackjack | None, in_use: Deck | None, rules: HouseRules) -> None:
    """What only casino rules show."""
    size = 52 * rules.shoe_decks
    view.active_hand = game.active_hand if game else None
    view.shoe = {"left": size if in_use is None else len(in_use), "size": size}


def seat_view(
    room: RoomApi, seat: BlackjackSeat, game: Blackjack | None, casino: bool, awaiting_review: list[Decision] | None
) -> SeatView:
    """`awaiting_review` is None to leave the coach out."""
    player = game.player(seat.number) if game and seat.dealt_in else None
    done = game is None or game.phase == "done"
    view = SeatView(
        seat.number,
        seat.member,
        room.name(seat.member),
        room.connected(seat.member),
        game.moves(seat.number) if game and player and not done else (),
        seat.ready,
        seat.sitting_out,
        seat.tally,
        _classic_hands(player.hands[0]) if player and not casino else (),
    )
    if seat.left:
        view.left = True
    if seat.timed_out:
        view.timed_out = True
    if seat.coached and awaiting_review is not None:
        _add_review(view, seat, awaiting_review, done)
    if casino:
        _add_money(view, seat, player, done)
    return view


def _add_review(view: SeatView, seat: BlackjackSeat, awaiting_review: list[Decision], done: bool) -> None:
    view.coach = Raw(json.encode(seat.accuracy or Accuracy()))
    view.unreviewed = seat.unreviewed or UNSET
    if done and any(decision.member == seat.member for decision in awaiting_review):
        view.review = "pending"
    elif seat.review_incomplete:
        view.review = "incomplete"


def _add_money(view: SeatView, seat: BlackjackSeat, player: Player | None, done: bool) -> None:
    view.chips = in_chips(player.chips if player and not done else seat.chips - seat.bet)
    view.bet = in_chips(seat.bet) if seat.bet else None
    view.rebuys = seat.rebuys
    view.insurance = in_chips(player.insurance) if player else 0
    view.cannot_insure = seat.cannot_insure or UNSET
    view.net = in_chips(player.net) if player and done else None
    view.hands = tuple(_casino_hand(hand, done) for hand in player.hands) if player else ()


def _classic_hands(only: Hand) -> tuple[HandView]:
    return (HandView((*only.names,), only.points, only.soft, only.result),)


def _casino_hand(hand: Hand, done: bool) -> HandView:
    bet, net = in_chips(hand.bet), in_chips(hand.net) if done else None
    return CasinoHandView(
        (*hand.names,), hand.points, hand.soft, hand.result, bet, net, hand.natural, hand.doubled, hand.surrendered
    )


def in_chips(tenths: int) -> float:
    return tenths / TENTHS if tenths % TENTHS else tenths // TENTHS
