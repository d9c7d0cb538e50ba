"""The commands of a hold'em table."""

from typing import Annotated

from msgspec import Meta, field

from holecard.rooms.access.host_handover import MODERATE_AFTER_SECONDS
from holecard.rooms.agents import remote
from holecard.rooms.poker_rules import MOST_CHIPS
from holecard.rooms.seats import commands as seats
from holecard.rooms.seats.commands import Commit, GiveSeat, Leave, Reveal, TakeSeatBack
from holecard.rooms.table import Command, HostCommand, by_name


class Sit(seats.Sit):
    chips: int | None = None
    wait: bool = False
    """At a full table, join the waiting list."""


class SitOut(Command):
    out: bool = True


class Rebuy(Command):
    chips: int | None = None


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


class Deal(HostCommand):
    stand_in_after = 0


class Pause(HostCommand):
    pass


class Resume(HostCommand):
    pass


class Rematch(HostCommand):
    pass


class NewNight(HostCommand):
    stand_in_after = 0
    options: dict[str, object] = field(default_factory=dict)


class SamePlayer(HostCommand):
    member: str
    other: str
    same: bool = True


class CloseEntries(HostCommand):
    """Where levels count hands, nothing else ends a tournament that has one player left."""

    stand_in_after = MODERATE_AFTER_SECONDS


class Approve(HostCommand):
    stand_in_after = 0
    member: str


class Decline(Approve):
    pass


class Correct(HostCommand):
    seat: int
    chips: Annotated[int, Meta(ge=0, le=10 * MOST_CHIPS)]
    other: int | None = None
    reason: str = ""


class AddAgent(HostCommand):
    agent: str
    seat: int | None = None


class RemoveAgent(HostCommand):
    seat: int


class Invite(HostCommand):
    seat: int | None = None
    name: str | None = None


COMMANDS = by_name(
    *(Sit, Leave, GiveSeat, TakeSeatBack, SitOut, Rebuy, Move, Show, MyHand, Commit, Reveal, Proof, remote.Attach),
    *(Deal, Pause, Resume, Rematch, NewNight, SamePlayer, CloseEntries, Approve, Decline, Correct),
    *(AddAgent, RemoveAgent, Invite),
)
