"""The worker process that builds the frames of a stored game."""

from contextlib import ExitStack

import msgspec

from holecard.poker.engine.record import Record
from holecard.poker.frames.builder import build_frames
from holecard.poker.frames.frame import Frame, SeatShown
from holecard.rooms.worker_process import Handler, Message, Server, serve


class BuildFrames(Message):
    line: bytes
    seats: list[SeatShown]
    hidden: bool
    own: int | None = None


class Frames(Message):
    frames: list[Frame]


def make_handler(_server: Server, _cleanup: ExitStack) -> Handler:
    def build(request: BuildFrames) -> Frames:
        record = Record.from_dict(msgspec.json.decode(request.line))
        return Frames(build_frames(record, request.seats, hidden=request.hidden, own=request.own))

    return build


if __name__ == "__main__":
    serve(BuildFrames, make_handler)
