"""Turns a finished game into the frames that show it. Chances take time to work out, so this runs in a worker."""

from collections.abc import Sequence
from copy import copy

from holecard.poker.engine.evaluator import best_five, hand_name
from holecard.poker.engine.pots import settle
from holecard.poker.engine.record import Record
from holecard.poker.engine.setup import NO_LIMIT, ROUNDS, Action, Cards
from holecard.poker.frames.frame import Blinds, Frame, PotShown, SeatShown
from holecard.poker.odds import chances
from holecard.poker.reports import narration
from holecard.poker.reports.narration import Line


def build_frames(
    record: Record, seats: Sequence[SeatShown], *, hidden: bool, last_only: bool = False, own: int | None = None
) -> list[Frame]:
    """`seats` has every seat's name, whether it was retired before this game, and the chips of those not dealt in.

    With `hidden`, only the cards that reach a showdown are shown, and those of the reader's `own` seat.
    """
    builder = _Builder(record, seats, hidden, last_only)
    if own is not None:
        builder.show(own)
    return builder.run()


class _Builder:
    """Follows the narrator's lines. A hole card gets into a seat only by `show`, and a frame copies the seats."""

    def __init__(self, record: Record, seats: Sequence[SeatShown], hidden: bool, last_only: bool) -> None:
        self.record = record
        self.hidden = hidden
        self.last_only = last_only
        self.lines = narration.narrate(record, suit_symbols=True)
        self.holes = dict(zip(record.setup.order, record.holes, strict=True))
        self.seats = [SeatShown(one.seat, one.agent, one.chips, status="out", retired=one.retired) for one in seats]
        for seat, chips in zip(record.setup.order, record.setup.stacks, strict=True):
            self.seats[seat] = SeatShown(seat, seats[seat].agent, chips, (None, None), retired=seats[seat].retired)
        self.paid = dict.fromkeys(self.holes, 0)
        self.decisions = [action for action in record.actions if not action.forced]
        """Those that are still to come."""
        self.uncalled = record.returned
        self.round = ROUNDS[0]
        self.board: Cards = ()
        self.face_up = False
        self.known_chances: dict[tuple[int, ...], list[float]] = {}
        """On this board, by the seats that compete."""
        self.frames: list[Frame] = []
        self.count = 0

    def run(self) -> list[Frame]:
        actions = [line for line in self.lines if line.kind == "action"]
        for line, action in zip(actions, self.record.actions, strict=True):
            if action.forced:
                self._pay(action)
                self.seats[action.seat].move = None if line.move == "ante" else line.move
        self._read_hands()
        self._add_frame("deal", self.lines[0].text)
        for line in self.lines:
            if line.kind == "board":
                self._deal_board(line)
            elif line.kind == "action" and line.move not in narration.FORCED_MOVES:
                self._move(line)
        self._end_round()
        if self.record.showdown:
            self._show_down()
        self._pay_out()
        return self.frames

    def show(self, seat: int) -> None:
        self.seats[seat].cards = [card.text for card in self.holes[seat]]

    def _deal_board(self, line: Line) -> None:
        self._end_round()
        self.round = ROUNDS[ROUNDS.index(self.round) + 1]
        self.board = self.record.board[: narration.BOARD_SIZES[self.round]]
        self.known_chances.clear()
        self._read_hands()
        known = {seat.agent: seat.chance for seat in self.seats if seat.chance is not None}
        text = narration.with_favourite(line, known, last_card=self.round == ROUNDS[-1], side_pots=bool(self._pots()))
        self._add_frame("board", text, plain=line.text)

    def _move(self, line: Line) -> None:
        action = self.decisions.pop(0)
        seat = self.seats[action.seat]
        index = len(self.record.actions) - len(self.decisions) - 1
        faults = [fault for fault in self.record.faults if fault.action == index]
        seat.move, seat.fault = line.move, bool(faults)
        seat.retired |= any(fault.retired for fault in faults)
        self._pay(action)
        text = narration.with_fault(line, seat.agent, seat.retired) if faults else narration.with_hand(line, seat.hand)
        if action.move == "fold":
            seat.status, seat.chance, seat.hand = "folded", None, None
        self._read_hands()
        self._add_frame("move", text, plain=text if faults else line.text, actor=action.seat)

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
        winners = self.record.winners
        for seat in winners:
            self.seats[seat].best = [card.text for card in best_five(self.holes[seat] + self.board)]
        shows = {line.seat: line.text for line in self.lines if line.kind == "show"}
        self._add_frame("showdown", " ".join(shows[seat] for seat in self.record.pots[0].winners))

    def _pay_out(self) -> None:
        record = self.record
        for pot in record.pots:
            for seat, share in zip(pot.winners, pot.shares, strict=True):
                self.seats[seat].won += share
                self.seats[seat].chips += share
        for fault in record.faults:
            self.seats[fault.seat].retired |= fault.retired
        self.paid = dict.fromkeys(self.paid, 0)
        first, *others = [line for line in self.lines if line.kind in ("win", "out")]
        hand = self.seats[record.pots[0].winners[0]].hand if record.showdown else None
        self._add_frame("payout", " ".join([narration.with_hand(first, hand), *(line.text for line in others)]))

    def _still_in(self) -> list[int]:
        return sorted(seat for seat in self.holes if self.seats[seat].status != "folded")

    def _turn_up(self) -> bool:
        """Show the cards of those still in, unless they are hidden and could yet be folded."""
        if not self.face_up and (not self.hidden or (self.record.showdown and not self.decisions)):
            self.face_up = True
            for seat in self._still_in():
                self.show(seat)
        return self.face_up

    def _read_hands(self) -> None:
        """Chances change with each card and each fold, so with `last_only` just the last of them are worked out."""
        folds_to_come = any(action.move == "fold" for action in self.decisions)
        if not self._turn_up() or (self.last_only and (folds_to_come or self.board != self.record.board)):
            return
        seats = self._still_in()
        for seat, chance in zip(seats, self._chances(seats), strict=True):
            self.seats[seat].chance, self.seats[seat].hand = chance, hand_name(self.holes[seat] + self.board)

    def _chances(self, seats: list[int]) -> list[float]:
        """Rounded, but never to 0 or 1: those mean certainty, which the sample before the flop cannot give."""
        if (key := tuple(seats)) not in self.known_chances:
            exact = bool(self.board) or len(seats) == 1
            self.known_chances[key] = [
                chance if exact and chance in (0, 1) else min(max(round(chance, 3), 0.001), 0.999)
                for chance in chances([self.holes[seat] for seat in seats], self.board)
            ]
        return self.known_chances[key]

    def _pots(self) -> list[PotShown]:
        """As they stood after the last round of betting, since this round's bets may yet be matched."""
        order = self.record.setup.order
        gathered = [self.paid[seat] - self.seats[seat].bet for seat in order]
        top = max(gathered)
        able = {order.index(seat): 0 for seat in self._still_in()}
        if all(gathered[position] == top for position in able) or not top:
            return []
        pots, _, _ = settle(order, gathered, able)
        return [PotShown(pot.chips, sorted(pot.seats)) for pot in pots] if len(pots) > 1 else []

    def _settled_pots(self) -> list[PotShown]:
        pots = self.record.pots if len(self.record.pots) > 1 else ()
        return [PotShown(pot.chips, sorted(pot.seats), winners=sorted(pot.winners)) for pot in pots]

    def _add_frame(self, event: str, commentary: str, *, plain: str = "", actor: int | None = None) -> None:
        self.count += 1
        if self.last_only and event != "payout":
            return
        record, coming = self.record, self.decisions[:1]
        pots = self._settled_pots() if event in ("showdown", "payout") else self._pots()
        for pot in pots if self.face_up else ():
            pot.chances = self._chances(list(pot.seats))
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
                pots=pots,
                commentary=commentary,
                plain_commentary=plain or commentary,
            )
        )
