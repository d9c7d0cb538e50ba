"""The event loop. Eventlet is imported here and in fastpath.py alone, and nothing is monkey patched."""

import contextlib
import os
import socket
import sys
import time
import warnings
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any, TypeVar, cast

from holecard.rooms.log import log
from holecard.rooms.runtime import Timer, Worker

# The server resolves no names, and eventlet's resolver is slow to import.
os.environ.setdefault("EVENTLET_NO_GREENDNS", "yes")
with warnings.catch_warnings():
    warnings.filterwarnings("ignore", message=r"\s*Eventlet is deprecated")
    import eventlet
    import eventlet.wsgi
    from eventlet import hubs, tpool
    from eventlet.green import subprocess
    from eventlet.semaphore import Semaphore

T = TypeVar("T")

_SEND_BUFFER = 256 * 1024
_PIPE_BYTES = 64 * 1024
_IDLE_CONNECTION_SECONDS = 60


def offload(call: Callable[[], T]) -> T:
    return cast(T, tpool.execute(call))


def _guarded(action: Callable[[], None]) -> None:
    try:
        action()
    except Exception:
        log.exception("fault in a background task")


class _Process:
    def __init__(self, module: str) -> None:
        environment = {**os.environ, "OPENBLAS_NUM_THREADS": "1"}
        environment.pop("HOLECARD_DATABASE", None)
        # -P keeps the working folder off the import path, and a process group of its own keeps Ctrl-C away from it.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", module],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            process_group=0,
            env=environment,
        )
        self._writing = Semaphore()
        self._unread = bytearray()
        self._stopped = False
        with contextlib.suppress(OSError, AttributeError):
            os.setpriority(os.PRIO_PROCESS, self._process.pid, min(19, os.getpriority(os.PRIO_PROCESS, 0) + 10))

    def send(self, line: bytes) -> None:
        with self._writing, contextlib.suppress(OSError, ValueError, EOFError):
            self._process.stdin.write(line + b"\n")
            self._process.stdin.flush()

    def receive(self) -> bytes:
        # A green pipe's own readline() asks for one byte at a time.
        searched = 0
        while (end := self._unread.find(b"\n", searched)) < 0:
            searched = len(self._unread)
            try:
                chunk = self._process.stdout.read(_PIPE_BYTES)
            except (OSError, ValueError, EOFError):
                return b""
            if not chunk:
                return b""
            self._unread += chunk
        line = bytes(self._unread[: end + 1])
        del self._unread[: end + 1]
        return line

    def stop(self) -> None:
        if not self._stopped:
            self._stopped = True
            self._process.kill()
            eventlet.spawn_n(self._reap)

    def _reap(self) -> None:
        self._process.wait()
        for pipe in (self._process.stdin, self._process.stdout):
            with contextlib.suppress(OSError, RuntimeError):
                pipe.close()


class Loop:
    """The parts of a `Runtime` that do not touch the network."""

    now = staticmethod(time.time)
    offload = staticmethod(offload)

    def later(self, seconds: float, action: Callable[[], None]) -> Timer:
        return cast(Timer, hubs.get_hub().schedule_call_global(seconds, eventlet.spawn_n, _guarded, action))

    def sleep(self, seconds: float) -> None:
        eventlet.sleep(seconds)

    def lock(self) -> AbstractContextManager[object]:
        return cast(AbstractContextManager[object], Semaphore())

    def worker(self, module: str) -> Worker:
        return _Process(module)


def listen(host: str, port: int) -> socket.socket:
    family, *_, address = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM, flags=socket.AI_PASSIVE))
    # With eventlet's default, a second server could share the port and take half of the traffic.
    listener: socket.socket = eventlet.listen(address, family, backlog=4096, reuse_port=False)
    # Accepted sockets inherit both. Nagle's algorithm would hold a table to about 64 moves a second.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SEND_BUFFER)
    return listener


class _Protocol(eventlet.wsgi.HttpProtocol):  # type: ignore[misc]
    def log_message(self, *_: object) -> None:
        """Malformed requests are not worth a line each, and their text is a stranger's."""

    def finish(self) -> None:
        super().finish()
        # It refers back to this object, which would then keep its buffers until a full collection.
        self.environ = None


def serve_in_background(listener: socket.socket, application: Any, connections: int) -> None:
    eventlet.spawn_n(
        eventlet.wsgi.server,
        listener,
        application,
        log=_Silence(),
        log_output=False,
        debug=False,
        protocol=_Protocol,
        max_size=connections,
        socket_timeout=_IDLE_CONNECTION_SECONDS,
    )


class _Silence:
    def info(self, *_: object) -> None:
        """Eventlet's own lines name request addresses, which hold session ids."""

    debug = info
    error = staticmethod(log.error)
