"""The commands of a Blackjack table."""

from holecard.rooms.seats.commands import Commit, GiveSeat, Leave, Reveal, Sit, TakeSeatBack
from holecard.rooms.table import Command, HostCommand, by_name


class Ready(Command):
    pass


class Bet(Command):
    amount: int


class Withdraw(Command):
    """Takes back `ready` or a bet, before the deal."""


class Rebuy(Command):
    pass


class Deal(HostCommand):
    stand_in_after = 0


class Move(Command):
    """A decision in play, which answers one turn."""

    turn: str


class Hit(Move):
    pass


class Stand(Move):
    pass


class Double(Move):
    pass


class Split(Move):
    pass


class Surrender(Move):
    pass


class Insure(Move):
    take: bool


class Advice(Command):
    quiet = True
    turn: str


class Coach(Command):
    on: bool


_MOVES = (Hit, Stand, Double, Split, Surrender, Insure)
COMMANDS = by_name(
    Sit, Leave, Ready, Bet, Withdraw, Rebuy, Deal, *_MOVES, Advice, Coach, Commit, Reveal, GiveSeat, TakeSeatBack
)
NAMES = {kind: name for name, kind in COMMANDS.items()}
