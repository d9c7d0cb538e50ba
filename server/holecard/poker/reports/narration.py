"""The narrator of a poker game. The console's transcript and the spectators' commentary are both made of its lines."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from holecard.poker.engine.button import big_blind_seat
from holecard.poker.engine.evaluator import hand_name
from holecard.poker.engine.record import Record
from holecard.poker.engine.setup import LEAST_CHIPS, NO_LIMIT, ROUNDS, Action, Cards
from holecard.text import counted, listed, printable

BOARD_SIZES = dict(zip(ROUNDS, (0, 3, 4, 5), strict=True))
FORCED_MOVES = ("ante", "small_blind", "big_blind")

_SUIT_SYMBOLS = str.maketrans("CDHS", "♣♦♥♠")


class Line(NamedTuple):
    kind: Literal["game", "deal", "board", "action", "fault", "return", "show", "win", "out"]
    """A `deal` line gives away hole cards, and an agent can put its own in a `fault` line."""
    text: str
    """It holds agents' names and messages as they are: escape it for the place where it is shown."""
    seat: int | None = None
    move: str | None = None
    """For an `action`: stay or fold; in no-limit check, call, bet, raise, fold or one of `FORCED_MOVES`."""


def narrate(record: Record, *, suit_symbols: bool = False) -> list[Line]:
    """The lines in the order of play. There is one `action` line for each of `record.actions`."""
    narrator = _Narrator(record, suit_symbols)
    return [*narrator.opening(), *narrator.rounds(), *narrator.ending()]


def transcript(record: Record) -> str:
    """The game as a paragraph that is safe for a terminal."""
    indents = {"game": "", "action": "    ", "fault": "    "}
    return "".join(f"{indents.get(line.kind, '  ')}{printable(line.text)}\n" for line in narrate(record)) + "\n"


def action_text(action: Action, move: str) -> str:
    """One action as a sentence. `move` is as in a `Line`."""
    verb = {
        "ante": f"antes {action.paid:,}",
        "small_blind": f"posts a blind of {action.paid:,}",
        "big_blind": f"posts a blind of {action.paid:,}",
        "call": f"calls {action.paid:,}",
        "bet": f"bets {action.bet:,}",
        "raise": f"raises to {action.bet:,}",
    }.get(move, f"{move}s")
    return f"{action.agent} {verb}{' and is all-in' if action.all_in else ''}."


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


class _Narrator:
    def __init__(self, record: Record, suit_symbols: bool) -> None:
        self.record = record
        self.suit_symbols = suit_symbols
        self.names = dict(zip(record.setup.order, record.setup.names, strict=True))
        self.holes = dict(zip(record.setup.order, record.holes, strict=True))

    def opening(self) -> Iterator[Line]:
        record, names = self.record, self.names
        small, big, ante = record.stakes
        stakes = (f" Blinds {small:,}/{big:,}" + (f", ante {ante:,}." if ante else ".")) if big else ""
        yield Line("game", f"Game {record.number:,}. {names[record.button]} has the button.{stakes}")
        for seat, chips in zip(names, record.setup.stacks, strict=True):
            cards = self._cards(self.holes[seat])
            yield Line("deal", f"{names[seat]} ({counted(chips, 'chip')}) is dealt {cards}.", seat)

    def rounds(self) -> Iterator[Line]:
        record, pot = self.record, 0
        for round, size in BOARD_SIZES.items():
            if size > len(record.board):
                return
            if size:
                middle = "pot" if record.game == NO_LIMIT else "pile"
                board = self._cards(record.board[:size])
                yield Line("board", f"{round.capitalize()}: {board}. The {middle} is {pot:,}.")
            high = 0
            for index, action in enumerate(record.actions):
                if action.round == round:
                    yield from self._faults(index)
                    move = self._move(action, opens=not high)
                    yield Line("action", action_text(action, move), action.seat, move)
                    pot, high = pot + action.paid, max(high, action.bet)
            if record.returned and round == record.actions[-1].round:
                seat, chips = record.returned
                pot -= chips
                yield Line("return", f"{self.names[seat]} takes back {chips:,}, uncalled.", seat)

    def ending(self) -> Iterator[Line]:
        record = self.record
        for seat in record.pots[0].seats if record.showdown else ():
            hand = hand_name(self.holes[seat] + record.board).lower()
            yield Line("show", f"{self.names[seat]} shows {self._cards(self.holes[seat])}: {hand}.", seat)
        for _, numbers in groupby(range(len(record.pots)), lambda number: record.pots[number].winners):
            yield self._win(list(numbers))
        yield from self._faults(None)
        for result in record.seats:
            if result.after < LEAST_CHIPS[record.game]:
                left = f", with {counted(result.after, 'chip')}" if result.after else ""
                yield Line("out", f"{result.agent} is out{left}.", result.seat)

    def _move(self, action: Action, opens: bool) -> str:
        if self.record.game != NO_LIMIT:
            return action.move
        match action.move:
            case "blind":
                return "big_blind" if action.seat == big_blind_seat(self.record.setup) else "small_blind"
            case "stay":
                return "call" if action.paid else "check"
            case "raise" if opens:
                return "bet"
        return action.move

    def _win(self, numbers: Sequence[int]) -> Line:
        """The pots with these numbers have the same winners."""
        pots = [self.record.pots[number] for number in numbers]
        chips, winners = sum(pot.chips for pot in pots), pots[0].winners
        prize = counted(chips, "chip") if chips else "an empty pile"
        if len(pots) < len(self.record.pots):
            prize = f"{listed([f'side pot {number}' if number else 'the main pot' for number in numbers])}, {prize},"
        how = "at showdown" if self.record.showdown else "by default"
        if len(winners) == 1:
            return Line("win", f"{self.names[winners[0]]} wins {prize} {how}.", winners[0])
        shares = map(sum, zip(*(pot.shares for pot in pots), strict=True))
        sharers = [f"{self.names[seat]} ({share:,})" for seat, share in zip(winners, shares, strict=True)]
        return Line("win", f"{listed(sharers)} split {prize} {how}.")

    def _faults(self, action: int | None) -> Iterator[Line]:
        for fault in self.record.faults:
            if fault.action == action:
                outcome = " and is retired" if fault.retired else ""
                yield Line("fault", f"{self.names[fault.seat]} makes a fault{outcome}: {fault.message}", fault.seat)

    def _cards(self, cards: Cards) -> str:
        text = " ".join(cards)
        return text.translate(_SUIT_SYMBOLS) if self.suit_symbols else text
