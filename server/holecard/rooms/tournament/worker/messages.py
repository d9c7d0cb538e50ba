"""What the server and a tournament's worker say to each other, beside the calls of `Tournament`'s methods."""

from typing import Any

from msgspec import Struct

from holecard.poker.frames.frame import Frame
from holecard.rooms.store import HistoryItem
from holecard.rooms.tournament.scores import Scores
from holecard.rooms.worker_calls import Call, Returned
from holecard.rooms.worker_process import Message


class Answer(Message):
    """The answer to `Ask`."""

    move: dict[str, Any]
    present: bool


class Ask(Message):
    """A remote agent must decide."""

    seat: int
    view: dict[str, Any]


class Tell(Message):
    """An event for a remote agent."""

    seat: int
    event: str
    payload: dict[str, Any]


class Batch(Struct):
    """Games `first` to `last`, with frames of the last, and how the tournament stands after it."""

    first: int
    last: int
    chunks: list[HistoryItem]
    frames: list[Frame]
    hidden: bool
    scores: Scores
    results: list[HistoryItem]
    """The report and the agents' logs, to be stored when the last frame is shown."""
    over: bool


Request = Call | Answer
Reply = Returned | Ask | Tell
