"""Makes the frame of one moment, and the frames that show a whole game to spectators."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import lru_cache

from msgspec.structs import replace

from holecard.poker.engine.pots import settle
from holecard.poker.engine.record import Record
from holecard.poker.engine.setup import Cards, Setup
from holecard.poker.frames import narration
from holecard.poker.frames.frame import Blinds, Frame, PotShown, SeatShown
from holecard.poker.frames.moment import Moment, ending, holes, run_out
from holecard.poker.odds import chances
from holecard.poker.variants import Stakes, Variant


def frame_of(moment: Moment, faults: Collection[int | None] = (), left: Collection[int] = ()) -> Frame:
    """With the seats that were dealt in. `faults` are the actions made for a player; `left`, seats that gave up."""
    setup, round, board = moment.setup, moment.round, moment.board
    seats = {}
    for number, name, chips in sorted(zip(setup.order, setup.names, setup.stacks, strict=True)):
        seat = seats[number] = SeatShown(number, name, chips, (None,) * setup.variant.hole_cards)
        if cards := moment.cards.get(number):
            seat.cards, seat.hand = [card.text for card in cards], moment.hand(number)
    for index, (action, move) in enumerate(zip(moment.actions, moment.moves(), strict=True)):
        seat = seats[action.seat]
        seat.chips -= action.paid
        if action.all_in or move == "fold":
            seat.status = "all_in" if action.all_in else "folded"
        if action.round == round and move != "ante":
            seat.bet, seat.move, seat.fault = 0 if moment.pots else action.bet, move, index in faults
    for seat in (seats[number] for number in left if seats[number].status != "folded"):
        seat.status, seat.move = "folded", "fold"
    if moment.returned:
        seat = seats[moment.returned.seat]
        seat.chips += moment.returned.chips
        seat.status = "in" if seat.status == "all_in" else seat.status
    for pot in moment.pots:
        for winner, share in zip(pot.winners, pot.shares, strict=True):
            if moment.showdown and winner in moment.cards:
                seats[winner].best = moment.best(winner)
            if moment.paid:
                seats[winner].won += share
                seats[winner].chips += share
    pots = [PotShown(pot.chips, sorted(pot.seats), winners=sorted(pot.winners)) for pot in moment.pots]
    return Frame(
        list(seats.values()),
        setup.number,
        round=round,
        button=setup.button,
        blinds=blinds_of(setup.variant, setup.stakes),
        board=[card.text for card in board],
        pot=sum(setup.stacks) - sum(seat.chips for seat in seats.values()),
        pots=pots or _side_pots(setup, seats),
    )


def blinds_of(variant: Variant, stakes: Stakes) -> Blinds | None:
    return Blinds(*stakes) if variant.betting.can_raise else None


def chances_of(moment: Moment, seats: Sequence[int]) -> Sequence[float] | None:
    """The share of a pot that each of its `seats` can expect, if the reader sees all of their cards."""
    if any(seat not in moment.cards for seat in seats):
        return None
    return _chances(tuple(moment.cards[seat] for seat in seats), moment.board, moment.setup.variant)


def build_frames(
    record: Record, seats: Sequence[SeatShown], *, hidden: bool, last_only: bool = False, own: int | None = None
) -> list[Frame]:
    """`seats` has every seat's name, whether it was retired before this game, and the chips of those not dealt in.

    With `hidden`, only the cards that reach a showdown are shown, and those of the reader's `own` seat. Chances take
    time to work out, so this runs in a worker.
    """
    known = record.setup.order if not hidden else () if own is None else (own,)
    steps = list(enumerate(_steps(record, known)))
    frames = []
    for number, (event, moment) in steps[-1:] if last_only else steps:
        frame = frame_of(moment, [fault.action for fault in record.faults])
        frame.frame, frame.event, done = number, event, len(moment.actions)
        frame.actor = moment.actions[-1].seat if event == "move" else None
        frame.active = next((act.seat for act in record.actions[done:] if act.round == frame.round), None)
        dealt_in = {seat.seat: seat for seat in frame.seats}
        frame.seats = [dealt_in.get(one.seat) or replace(one, status="out") for one in seats]
        faults = [fault for fault in record.faults if moment.paid or fault.action in range(done)]
        for seat, before in zip(frame.seats, seats, strict=True):
            seat.retired = before.retired or any(fault.retired for fault in faults if fault.seat == seat.seat)
            if event in ("showdown", "payout"):
                seat.move, seat.fault = None, False
        hand = dealt_in[frame.actor].hand if frame.actor is not None and not hidden else None
        _weigh_hands(frame, moment, face_up=not hidden or (record.showdown and done == len(record.actions)))
        frame.plain_commentary, frame.commentary = _comment(frame, moment, record, hand)
        frames.append(frame)
    return frames


def _steps(record: Record, known: Collection[int]) -> Iterator[tuple[str, Moment]]:
    """Each event, with the moment after it. A showdown's hands are turned up as soon as nobody can fold."""
    end, actions = ending(record, known), record.actions

    def betting(done: int, size: int) -> Moment:
        cards = end.cards if done == len(actions) else holes(record, known)
        return Moment(record.setup, actions[:done], record.board[:size], cards)

    done = sum(action.forced for action in actions)
    yield "deal", betting(done, 0)
    for round, size in record.variant.board_sizes.items():
        if 0 < size <= len(record.board):
            yield "board", betting(done, size) if done < len(actions) else run_out(end, size)
        while done < len(actions) and actions[done].round == round:
            done += 1
            yield "move", betting(done, size)
    if record.showdown:
        yield "showdown", end._replace(paid=False)
    yield "payout", end


