"""One worker process builds the frames for the replays of all rooms."""

import msgspec

from holecard.poker.engine.record import Record
from holecard.poker.frames.builder import build_frames
from holecard.poker.frames.frame import Frame, SeatShown
from holecard.rooms.runtime import Runtime
from holecard.rooms.worker_calls import SharedWorker


class Replays:
    def __init__(self, runtime: Runtime) -> None:
        failed = "The server could not prepare that replay. Try again."
        busy = "rate_limited", "Many people are asking for replays. Try again in a moment."
        self._worker = SharedWorker(runtime, failed=failed, busy=busy, idle_seconds=30, most_waiting=300)

    def frames(self, line: bytes, seats: list[SeatShown], *, hidden: bool, own: int | None = None) -> list[Frame]:
        """`build_frames` for a line of hands.jsonl."""
        return self._worker.call(_frames, line, seats, hidden, own)


def _frames(line: bytes, seats: list[SeatShown], hidden: bool, own: int | None) -> list[Frame]:
    return build_frames(Record.from_dict(msgspec.json.decode(line)), seats, hidden=hidden, own=own)
