"""What one reader knows of a game at one point. Frames and narration are made of this alone, so they cannot leak."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from holecard.poker.engine.button import big_blind_seat
from holecard.poker.engine.pots import Payout, Pot
from holecard.poker.engine.record import Record
from holecard.poker.engine.setup import Action, Cards, Setup


class Moment(NamedTuple):
    setup: Setup
    actions: Sequence[Action]
    board: Cards
    cards: Mapping[int, Cards]
    """The hole cards that the reader may see, by seat."""
    returned: Payout | None = None
    pots: Sequence[Pot] = ()
    """Empty until the betting is over. They have no winners until the hands are compared."""
    shows: Sequence[tuple[int, bool]] = ()
    """The seats that showed (True) or mucked (False), in order."""
    showdown: bool = False
    paid: bool = False

    @property
    def round(self) -> str:
        return next(round for round, size in self.setup.variant.board_sizes.items() if size == len(self.board))

    def hand(self, seat: int) -> str:
        """The name of a hand that the reader sees."""
        return self.setup.variant.ranking.name(self.cards[seat], self.board)

    def best(self, seat: int) -> list[str]:
        """Its cards that play."""
        return [card.text for card in self.setup.variant.ranking.best(self.cards[seat], self.board)]

    def moves(self) -> list[str]:
        """Each action by the name that players use: a stay is a check or a call, and a round's first raise is a bet."""
        moves, opened = [], None
        for seat, _, round, move, paid, bet, _ in self.actions:
            if move == "blind":
                move = "big_blind" if seat == big_blind_seat(self.setup) else "small_blind"
            elif move == "raise" and opened != round:
                move = "bet"
            elif move == "stay" and self.setup.variant.betting.can_raise:
                move = "call" if paid else "check"
            if bet:
                opened = round
            moves.append(move)
        return moves


def holes(record: Record, seats: Collection[int]) -> dict[int, Cards]:
    return {seat: cards for seat, cards in zip(record.setup.order, record.holes, strict=True) if seat in seats}


def ending(record: Record, known: Collection[int] = (), shows: Sequence[tuple[int, bool]] | None = None) -> Moment:
    """The game when it is paid. The reader sees the `known` seats' cards and those shown: by default, a showdown's."""
    if shows is None:
        shows = [(seat, True) for seat in record.showdown_order]
    cards = holes(record, {*known, *(seat for seat, shown in shows if shown)})
    setup, actions, board = record.setup, record.actions, record.board
    return Moment(setup, actions, board, cards, record.returned, record.pots, shows, record.showdown, paid=True)


def run_out(end: Moment, board_size: int) -> Moment:
    """Before this `ending`: the betting is over, and the board is being turned up. It says nothing of who will win."""
    pots = [Pot(pot.chips, pot.seats, (), ()) for pot in end.pots]
    return end._replace(board=end.board[:board_size], pots=pots, paid=False)
