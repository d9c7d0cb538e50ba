"""One worker films the replays of all rooms, in turn."""

from holecard.errors import HolecardError
from holecard.rooms.runtime import Runtime
from holecard.rooms.tournament.frames.frame import Frame
from holecard.rooms.tournament.worker import messages
from holecard.rooms.tournament.worker_client import WorkerClient, WorkerLost

_MOST_WAITING = 300


class Replays:
    def __init__(self, runtime: Runtime) -> None:
        self._worker = WorkerClient(runtime)
        self._lock = runtime.lock()
        self._waiting = 0

    def film(self, order: messages.Replay) -> list[Frame]:
        if self._waiting >= _MOST_WAITING:
            raise HolecardError("rate_limited", "Many people are asking for replays. Try again in a moment.")
        self._waiting += 1
        try:
            with self._lock:
                return self._film(order)
        finally:
            self._waiting -= 1

    def _film(self, order: messages.Replay) -> list[Frame]:
        for _ in range(2):
            try:
                self._worker.rouse()
                if not self._worker.alive:
                    self._worker.start()
                return self._worker.order(order, messages.Film).frames
            except WorkerLost:
                continue
            finally:
                self._worker.rest()
        raise HolecardError("unavailable", "The server could not prepare that replay. Try again.")
