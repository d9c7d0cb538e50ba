"""A worker process's end of its pipes to the server. Each message is one line of JSON.

A worker's module ends with `serve(Request, make_handler)`, and `worker_client.py` talks to it.
"""

import _thread
import os
import signal
import sys
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from typing import Any, Protocol

import msgspec
from msgspec import Struct

from holecard.errors import HolecardError


class Message(Struct, tag=True):
    """The base of every request and reply. The class's name is its tag."""


class Working(Message):
    """A sign of life during a long request. It starts the client's time-out again."""


class Refusal(Message):
    """The handler raised this `HolecardError`. The client raises it again."""

    code: str
    message: str


class Server(Protocol):
    """For a handler that must say or ask something before its reply."""

    def send(self, message: Message) -> None: ...

    def receive(self) -> Message: ...


Handler = Callable[[Any], Message]
"""Turns one request into its reply."""


def serve(requests: Any, make_handler: Callable[[Server, ExitStack], Handler]) -> None:
    """Answer requests until the server goes. `requests` is a `Message` class, or a union of them.

    What the handler puts on the `ExitStack` is closed at the end.
    """
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, _interrupt)
    try:
        with ExitStack() as cleanup:
            try:
                server = _Pipes(requests)
                handler = make_handler(server, cleanup)
                while True:
                    server.send(reply_to(server.receive(), handler))
            finally:
                signal.signal(signal.SIGTERM, signal.SIG_IGN)
    except KeyboardInterrupt:
        os._exit(0)


def reply_to(request: Message, handler: Handler) -> Message:
    try:
        return handler(request)
    except HolecardError as error:
        return Refusal(error.code, error.message)


def _interrupt(*_: object) -> None:
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    # Any other exception during a poker game would count as the fault of the agent whose turn it is.
    raise KeyboardInterrupt


class _Pipes:
    """Once the server has gone, using them raises `KeyboardInterrupt`."""

    def __init__(self, requests: Any) -> None:
        # The pipes move to descriptors of their own, so a stray print or read cannot damage a message.
        self._in = os.fdopen(os.dup(sys.stdin.fileno()), "rb")
        self._out = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
        os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
        with Path(os.devnull).open("rb") as nothing:
            os.dup2(nothing.fileno(), sys.stdin.fileno())
        self._decode: Callable[[bytes], Message] = msgspec.json.Decoder(requests).decode
        self._lines: SimpleQueue[bytes] = SimpleQueue()
        Thread(target=self._listen, daemon=True).start()

    def send(self, message: Message) -> None:
        try:
            self._out.write(msgspec.json.encode(message) + b"\n")
            self._out.flush()
        except OSError:
            self._lines.put(b"")
            raise KeyboardInterrupt from None

    def receive(self) -> Message:
        if line := self._lines.get():
            return self._decode(line)
        raise KeyboardInterrupt

    def _listen(self) -> None:
        """Runs in a thread, so the end of the server is noticed even while the handler is busy."""
        for line in self._in:
            self._lines.put(line)
        self._lines.put(b"")
        if sys.platform == "win32":
            # There, os.kill would end the process with no clean-up.
            _thread.interrupt_main(signal.SIGTERM)
        else:
            os.kill(os.getpid(), signal.SIGTERM)
