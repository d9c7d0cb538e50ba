"""A thread for one caller, whose calls never queue behind the uploads and password hashes in eventlet's pool."""

import socket
from collections.abc import Callable
from queue import SimpleQueue
from threading import Thread

from eventlet.hubs import trampoline


class OwnThread:
    """Call it with a blocking function, from one task at a time. The other tasks run meanwhile."""

    def __init__(self) -> None:
        self._calls: SimpleQueue[Callable[[], object]] = SimpleQueue()
        self._outcomes: SimpleQueue[tuple[object, Exception | None]] = SimpleQueue()
        # Windows can wait only on sockets.
        self._done, self._say_done = socket.socketpair()
        Thread(target=self._work, name="commits", daemon=True).start()

    def __call__(self, call: Callable[[], object]) -> object:
        self._calls.put(call)
        trampoline(self._done, read=True)
        self._done.recv(1)
        result, error = self._outcomes.get()
        if error is None:
            return result
        try:
            raise error
        finally:
            del error  # Its traceback refers to this frame.

    def _work(self) -> None:
        while True:
            try:
                self._outcomes.put((self._calls.get()(), None))
            except Exception as error:
                self._outcomes.put((None, error))
            self._say_done.send(b".")
