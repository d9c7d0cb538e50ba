"""The commands that every table for people takes."""

from holecard.rooms.access.host_handover import MODERATE_AFTER_SECONDS
from holecard.rooms.table import Command, HostCommand


class Sit(Command):
    seat: int | None = None


class Leave(Command):
    pass


class GiveSeat(HostCommand):
    stand_in_after = MODERATE_AFTER_SECONDS
    member: str
    to: str


class TakeSeatBack(Command):
    pass


class Commit(Command):
    deck: int
    hash: str


class Reveal(Command):
    deck: int
    value: str
