"""A worker's pipes to the server."""

import os
import signal
import sys
from collections.abc import Callable
from queue import SimpleQueue
from threading import Thread

import msgspec

from holecard.rooms.tournament.worker import messages


class ServerPipes:
    """Once the server has gone, using it raises `KeyboardInterrupt`, which no game takes for a fault."""

    def __init__(self) -> None:
        self._out = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
        os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
        self._decode: Callable[[bytes], messages.FromServer] = msgspec.json.Decoder(messages.FromServer).decode
        self._lines: SimpleQueue[bytes] = SimpleQueue()
        Thread(target=self._listen, daemon=True).start()

    def send(self, message: messages.FromWorker) -> None:
        try:
            self._out.write(msgspec.json.encode(message) + b"\n")
            self._out.flush()
        except BrokenPipeError:
            self._lines.put(b"")
            raise KeyboardInterrupt from None

    def receive(self) -> messages.FromServer:
        if line := self._lines.get():
            return self._decode(line)
        raise KeyboardInterrupt

    def _listen(self) -> None:
        """In a thread, so that the server's end is noticed even while an agent is being waited for."""
        with os.fdopen(os.dup(sys.stdin.fileno()), "rb") as lines:
            for line in lines:
                self._lines.put(line)
        self._lines.put(b"")
        os.kill(os.getpid(), signal.SIGTERM)
