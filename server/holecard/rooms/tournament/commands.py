"""The commands that a tournament takes."""

from holecard.rooms.agents.remote import Attach, Invite, Move
from holecard.rooms.table import HostCommand, by_name


class Start(HostCommand):
    pass


class Pause(HostCommand):
    pass


class Resume(HostCommand):
    pass


class Step(HostCommand):
    game: bool = False


class Speed(HostCommand):
    factor: float


class Finish(HostCommand):
    pass


COMMANDS = by_name(Start, Pause, Resume, Step, Speed, Finish, Invite, Attach, Move)
