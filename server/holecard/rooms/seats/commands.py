"""The commands that every table for people takes."""

from holecard.rooms.table import Command


class Sit(Command):
    seat: int | None = None


class Leave(Command):
    pass


class Commit(Command):
    deck: int
    hash: str


class Reveal(Command):
    deck: int
    value: str
