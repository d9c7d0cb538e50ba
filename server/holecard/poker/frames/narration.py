"""The narrator of a poker game. The console's transcript and the commentary of every page are made of its lines."""

from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import Literal, NamedTuple

from holecard.poker.engine.record import Record
from holecard.poker.engine.setup import Action, Setup
from holecard.poker.frames.moment import Moment, ending
from holecard.text import counted, listed, printable

SUIT_SYMBOLS = str.maketrans("CDHS", "♣♦♥♠")


class Line(NamedTuple):
    kind: Literal["board", "action", "return", "show", "muck", "win"]
    number: int
    """Counts the lines of its kind, so an `action` has its index. It stays the same as the game goes on."""
    text: str
    """It holds the players' names as they are: escape it for the place where it is shown."""
    seat: int | None = None
    """The one player whose name it begins with."""
    hand: str | None = None
    """For the `win` of the main pot at a showdown: the name of the best hand."""


def narrate(moment: Moment, *, suit_symbols: bool = False) -> list[Line]:
    """All that has happened since the deal, in order."""
    names = dict(zip(moment.setup.order, moment.setup.names, strict=True))
    suits = SUIT_SYMBOLS if suit_symbols else {}
    wins = _wins(moment, names) if moment.paid else ()
    return [*_rounds(moment, names, suits), *_shows(moment, names, suits), *wins]


def opening(setup: Setup) -> str:
    small, big, ante = setup.stakes
    stakes = ", ".join([f"blinds {small:,}/{big:,}"] * (big > 0) + [f"ante {ante:,}"] * (ante > 0)).capitalize()
    return f"Game {setup.number:,}. {setup.names[-1]} has the button.{stakes and f' {stakes}.'}"


def departures(record: Record) -> Iterator[str]:
    for result in record.seats:
        if result.after < record.variant.least_chips:
            left = f", with {counted(result.after, 'chip')}" if result.after else ""
            yield f"{result.agent} is out{left}."


def transcript(record: Record) -> str:
    """The game as a paragraph that is safe for a terminal. It gives away every card, and the faults' messages."""
    setup = record.setup

    def faults(action: int | None) -> Iterator[str]:
        for fault in record.faults:
            if fault.action == action:
                name, outcome = setup.names[setup.order.index(fault.seat)], " and is retired" if fault.retired else ""
                yield f"    {name} makes a fault{outcome}: {fault.message}"

    rows = [opening(setup)]
    for name, chips, cards in zip(setup.names, setup.stacks, record.holes, strict=True):
        rows.append(f"  {name} ({counted(chips, 'chip')}) is dealt {' '.join(cards)}.")
    for line in narrate(ending(record)):
        rows += [*faults(line.number), f"    {line.text}"] if line.kind == "action" else [f"  {line.text}"]
    rows += [*faults(None), *(f"  {text}" for text in departures(record))]
    return "".join(f"{printable(row)}\n" for row in rows) + "\n"


def _action_text(name: str, action: Action, move: str) -> str:
    """One action as a sentence. `move` is one of `Moment.moves`."""
    match move:
        case "ante" | "call":
            verb = f"{move}s {action.paid:,}"
        case "small_blind" | "big_blind":
            verb = f"posts a blind of {action.paid:,}"
        case "bet" | "raise":
            verb = f"{'bets' if move == 'bet' else 'raises to'} {action.bet:,}"
        case _:
            verb = f"{move}s"
    return f"{name} {verb}{' and is all-in' if action.all_in else ''}."


def with_hand(line: Line, hand: str | None) -> str:
    """An `action` or a `win`, for spectators who may know the name of the hand."""
    if not hand:
        return line.text
    article = "a " if hand.startswith(("Pair", "Straight", "Flush", "Full", "Royal")) else ""
    return f"{line.text.removesuffix('.')} with {article}{hand.lower()}."


def with_fault(line: Line, agent: str, retired: bool) -> str:
    """An `action` that was made for an agent. It leaves out the fault's message, which could name cards."""
    return f"{agent} gives no valid answer{', and is retired' if retired else ''}. {line.text}"


def with_favourite(line: Line, chances: Mapping[str, float], *, last_card: bool, side_pots: bool) -> str:
    """A `board`, with who is ahead if the `chances`, by agent, show that."""
    best = max(chances.values(), default=0)
    ahead = [agent for agent, chance in chances.items() if chance == best]
    if len(ahead) != 1:
        return line.text
    if last_card:
        return f"{line.text} {ahead[0]} has the best hand."
    # Halves go up, as they do where the page rounds the same figure.
    percent = ">99%" if 0.99 < best < 1 else f"{int(best * 100 + 0.5)}%"
    return f"{line.text} {ahead[0]} is the favourite{' for the main pot' if side_pots else ''} at {percent}."


def _rounds(moment: Moment, names: Mapping[int, str], suits: Mapping[int, int]) -> Iterator[Line]:
    actions, moves, pot = moment.actions, moment.moves(), 0
    for number, (round, size) in enumerate(moment.setup.variant.board_sizes.items()):
        if size > len(moment.board):
            return
        if size:
            middle = "pot" if moment.setup.variant.betting.can_raise else "pile"
            board = " ".join(moment.board[:size]).translate(suits)
            yield Line("board", number, f"{round.capitalize()}: {board}. The {middle} is {pot:,}.")
        for index, action in enumerate(actions):
            if action.round == round:
                yield Line("action", index, _action_text(names[action.seat], action, moves[index]), action.seat)
                pot += action.paid
        if moment.returned and round == actions[-1].round:
            seat, chips = moment.returned
            pot -= chips
            yield Line("return", 0, f"{names[seat]} takes back {chips:,}, uncalled.", seat)


def _shows(moment: Moment, names: Mapping[int, str], suits: Mapping[int, int]) -> Iterator[Line]:
    for number, (seat, shown) in enumerate(moment.shows):
        if shown:
            cards = moment.cards[seat]
            hand = f": {moment.hand(seat).lower()}" if moment.pots[0].winners else ""
            yield Line("show", number, f"{names[seat]} shows {' '.join(cards).translate(suits)}{hand}.", seat)
        else:
            yield Line("muck", number, f"{names[seat]} mucks.", seat)


def _wins(moment: Moment, names: Mapping[int, str]) -> Iterator[Line]:
    """One line tells of neighbouring pots that have the same winners."""
    for winners, group in groupby(enumerate(moment.pots), lambda numbered: numbered[1].winners):
        numbers, pots = zip(*group, strict=True)
        chips = sum(pot.chips for pot in pots)
        prize = counted(chips, "chip") if chips else "an empty pile"
        if len(pots) < len(moment.pots):
            prize = f"{listed([f'side pot {number}' if number else 'the main pot' for number in numbers])}, {prize},"
        how = "at showdown" if moment.showdown else "by default"
        hand = moment.hand(winners[0]) if moment.showdown and not numbers[0] else None
        if len(winners) == 1:
            yield Line("win", numbers[0], f"{names[winners[0]]} wins {prize} {how}.", winners[0], hand)
        else:
            shares = map(sum, zip(*(pot.shares for pot in pots), strict=True))
            sharers = [f"{names[seat]} ({share:,})" for seat, share in zip(winners, shares, strict=True)]
            yield Line("win", numbers[0], f"{listed(sharers)} split {prize} {how}.", None, hand)
