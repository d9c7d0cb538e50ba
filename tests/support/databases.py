"""PostgreSQL for tests, and a relay that plays the network on the way to it."""

import socket
import tempfile
import threading
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from deploy.postgres import Postgres, find_programs


def require_postgres():
    if find_programs() is None:
        pytest.skip("needs PostgreSQL: apt-get install postgresql")


@contextmanager
def shared_folder():
    """Under root, PostgreSQL and nginx run as other users, who cannot enter pytest's folders."""
    with tempfile.TemporaryDirectory(prefix="holecard-test-") as folder:
        Path(folder).chmod(0o711)
        yield Path(folder)


@contextmanager
def running_postgres():
    require_postgres()
    with shared_folder() as folder:
        postgres = Postgres(folder)
        try:
            postgres.start()
            yield postgres
        finally:
            postgres.kill()


class Relay:
    """Passes bytes to a port on loopback. While `requests` or `replies` is cleared, those are held back."""

    def __init__(self, target):
        self.requests, self.replies = threading.Event(), threading.Event()
        self.resume()
        self.hold_replies_after = None
        """Once a request with these bytes has passed, the replies are held back."""
        self._target = target
        self._sockets = []
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        threading.Thread(target=self._accept, daemon=True).start()

    def freeze(self):
        self.requests.clear()
        self.replies.clear()

    def resume(self):
        self.requests.set()
        self.replies.set()

    def disconnect(self):
        """End every connection, losing whatever was held back."""
        while self._sockets:
            with suppress(OSError), self._sockets.pop() as end:
                end.shutdown(socket.SHUT_RDWR)

    def close(self):
        self._sockets.append(self._listener)
        self.disconnect()
        self.resume()

    def _accept(self):
        with suppress(OSError):
            while True:
                near, _ = self._listener.accept()
                far = socket.create_connection(("127.0.0.1", self._target))
                self._sockets += [near, far]
                for way in ((near, far, self.requests), (far, near, self.replies)):
                    threading.Thread(target=self._pass, args=way, daemon=True).start()

    def _pass(self, source, sink, gate):
        with suppress(OSError):
            while data := source.recv(65536):
                gate.wait()
                if gate is self.requests and self.hold_replies_after and self.hold_replies_after in data:
                    self.hold_replies_after = None
                    self.replies.clear()
                sink.sendall(data)
            sink.shutdown(socket.SHUT_RDWR)
