"""One line for each moment of a game. It names a hand only when it is given the name."""

from collections.abc import Sequence

from holecard.poker.engine.pots import Pot
from holecard.poker.engine.record import Record
from holecard.poker.engine.setup import Action, Cards
from holecard.rooms.tournament.frames.frame import SeatShown
from holecard.text import counted

_SUITS = str.maketrans("CDHS", "♣♦♥♠")


def on_deal(record: Record, seats: Sequence[SeatShown]) -> str:
    small, big, ante = record.stakes
    line = f"Game {record.number:,}: {seats[record.button].agent} has the button."
    if big:
        line += f" Blinds are {small:,} and {big:,}" + (f", with an ante of {ante:,}." if ante else ".")
    return line


def on_move(action: Action, seat: SeatShown, hand: str | None) -> str:
    verb = {
        "call": f"calls {action.paid:,}",
        "bet": f"bets {action.bet:,}",
        "raise": f"raises to {action.bet:,}",
    }.get(seat.move or "", f"{seat.move}s")
    if seat.fault:
        return f"{seat.agent} gives no valid answer, and {verb}."
    if hand:
        verb += f" {_spoken(hand)}" if seat.move == "fold" else f" with {_spoken(hand)}"
    return f"{seat.agent} {verb}{', and is all in' if action.all_in else ''}."


def on_board(round: str, cards: Cards, seats: Sequence[SeatShown]) -> str:
    line = f"The {round} is {' '.join(card.translate(_SUITS) for card in cards)}."
    best = max(seat.chance or 0 for seat in seats)
    ahead = [seat for seat in seats if seat.chance == best]
    if len(ahead) == 1:
        # Halves go up, as they do where the page rounds the same figure.
        standing = "has the best hand" if round == "river" else f"is the favourite at {int(best * 100 + 0.5)}%"
        line += f" {ahead[0].agent} {standing}."
    return line


def on_showdown(record: Record, seats: Sequence[SeatShown]) -> str:
    winners = record.pots[0].winners
    verb = "has" if len(winners) == 1 else "tie with"
    return f"Showdown: {_names(winners, seats)} {verb} {_spoken(seats[winners[0]].hand)}."


def on_payout(record: Record, seats: Sequence[SeatShown], out: Sequence[int]) -> str:
    main = record.pots[0]
    winner = seats[main.winners[0]]
    side = [pot for pot in record.pots if pot.winners != main.winners]
    chips = sum(pot.chips for pot in record.pots if pot.winners == main.winners)
    if record.showdown:
        line = f"{_takes(main, seats)} {counted(chips, 'chip')} with {_spoken(winner.hand)}."
    elif chips:
        line = f"Everyone else has folded: {winner.agent} wins {counted(chips, 'chip')}."
    else:
        line = f"Everyone else has folded: {winner.agent} wins an empty pile."
    if len(side) == 1:
        line += f" {_takes(side[0], seats)} a side pot of {side[0].chips:,}."
    elif side:
        takers = list(dict.fromkeys(seat for pot in side for seat in pot.winners))
        line += f" The side pots go to {_names(takers, seats)}."
    if out:
        line += f" {_names(out, seats)} {'is' if len(out) == 1 else 'are'} out."
    return line


def _spoken(hand: str | None) -> str:
    words = (hand or "").lower()
    return f"a {words}" if words.startswith(("pair", "straight", "flush", "full", "royal")) else words


def _takes(pot: Pot, seats: Sequence[SeatShown]) -> str:
    return f"{_names(pot.winners, seats)} {'wins' if len(pot.winners) == 1 else 'split'}"


def _names(which: Sequence[int], seats: Sequence[SeatShown]) -> str:
    *others, last = [seats[seat].agent for seat in which]
    return f"{', '.join(others)} and {last}" if others else last
