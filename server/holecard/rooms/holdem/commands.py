"""The commands of a hold'em table."""

from collections.abc import Mapping

from holecard.rooms.agents import remote
from holecard.rooms.seats.commands import Commit, Leave, Reveal, Sit
from holecard.rooms.table import Command


class SitOut(Command):
    out: bool = True


class Rebuy(Command):
    pass


class Move(remote.Move):
    """From a person or a remote agent. Unlike a tournament's, it is stored before it is acknowledged."""

    quiet = False


class Show(Command):
    pass


class MyHand(Command):
    quiet = True
    odds: bool = False


class Proof(Command):
    quiet = True
    number: int


class HostCommand(Command):
    host_only = True


class Deal(HostCommand):
    stand_in_after = 0


class Pause(HostCommand):
    pass


class Resume(HostCommand):
    pass


class Rematch(HostCommand):
    pass


class AddAgent(HostCommand):
    agent: str
    seat: int | None = None


class RemoveAgent(HostCommand):
    seat: int


class Invite(HostCommand):
    seat: int | None = None
    name: str | None = None


COMMANDS: Mapping[str, type[Command]] = {
    "sit": Sit,
    "leave": Leave,
    "sit_out": SitOut,
    "rebuy": Rebuy,
    "move": Move,
    "show": Show,
    "my_hand": MyHand,
    "commit": Commit,
    "reveal": Reveal,
    "proof": Proof,
    "attach": remote.Attach,
    "deal": Deal,
    "pause": Pause,
    "resume": Resume,
    "rematch": Rematch,
    "add_agent": AddAgent,
    "remove_agent": RemoveAgent,
    "invite": Invite,
}
