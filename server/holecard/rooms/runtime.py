"""What rooms need from the event loop and the network. `holecard.web` provides it, and tests a fake."""

from collections.abc import Callable, Collection
from contextlib import AbstractContextManager
from enum import IntEnum
from typing import Protocol, TypeVar

T = TypeVar("T")


class Priority(IntEnum):
    """How far a worker yields to the server and to other programs, as Unix's niceness.

    None is the lowest, 19: beside a program that keeps its core busy, that gets only 1.5% of the time.
    """

    HIGH = 1
    """For an answer that a player is waiting for."""
    MIDDLE = 4
    """For long work in a few processes."""
    LOW = 14
    """For long work in a process for each room, so that dozens of them still leave time for the others."""


class Timer(Protocol):
    def cancel(self) -> None: ...


class Connection(Protocol):
    """One client's socket."""

    def dismiss(self, error: dict[str, str] | None) -> None:
        """Disconnect it soon: for good and saying why, or with None so that it reconnects."""


class Worker(Protocol):
    """A Python subprocess that is spoken to in lines. Waiting on it lets other rooms run."""

    def send(self, line: bytes) -> None:
        """Write one line; the newline is added. A worker that has ended ignores it."""

    def receive(self) -> bytes:
        """Wait for one line; empty once the worker has ended."""

    def stop(self) -> None:
        """End it without waiting. It also sees its input end whenever the server dies."""


class Runtime(Protocol):
    """Tasks take turns: one is interrupted only where it sleeps, or waits for a lock, a worker or the store."""

    def now(self) -> float:
        """Seconds since the epoch."""

    def later(self, seconds: float, action: Callable[[], None]) -> Timer:
        """Run `action` as a task of its own."""

    def sleep(self, seconds: float) -> None: ...

    def lock(self) -> AbstractContextManager[object]: ...

    def offload(self, call: Callable[[], T]) -> T:
        """Run a blocking call in a thread, and wait for its result."""

    def worker(self, module: str, priority: Priority = Priority.HIGH) -> Worker:
        """Start `python -m module`, at a lower priority than the server."""

    def emit(self, connections: Collection[Connection], event: str, payload: bytes) -> None:
        """Send the same JSON to each, without waiting for any."""
