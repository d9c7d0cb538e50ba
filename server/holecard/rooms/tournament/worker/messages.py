"""What the server and a tournament's worker say to each other, as one line of JSON each."""

from typing import Any

from msgspec import Struct

from holecard.rooms.store import HistoryItem
from holecard.rooms.tournament.frames.frame import Frame
from holecard.rooms.tournament.options import TournamentPlan
from holecard.rooms.tournament.scores import Score, Scores


class Message(Struct, tag=True):
    pass


# From the server. The worker answers each, after any `Ask`, `Tell` and `Working`, as stated or with `Refusal`.


class Open(Message):
    """Seat the agents. Answered with `Ready`."""

    terms: TournamentPlan
    folder: str | None
    data: str | None


class Retell(Message):
    """Take up games that an earlier worker played. Answered with `Ready`."""

    volumes: list[HistoryItem]


class Play(Message):
    """Play the next game, or in a `rush` a moment's worth. Answered with `Reel`."""

    hidden: bool
    rush: bool
    present: list[int]
    """The remote seats that are worth asking."""


class Recall(Message):
    """Answered with the `Reel` of the latest game, once more."""

    hidden: bool


class Replay(Message):
    """Answered with the `Film` of this game. It needs no `Open`."""

    game: bytes
    seats: list[Score]
    hidden: bool


class Answer(Message):
    """The reply to `Ask`."""

    move: dict[str, Any]
    present: bool


# From the worker.


class Ready(Message):
    pass


class Working(Message):
    """A sign of life, during a long order."""


class Refusal(Message):
    code: str
    message: str


class Ask(Message):
    seat: int
    view: dict[str, Any]


class Tell(Message):
    seat: int
    event: str
    payload: dict[str, Any]


class Film(Message):
    frames: list[Frame]


class Reel(Message):
    """Games `first` to `last`, with frames of the last, and how the tournament stands after it."""

    first: int
    last: int
    volumes: list[HistoryItem]
    frames: list[Frame]
    hidden: bool
    scores: Scores
    report: bytes
    over: bool


FromServer = Open | Retell | Play | Recall | Replay | Answer
FromWorker = Ready | Working | Refusal | Ask | Tell | Film | Reel
