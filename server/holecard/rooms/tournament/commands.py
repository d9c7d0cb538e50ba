"""The commands that a tournament takes."""

from holecard.rooms.table import Command


class HostCommand(Command):
    host_only = True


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


class Invite(HostCommand):
    seat: int


class Attach(Command):
    invitation: str


class Move(Command):
    """The worker judges the answer, so that nonsense is a fault here as it is anywhere else."""

    quiet = True
    turn: str
    move: object = None
    to: object = None
    fault: object = None


COMMANDS = {kind.__name__.lower(): kind for kind in (Start, Pause, Resume, Step, Speed, Finish, Invite, Attach, Move)}
