"""Turns a finished game into the frames that show it. Chances take time to work out, so this runs in a worker."""

from collections.abc import Sequence
from copy import copy

from holecard.poker.engine.evaluator import best_five, hand_name
from holecard.poker.engine.pots import settle
from holecard.poker.engine.record import Record
from holecard.poker.engine.setup import LEAST_CHIPS, NO_LIMIT, ROUNDS, Action, Cards
from holecard.poker.odds import chances
from holecard.rooms.tournament.frames import commentary
from holecard.rooms.tournament.frames.frame import Blinds, Frame, PotShown, SeatShown
from holecard.rooms.tournament.scores import Score

_BOARD_SIZES = dict(zip(ROUNDS, (0, 3, 4, 5), strict=True))


def film(record: Record, scores: Sequence[Score], *, hidden: bool, last_only: bool = False) -> list[Frame]:
    """`scores` go by seat, and may be from any later time: only the names, and the chips of those out, are used."""
    return _Camera(record, scores, hidden, last_only).run()


class _Camera:
    """Walks through the game. A hole card gets into a seat only by `_turn_up`, and a frame is a copy of the seats."""

    def __init__(self, record: Record, scores: Sequence[Score], hidden: bool, last_only: bool) -> None:
        self.record = record
        self.hidden = hidden
        self.last_only = last_only
        self.holes = dict(zip(record.setup.order, record.holes, strict=True))
        self.seats = [SeatShown(score.seat, score.agent, score.chips, status="out") for score in scores]
        for seat, chips in zip(record.setup.order, record.setup.stacks, strict=True):
            self.seats[seat] = SeatShown(seat, scores[seat].agent, chips, (None, None))
        self.paid = dict.fromkeys(self.holes, 0)
        self.decisions = [action for action in record.actions if not action.forced]
        self.uncalled = record.returned
        self.round = ROUNDS[0]
        self.board: Cards = ()
        self.face_up = False
        self.frames: list[Frame] = []
        self.count = 0

    def run(self) -> list[Frame]:
        record = self.record
        self._post_forced_bets()
        self._read_hands()
        self._shoot("deal", commentary.on_deal(record, self.seats))
        for round, size in _BOARD_SIZES.items():
            if size > len(record.board):
                break
            if size:
                self._deal_board(round, size)
            while self.decisions and self.decisions[0].round == round:
                self._move(self.decisions.pop(0))
        self._end_round()
        if record.showdown:
            self._show_down()
        self._pay_out()
        return self.frames

    def _post_forced_bets(self) -> None:
        order = self.record.setup.order
        small_blind = order[1 if len(order) == 2 else 0]
        for action in self.record.actions:
            if action.forced:
                self._pay(action)
            if action.move == "blind":
                self.seats[action.seat].move = "small_blind" if action.seat == small_blind else "big_blind"

    def _deal_board(self, round: str, size: int) -> None:
        self._end_round()
        new = self.record.board[len(self.board) : size]
        self.round, self.board = round, self.record.board[:size]
        self._read_hands()
        self._shoot("board", commentary.on_board(round, new, self.seats))

    def _move(self, action: Action) -> None:
        seat = self.seats[action.seat]
        index = len(self.record.actions) - len(self.decisions) - 1
        seat.move = self._name(action)
        seat.fault = any(fault.action == index for fault in self.record.faults)
        self._pay(action)
        hand = seat.hand
        if action.move == "fold":
            seat.status, seat.chance, seat.hand = "folded", None, None
        if action.move == "fold" or not self.face_up:
            self._read_hands()
        self._shoot("move", commentary.on_move(action, seat, hand), action.seat)

    def _name(self, action: Action) -> str:
        if self.record.game != NO_LIMIT or action.move == "fold":
            return action.move
        if action.move == "stay":
            return "call" if action.paid else "check"
        return "raise" if any(seat.bet for seat in self.seats) else "bet"

    def _pay(self, action: Action) -> None:
        seat = self.seats[action.seat]
        seat.chips -= action.paid
        seat.bet = action.bet
        self.paid[action.seat] += action.paid
        if action.all_in:
            seat.status = "all_in"

    def _end_round(self) -> None:
        for seat in self.seats:
            seat.bet, seat.move, seat.fault = 0, None, False
        if self.uncalled and not self.decisions:
            owner, chips = self.uncalled
            self.seats[owner].chips += chips
            if self.seats[owner].status == "all_in":
                self.seats[owner].status = "in"
            self.paid[owner] -= chips
            self.uncalled = None

    def _show_down(self) -> None:
        for seat in self.record.winners:
            self.seats[seat].best = [card.text for card in best_five(self.holes[seat] + self.board)]
        self._shoot("showdown", commentary.on_showdown(self.record, self.seats))

    def _pay_out(self) -> None:
        for pot in self.record.pots:
            for seat, share in zip(pot.winners, pot.shares, strict=True):
                self.seats[seat].won += share
                self.seats[seat].chips += share
        self.paid = dict.fromkeys(self.paid, 0)
        out = [seat for seat in self.holes if self.seats[seat].chips < LEAST_CHIPS[self.record.game]]
        self._shoot("payout", commentary.on_payout(self.record, self.seats, out))

    def _still_in(self) -> list[SeatShown]:
        return [self.seats[seat] for seat in self.holes if self.seats[seat].status != "folded"]

    def _turn_up(self) -> bool:
        """Show the cards of those still in, unless they are hidden and could yet be folded."""
        if not self.face_up and (not self.hidden or (self.record.showdown and not self.decisions)):
            self.face_up = True
            for seat in self._still_in():
                seat.cards = [card.text for card in self.holes[seat.seat]]
        return self.face_up

    def _read_hands(self) -> None:
        """Chances change with each card and each fold, so in a rush only the last of them are worked out."""
        folds_to_come = any(action.move == "fold" for action in self.decisions)
        if not self._turn_up() or (self.last_only and (folds_to_come or self.board != self.record.board)):
            return
        seats = self._still_in()
        for seat, chance in zip(seats, chances([self.holes[seat.seat] for seat in seats], self.board), strict=True):
            seat.chance, seat.hand = round(chance, 3), hand_name(self.holes[seat.seat] + self.board)

    def _side_pots(self) -> list[PotShown]:
        """As they stood after the last round of betting, since this round's bets may yet be matched."""
        order = self.record.setup.order
        gathered = [self.paid[seat] - self.seats[seat].bet for seat in order]
        top = max(gathered)
        able = {order.index(seat.seat): 0 for seat in self._still_in()}
        if all(gathered[position] == top for position in able) or not top:
            return []
        pots, _, _ = settle(order, gathered, able)
        return [PotShown(pot.chips, sorted(pot.seats)) for pot in pots] if len(pots) > 1 else []

    def _shoot(self, event: str, line: str, actor: int | None = None) -> None:
        self.count += 1
        if self.last_only and event != "payout":
            return
        record, coming = self.record, self.decisions[:1]
        self.frames.append(
            Frame(
                seats=[copy(seat) for seat in self.seats],
                number=record.number,
                frame=self.count - 1,
                event=event,
                round=self.round,
                button=record.button,
                actor=actor,
                active=coming[0].seat if coming and coming[0].round == self.round else None,
                blinds=Blinds(*record.stakes) if record.game == NO_LIMIT else None,
                board=[card.text for card in self.board],
                pot=sum(self.paid.values()),
                pots=self._side_pots(),
                commentary=line,
            )
        )
