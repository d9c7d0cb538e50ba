"""The server's end of a worker process: it sends requests, waits for replies, and stops a silent or idle worker.

Waiting lets other rooms run, so never make a request while you hold a room's lock.
"""

from collections.abc import Callable
from typing import Any, TypeVar

import msgspec

from holecard.errors import HolecardError
from holecard.rooms.log import log_event
from holecard.rooms.runtime import Priority, Runtime, Timer, Worker
from holecard.rooms.worker_process import Message, Refusal, Working

M = TypeVar("M", bound=Message)
T = TypeVar("T")

_TRIES = 3


class WorkerLost(Exception):
    """The process did not start, ended, or was silent for too long."""


class IdleWorkers:
    """Stops a worker that has been idle for `seconds`, and the longest idle one when more than `most` are idle."""

    def __init__(self, runtime: Runtime, *, seconds: float, most: int = 1) -> None:
        self._runtime = runtime
        self._seconds = seconds
        self._most = most
        self._timers: dict[WorkerClient, Timer] = {}

    def add(self, client: "WorkerClient") -> None:
        if client not in self._timers:
            self._timers[client] = self._runtime.later(self._seconds, client.stop)
            if len(self._timers) > self._most:
                next(iter(self._timers)).stop()

    def discard(self, client: "WorkerClient") -> None:
        if timer := self._timers.pop(client, None):
            timer.cancel()


class WorkerClient:
    """One process that runs `python -m module`, and may keep state between requests.

    `replies` is the `Message` class that it sends, or a union of them. It is stopped if it says nothing for `timeout`
    seconds during a request. One task at a time may call `request`; any task may call the other methods.
    """

    def __init__(
        self,
        runtime: Runtime,
        module: str,
        replies: Any,
        *,
        timeout: float,
        idle: IdleWorkers,
        priority: Priority = Priority.HIGH,
    ) -> None:
        self._runtime = runtime
        self._module = module
        self._priority = priority
        self._decode: Callable[[bytes], Message] = msgspec.json.Decoder(replies | Working | Refusal).decode
        self._timeout = timeout
        self._idle = idle
        self._worker: Worker | None = None
        self._heard_at = 0.0
        self._timer: Timer | None = None
        self._timed_out = False

    @property
    def alive(self) -> bool:
        """False before `start` and after any stop. A process that died by itself is noticed at the next request."""
        return self._worker is not None

    def start(self, prepare: Callable[[], object] = lambda: None) -> None:
        """Start a new process, in place of any that is running. It is kept only if `prepare` succeeds."""
        self.stop()
        try:
            self._worker = self._runtime.worker(self._module, self._priority)
        except OSError as error:
            raise WorkerLost(f"it did not start: {error}") from None
        try:
            prepare()
        except Exception:
            self.stop()
            raise

    def run(
        self,
        work: Callable[[], T],
        prepare: Callable[[], object] = lambda: None,
        wanted: Callable[[], bool] = lambda: True,
    ) -> T:
        """Do `work`, which makes requests. A process starts if none is running, and then `prepare` comes first.

        If the process is lost, all that is done again while it is `wanted`, and after the third try `WorkerLost` is
        raised. A new process that falls silent gets no successor, which would take as long again.
        """
        tries = 0
        while True:
            tries, new = tries + 1, not self.alive
            try:
                if new:
                    self.start(prepare)
                return work()
            except WorkerLost as error:
                self.stop()
                if not wanted():
                    raise
                log_event("worker_lost", worker=self._module, reason=str(error))
                if tries == _TRIES or (new and self._timed_out):
                    raise

    def request(self, request: Message, reply: type[M], on_other: Callable[[Any], None] | None = None) -> M:
        """Wait for a message of the class `reply`. Others that come first go to `on_other`.

        Raises the `HolecardError` that the worker's handler raised. After any other exception, such as `WorkerLost`,
        the process has been stopped.
        """
        self.keep()
        self._heard_at, self._timed_out = self._runtime.now(), False
        self._check_silence()
        try:
            self.send(request)
            while not isinstance(message := self._receive(), reply | Refusal):
                if on_other and not isinstance(message, Working):
                    on_other(message)
        except Exception:
            self.stop()
            raise
        finally:
            if self._timer:
                self._timer.cancel()
        if isinstance(message, reply):
            return message
        assert isinstance(message, Refusal)
        raise HolecardError(message.code, message.message)

    def send(self, message: Message) -> None:
        """For the answer to a question that the worker has asked in the middle of a request."""
        if self._worker:
            self._worker.send(msgspec.json.encode(message))

    def stop_when_idle(self) -> None:
        """Stop the process later, unless `keep` or `request` is called first."""
        if self.alive:
            self._idle.add(self)

    def keep(self) -> None:
        self._idle.discard(self)

    def stop(self) -> None:
        self._idle.discard(self)
        worker, self._worker = self._worker, None
        if worker:
            worker.stop()

    def _receive(self) -> Message:
        line = self._worker.receive() if self._worker else b""
        if not line:
            raise WorkerLost(f"it was silent for {self._timeout:g} s" if self._timed_out else "it ended")
        self._heard_at = self._runtime.now()
        try:
            return self._decode(line)
        except msgspec.DecodeError:
            raise WorkerLost("its message could not be read") from None

    def _check_silence(self) -> None:
        left = self._heard_at + self._timeout - self._runtime.now()
        if left > 0:
            self._timer = self._runtime.later(left, self._check_silence)
        else:
            self._timed_out = True
            self.stop()
