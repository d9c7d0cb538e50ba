"""What the server and a hold'em worker say to each other."""

from typing import Any

from msgspec import Raw

from holecard.rooms.agents.agent_folder import AgentFolder
from holecard.rooms.worker_process import Message

WORKER_MODULE = "holecard.rooms.holdem.agents.worker"


class SeatFiles(Message):
    """Start one table's agent files: by id, each one's name and file. Answered with `Seated`."""

    folder: AgentFolder
    files: dict[str, tuple[str, str]]


class Seated(Message):
    pass


class Decide(Message):
    """Answered with `Decision`. A built-in agent is made when it is first named."""

    table: str
    member: str
    agent: str
    hands: list[Raw]
    """Stored hands that the agent has not been told of."""
    view: dict[str, Any]
    forget: list[str]
    """Tables whose agents are no longer needed."""


class Decision(Message):
    move: dict[str, Any] | None
    """None for a fault. Its message stays in the worker, because it could quote the agent's cards."""
    error: str | None = None
    """Why the agent cannot go on."""


Request = SeatFiles | Decide
