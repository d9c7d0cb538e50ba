"""What the server and a tournament's worker say to each other."""

from typing import Any

from holecard.poker.frames.frame import Frame
from holecard.rooms.agents.agent_folder import AgentFolder
from holecard.rooms.store import HistoryItem
from holecard.rooms.tournament.options import TournamentPlan
from holecard.rooms.tournament.scores import Scores
from holecard.rooms.worker_process import Message

# From the server.


class Open(Message):
    """Seat the agents. The reply is `Ready`."""

    plan: TournamentPlan
    folder: AgentFolder


class CatchUp(Message):
    """Take up games that an earlier worker played. The reply is `Ready`."""

    chunks: list[HistoryItem]


class Play(Message):
    """Play the next game or, if `finishing`, as many as fit in a moment. The reply is a `Batch`."""

    hidden: bool
    finishing: bool
    present: list[int]
    """The remote seats that are worth asking."""


class RepeatLatest(Message):
    """The reply is the `Batch` of the latest game, once more."""

    hidden: bool


class Answer(Message):
    """The answer to `Ask`."""

    move: dict[str, Any]
    present: bool


# From the worker.


class Ready(Message):
    pass


class Ask(Message):
    """A remote agent must decide."""

    seat: int
    view: dict[str, Any]


class Tell(Message):
    """An event for a remote agent."""

    seat: int
    event: str
    payload: dict[str, Any]


class Batch(Message):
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


Request = Open | CatchUp | Play | RepeatLatest | Answer
Reply = Ready | Ask | Tell | Batch
