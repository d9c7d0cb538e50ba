"""What a class's worker returns, and what it says while it plays a ladder."""

from typing import Any

from msgspec import Struct

from holecard.grading.flags.flag import Flags
from holecard.grading.results import GoalResult
from holecard.rooms.classroom.records import LostGame
from holecard.rooms.worker_calls import Call, Returned
from holecard.rooms.worker_process import Message

WORKER_MODULE = "holecard.rooms.classroom.worker"
ON_THE_LADDER = "rank agent file skill skill_interval per_100 luck ahead_of_next games faults retired"
SLOW_TURN_MS = 25


class GoalsPlayed(Struct):
    results: list[GoalResult]
    reason: str | None = None
    """Why there are none."""
    problem: str | None = None
    """If the cause is one of the teacher's own opponents: more about it, for the teacher alone."""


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


class Ranked(Struct):
    standings: list[dict[str, Any]]
    """As the ladder shows them. They hold no student's file, hash or error."""
    built_in: list[dict[str, Any]]
    """The gradebook's rows for the built-in agents."""
    holecard_version: str
    flags: Flags


Request = Call | GoOn
Reply = Returned | Progress | AskToGoOn | Result
