"""One worker process builds the frames for the replays of all rooms."""

from holecard.errors import HolecardError
from holecard.poker.frames.frame import Frame, SeatShown
from holecard.rooms.replays.worker import BuildFrames, Frames
from holecard.rooms.runtime import Runtime
from holecard.rooms.worker_client import SharedWorker, WorkerBusy, WorkerLost


class Replays:
    def __init__(self, runtime: Runtime) -> None:
        self._worker = SharedWorker(
            runtime, BuildFrames.__module__, Frames, timeout=60, idle_seconds=30, most_waiting=300
        )

    def frames(self, line: bytes, seats: list[SeatShown], *, hidden: bool, own: int | None = None) -> list[Frame]:
        """`build_frames` for a line of hands.jsonl."""
        try:
            return self._worker.request(BuildFrames(line, seats, hidden, own), Frames).frames
        except WorkerBusy:
            raise HolecardError("rate_limited", "Many people are asking for replays. Try again in a moment.") from None
        except WorkerLost:
            raise HolecardError("unavailable", "The server could not prepare that replay. Try again.") from None
