"""What the server and a class's workers say to each other."""

from typing import Any

from holecard.grading.assignment import Assignment
from holecard.grading.flags.flag import Flags
from holecard.grading.results import GoalResult
from holecard.rooms.agents.hand_ins import HandIn
from holecard.rooms.classroom.options import Options
from holecard.rooms.classroom.records import Check, LostGame
from holecard.rooms.worker_process import Message

WORKER_MODULE = "holecard.rooms.classroom.worker"
ON_THE_LADDER = "rank agent file skill skill_interval per_100 luck ahead_of_next games faults retired"
SLOW_TURN_MS = 25


class WithHandIn(Message):
    hand_in: HandIn
    scratch: str
    """A folder to work in. The worker deletes it as it ends, in case the server was killed."""


class CheckHandIn(WithHandIn):
    """Answered with `Checked`."""

    variant: str | dict[str, Any]
    hidden: tuple[str, ...]


class Checked(Message):
    check: Check


class GradeHandIn(WithHandIn):
    """Answered with `GoalsPlayed`."""

    assignment: Assignment
    """With only the goals to play."""
    seed: int
    hidden: tuple[str, ...]


class GoalsPlayed(Message):
    results: list[GoalResult]
    reason: str | None = None
    """Why there are none."""
    problem: str | None = None
    """If the cause is one of the teacher's own opponents: more about it, for the teacher alone."""


class FindFlags(Message):
    """In the code of the agents that were entered. Answered with `FlagsFound`."""

    starter: str


class FlagsFound(Message):
    flags: Flags


class Enter(WithHandIn):
    """One more agent for the coming `PlayLeague` or `FindFlags`. Answered with `Entered`."""

    alias: str


class Entered(Message):
    pass


class PlayLeague(Message):
    """It sends `Progress` and `AskToGoOn` now and then, a `Result` for each entry, and at last `Ranked`."""

    options: Options
    seed: str
    hidden: tuple[str, ...]


class Progress(Message):
    done: int
    total: int
    unit: str
    slow: str | None = None
    """The alias of the slowest agent so far, if it is slow."""


class AskToGoOn(Message):
    """Answered with `GoOn`. Told no, the league finishes the blocks that it has begun, and keeps asking."""

    idle: bool
    """It has no block under way, and no sandbox."""


class GoOn(Message):
    may: bool


class Result(Message):
    alias: str
    reason: str | None
    """Why it did not play."""
    row: dict[str, Any]
    """Its columns in the gradebook."""
    log: str
    losses: list[LostGame]
    turn_ms: float | None = None
    standing: dict[str, Any] | None = None


class Ranked(Message):
    standings: list[dict[str, Any]]
    """As the ladder shows them. They hold no student's file, hash or error."""
    built_in: list[dict[str, Any]]
    """The gradebook's rows for the built-in agents."""
    holecard_version: str
    flags: Flags


Request = CheckHandIn | GradeHandIn | Enter | PlayLeague | FindFlags
Reply = Checked | GoalsPlayed | FlagsFound | Entered | Progress | AskToGoOn | Result | Ranked
