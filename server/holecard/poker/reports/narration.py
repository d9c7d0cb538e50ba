"""A game told line by line, for the console's transcript and the spectators' commentary."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from holecard.poker.engine.evaluator import hand_name
from holecard.poker.engine.record import Record
from holecard.poker.engine.setup import LEAST_CHIPS, NO_LIMIT, ROUNDS, Action
from holecard.text import counted, listed, printable

_BOARD_SIZES = dict(zip(ROUNDS, (0, 3, 4, 5), strict=True))


class Line(NamedTuple):
    kind: Literal["game", "deal", "board", "action", "fault", "return", "show", "win", "out"]
    """A `deal` line gives away hole cards, and an agent can put its own in a `fault` line."""
    text: str
    """It holds agents' names and messages as they are: escape it for the place where it is shown."""
    seat: int | None = None


def narrate(record: Record) -> list[Line]:
    """The lines in the order of play. There is one `action` line for each of `record.actions`."""
    names = dict(zip(record.setup.order, record.setup.names, strict=True))
    return [*_opening(record, names), *_rounds(record, names), *_ending(record, names)]


def transcript(record: Record) -> str:
    """The game as a paragraph that is safe for a terminal."""
    indents = {"game": "", "action": "    ", "fault": "    "}
    return "".join(f"{indents.get(line.kind, '  ')}{printable(line.text)}\n" for line in narrate(record)) + "\n"


def _opening(record: Record, names: dict[int, str]) -> Iterator[Line]:
    small, big, ante = record.stakes
    stakes = (f" Blinds {small:,}/{big:,}" + (f", ante {ante:,}." if ante else ".")) if big else ""
    yield Line("game", f"Game {record.number:,}. {names[record.button]} has the button.{stakes}")
    for seat, cards, chips in zip(names, record.holes, record.setup.stacks, strict=True):
        yield Line("deal", f"{names[seat]} ({counted(chips, 'chip')}) is dealt {' '.join(cards)}.", seat)


def _rounds(record: Record, names: dict[int, str]) -> Iterator[Line]:
    pot = 0
    for round, size in _BOARD_SIZES.items():
        if size > len(record.board):
            return
        if size:
            middle = "pot" if record.game == NO_LIMIT else "pile"
            yield Line("board", f"{round.capitalize()}: {' '.join(record.board[:size])}. The {middle} is {pot:,}.")
        high = 0
        for index, action in enumerate(record.actions):
            if action.round == round:
                yield from _faults(record, names, index)
                deed = _no_limit_deed(action, opens=not high) if record.game == NO_LIMIT else f"{action.move}s"
                yield Line("action", f"{action.agent} {deed}.", action.seat)
                pot, high = pot + action.paid, max(high, action.bet)
        if (returned := record.returned) and round == record.actions[-1].round:
            pot -= returned.chips
            yield Line("return", f"{names[returned.seat]} takes back {returned.chips:,}, uncalled.", returned.seat)


def _no_limit_deed(action: Action, opens: bool) -> str:
    match action.move:
        case "ante":
            deed = f"antes {action.paid:,}"
        case "blind":
            deed = f"posts a blind of {action.paid:,}"
        case "raise":
            deed = f"{'bets' if opens else 'raises to'} {action.bet:,}"
        case "stay":
            deed = f"calls {action.paid:,}" if action.paid else "checks"
        case _:
            return "folds"
    return f"{deed} and is all-in" if action.all_in else deed


def _faults(record: Record, names: dict[int, str], action: int | None) -> Iterator[Line]:
    for fault in record.faults:
        if fault.action == action:
            outcome = " and is retired" if fault.retired else ""
            yield Line("fault", f"{names[fault.seat]} makes a fault{outcome}: {fault.message}", fault.seat)


def _ending(record: Record, names: dict[int, str]) -> Iterator[Line]:
    hands = {seat: (*cards, *record.board) for seat, cards in zip(names, record.holes, strict=True)}
    for seat in record.pots[0].seats if record.showdown else ():
        yield Line("show", f"{names[seat]} shows {' '.join(hands[seat][:2])}: {hand_name(hands[seat]).lower()}.", seat)
    for number, pot in enumerate(record.pots):
        prize = counted(pot.chips, "chip") if pot.chips else "an empty pile"
        if len(record.pots) > 1:
            prize = f"{f'side pot {number}' if number else 'the main pot'}, {prize},"
        first = pot.winners[0]
        how = "at showdown" if record.showdown else "by default"
        if len(pot.winners) == 1:
            yield Line("win", f"{names[first]} wins {prize} {how}.", first)
        else:
            sharers = [f"{names[seat]} ({share:,})" for seat, share in zip(pot.winners, pot.shares, strict=True)]
            yield Line("win", f"{listed(sharers)} split {prize} {how}.")
    yield from _faults(record, names, None)
    for result in record.seats:
        if result.after < LEAST_CHIPS[record.game]:
            left = f", with {counted(result.after, 'chip')}" if result.after else ""
            yield Line("out", f"{result.agent} is out{left}.", result.seat)