def _weigh_hands(frame: Frame, moment: Moment, *, face_up: bool) -> None:
    """Spectators get the names and the chances of the hands that are still in, or of none. One pot is not listed."""
    still_in = [seat.seat for seat in frame.seats if face_up and seat.status in ("in", "all_in")]
    shares = dict(zip(still_in, chances_of(moment, still_in) or (), strict=True)) if still_in else {}
    for seat in frame.seats:
        seat.chance, seat.hand = shares.get(seat.seat), seat.hand if seat.seat in shares else None
    frame.pots = frame.pots if len(frame.pots) > 1 else []
    for pot in frame.pots if face_up else ():
        pot.chances = chances_of(moment, pot.seats)


def _comment(frame: Frame, moment: Moment, record: Record, actors_hand: str | None) -> tuple[str, str]:
    """Without what only the hole cards tell, and with it."""
    lines = narration.narrate(moment, suit_symbols=True)
    latest = {line.kind: line for line in lines}
    if frame.event == "deal":
        text = narration.opening(moment.setup)
    elif frame.event == "board":
        shares = {seat.agent: seat.chance for seat in frame.seats if seat.chance is not None}
        last_card = len(moment.board) == record.variant.board_cards
        line = latest["board"]
        return line.text, narration.with_favourite(line, shares, last_card=last_card, side_pots=bool(frame.pots))
    elif frame.event == "move":
        line, actor = latest["action"], next(seat for seat in frame.seats if seat.seat == frame.actor)
        if not actor.fault:
            return line.text, narration.with_hand(line, actors_hand)
        text = narration.with_fault(line, actor.agent, actor.retired)
    elif frame.event == "showdown":
        text = " ".join(line.text for line in lines if line.kind == "show" and line.seat in record.pots[0].winners)
    else:
        wins = [narration.with_hand(line, line.hand) for line in lines if line.kind == "win"]
        text = " ".join([*wins, *narration.departures(record)])
    return text, text


@lru_cache(maxsize=256)
def _chances(hands: tuple[Cards, ...], board: Cards, variant: Variant) -> Sequence[float]:
    """Rounded, but never to 0 or 1: those mean certainty, and with three cards to come there is only a sample."""
    exact = variant.board_cards - len(board) < 3 or len(hands) == 1
    return [
        chance if exact and chance in (0, 1) else min(max(round(chance, 3), 0.001), 0.999)
        for chance in chances(hands, board, variant)
    ]


def _side_pots(setup: Setup, seats: Mapping[int, SeatShown]) -> list[PotShown]:
    """As they stood after the last round of betting, since this round's bets may yet be matched."""
    rows = [seats[seat] for seat in setup.order]
    if not any(seat.status == "all_in" for seat in rows):
        return []
    gathered = [stack - seat.chips - seat.bet for stack, seat in zip(setup.stacks, rows, strict=True)]
    still_in = {position: 0 for position, seat in enumerate(rows) if seat.status != "folded"}
    pots, _, _ = settle(setup.order, gathered, still_in)
    return [PotShown(pot.chips, sorted(pot.seats)) for pot in pots] if len(pots) > 1 else []
