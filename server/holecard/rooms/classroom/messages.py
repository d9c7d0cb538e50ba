"""What the server and a class's workers say to each other."""

from typing import Any

from holecard.rooms.agents.hand_ins import HandIn
from holecard.rooms.classroom.options import Options
from holecard.rooms.classroom.records import Check, LostGame
from holecard.rooms.worker_process import Message

WORKER_MODULE = "holecard.rooms.classroom.worker"


class CheckHandIn(Message):
    """Answered with `Checked`."""

    hand_in: HandIn
    variant: str | dict[str, Any]
    scratch: str
    """A folder to work in. The worker deletes it."""
    hidden: tuple[str, ...]


class Checked(Message):
    check: Check


class Enter(Message):
    """One more agent for the coming league. Answered with `Entered`."""

    alias: str
    hand_in: HandIn
    scratch: str


class Entered(Message):
    pass


class PlayLeague(Message):
    """Answered with `Progress` now and then, with a `Result` for each entry, and at last with `Ranked`."""

    options: Options
    seed: str
    hidden: tuple[str, ...]


class Progress(Message):
    done: int
    total: int
    unit: str


class Result(Message):
    alias: str
    reason: str | None
    """Why it did not play."""
    row: dict[str, Any]
    """Its columns in the gradebook."""
    log: str
    losses: list[LostGame]


class Ranked(Message):
    standings: list[dict[str, Any]]
    """They hold no student's file, hash or error."""
    built_in: list[dict[str, Any]]
    """The gradebook's rows for the built-in agents."""
    holecard_version: str


Request = CheckHandIn | Enter | PlayLeague
Reply = Checked | Entered | Progress | Result | Ranked
