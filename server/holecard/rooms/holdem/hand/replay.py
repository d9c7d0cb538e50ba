"""A finished hand again, from one reader's seat."""

from holecard.poker.engine.game import decisions
from holecard.rooms.holdem.hand.finished import FinishedHand
from holecard.rooms.holdem.hand.frame import Frame, Moment, betting_frame, paid_frame, run_out_frame
from holecard.rooms.holdem.hand.live import BOARD_SIZES
from holecard.rooms.holdem.hand.showdown import ended_by_all_ins


def frames(hand: FinishedHand, member: str | None) -> list[Frame]:
    record = hand.record
    setup, holes = record.setup, dict(zip(record.setup.order, record.holes, strict=True))
    late = [fault.action for fault in record.faults if fault.action is not None]
    own = {seat: cards for seat, cards in holes.items() if seat == hand.seats.get(member or "")}
    found = [
        betting_frame(Moment(setup, view.actions, view.board, own, (), late), view) for view, _ in decisions(record)
    ]
    end = Moment(setup, record.actions, record.board, {s: holes[s] for s in hand.known_to(member)}, hand.left, late)
    if ended_by_all_ins(record):
        face_up = own | {seat: holes[seat] for seat, _ in hand.showdown}
        sizes = [size for size in BOARD_SIZES.values() if size >= BOARD_SIZES[record.actions[-1].round]]
        found += [run_out_frame(end._replace(board=record.board[:size], visible=face_up), record) for size in sizes]
    found.append(paid_frame(end, record, hand.shown))
    people = {hand.seats[person]: person for person in hand.people}
    for seat in (seat for frame in found for seat in frame.seats if seat.seat in people):
        seat.member, seat.kind = people[seat.seat], "person"
    return found
