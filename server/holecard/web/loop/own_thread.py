"""A thread for one caller, whose calls never queue behind the uploads and password hashes in eventlet's pool."""

import socket
from collections.abc import Callable
from queue import SimpleQueue
from threading import Thread

from eventlet.hubs import get_hub
from greenlet import getcurrent


class OwnThread:
    """Call it with a blocking function, from one task at a time. The other tasks run meanwhile."""

    def __init__(self) -> None:
        self._calls: SimpleQueue[Callable[[], object]] = SimpleQueue()
        self._outcomes: SimpleQueue[tuple[object, Exception | None]] = SimpleQueue()
        # Windows can wait only on sockets.
        self._done, self._say_done = socket.socketpair()
        Thread(target=self._work, name="commits", daemon=True).start()
        # Listening for good saves two system calls on each commit.
        self._caller, hub = getcurrent(), get_hub()
        hub.add(hub.READ, self._done.fileno(), self._wake_caller, None, None)

    def __call__(self, call: Callable[[], object]) -> object:
        self._caller = getcurrent()
        self._calls.put(call)
        get_hub().switch()
        result, error = self._outcomes.get()
        if error is None:
            return result
        try:
            raise error
        finally:
            del error  # Its traceback refers to this frame.

    def _wake_caller(self, _: int) -> None:
        self._done.recv(1)
        self._caller.switch()

    def _work(self) -> None:
        while True:
            try:
                self._outcomes.put((self._calls.get()(), None))
            except Exception as error:
                self._outcomes.put((None, error))
            self._say_done.send(b".")
