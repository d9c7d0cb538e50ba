"""The server's end of a worker: it gives orders, waits for their results, and ends the process when it is idle."""

from collections.abc import Callable
from typing import ClassVar, TypeVar

import msgspec

from holecard.errors import HolecardError
from holecard.rooms.runtime import Runtime, Timer, Worker
from holecard.rooms.tournament.worker import messages

M = TypeVar("M", bound=messages.Message)

REST_SECONDS = 30
# A paused tournament does not count as a running one, so its process needs a limit of its own.
_MOST_RESTING = 4
# Longer than ten agents' time banks, and than a remote agent's longest turn.
_SILENCE_SECONDS = 180

_decode: Callable[[bytes], messages.FromWorker] = msgspec.json.Decoder(messages.FromWorker).decode


class WorkerLost(Exception):
    """The process ended, or fell silent, before it had answered."""


class WorkerClient:
    """For one task at a time, but any task may `answer` or `stop`."""

    _resting: ClassVar[dict["WorkerClient", Timer]] = {}

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._worker: Worker | None = None
        self._heard_at = 0.0
        self._watch: Timer | None = None

    @property
    def alive(self) -> bool:
        return self._worker is not None

    def start(self) -> None:
        self.stop()
        try:
            self._worker = self._runtime.worker("holecard.rooms.tournament.worker.main")
        except OSError as error:
            raise WorkerLost(error) from None

    def order(
        self,
        order: messages.FromServer,
        expected: type[M],
        aside: Callable[[messages.Ask | messages.Tell], None] = lambda _: None,
    ) -> M:
        """Wait for the result. On any failure the process is ended."""
        self._heard_at = self._runtime.now()
        self._look_in()
        try:
            self.answer(order)
            while self._worker and (line := self._worker.receive()):
                self._heard_at = self._runtime.now()
                message = _decode(line)
                if isinstance(message, expected):
                    return message
                if isinstance(message, messages.Refusal):
                    raise HolecardError(message.code, message.message)
                if isinstance(message, messages.Ask | messages.Tell):
                    aside(message)
            raise WorkerLost("it ended")
        except Exception as error:
            self.stop()
            raise WorkerLost("it was cut short") if isinstance(error, msgspec.DecodeError) else error from None
        finally:
            if self._watch:
                self._watch.cancel()

    def answer(self, message: messages.FromServer) -> None:
        if self._worker:
            self._worker.send(msgspec.json.encode(message))

    def rest(self) -> None:
        """End the process soon, unless it is needed again."""
        if self.alive and self not in self._resting:
            self._resting[self] = self._runtime.later(REST_SECONDS, self.stop)
            if len(self._resting) > _MOST_RESTING:
                next(iter(self._resting)).stop()

    def rouse(self) -> None:
        if timer := self._resting.pop(self, None):
            timer.cancel()

    def stop(self) -> None:
        self.rouse()
        worker, self._worker = self._worker, None
        if worker:
            worker.stop()

    def _look_in(self) -> None:
        left = self._heard_at + _SILENCE_SECONDS - self._runtime.now()
        if left > 0:
            self._watch = self._runtime.later(left, self._look_in)
        else:
            self.stop()
