"""Eventlet's web server: the socket that it listens on, and how it reads requests."""

import errno
import socket
from contextlib import suppress
from typing import IO, Any
from wsgiref.types import WSGIApplication, WSGIEnvironment

import eventlet
import eventlet.wsgi
from eventlet.greenio import GreenSocket

from holecard.errors import HolecardError
from holecard.web.loop.throttle import Throttle

_SEND_BUFFER = 256 * 1024
_IDLE_CONNECTION_SECONDS = 60
_ACCEPTED_AT_ONCE = 8
# What a chunk of one byte takes for its size and its two line ends.
_FRAMING_PER_BYTE = 5
_PIECE_BYTES = 256 * 1024
# A whole class fetches at once, or uploads. Without turns, 300 fetches held up every table for over a second.
_turns = Throttle(seconds=0.002)


def listen(host: str, port: int) -> socket.socket:
    family, *_, address = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM, flags=socket.AI_PASSIVE))
    # The address that is shared is IPv4, which Windows leaves out of "::" unless it is asked.
    both = host == "::" and socket.has_dualstack_ipv6()
    listener = socket.create_server(address, family=family, backlog=4096, dualstack_ipv6=both)
    # Accepted sockets inherit both. Nagle's algorithm would hold a table to about 64 moves a second.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SEND_BUFFER)
    return listener


def serve_in_background(listener: socket.socket, application: WSGIApplication, connections: int) -> None:
    eventlet.spawn_n(
        eventlet.wsgi.server,
        _Listener(listener),
        application,
        # Its lines name request addresses, which hold session ids.
        log=eventlet.wsgi.LoggerNull(),
        log_output=False,
        debug=False,
        protocol=_Protocol,
        max_size=connections,
        socket_timeout=_IDLE_CONNECTION_SECONDS,
    )


def read_in_turns(stream: IO[bytes]) -> bytes:
    """A request's whole body. From a fast sender, eventlet would read all of it before any other task ran."""
    pieces = []
    while piece := stream.read(_PIECE_BYTES):
        pieces.append(piece)
        if len(piece) == _PIECE_BYTES:
            _turns.wait()
    return b"".join(pieces)


def read_chunked_body(environ: WSGIEnvironment, most: int) -> bytes:
    """Up to `most` bytes of a body that is sent in chunks."""
    body = environ["eventlet.input"]
    body.rfile = lines = _BoundedLines(body.rfile, _FRAMING_PER_BYTE * most + 1024)
    try:
        start: bytes = body.read(most)
    except (OSError, ValueError):
        # Nobody can tell where the next request would begin. With no more lines, eventlet ends the connection.
        lines.left, body.chunk_length, body.position = 0, -1, 0
        raise HolecardError("bad_request", "The chunks of the request's body could not be read.") from None
    return start


class _BoundedLines:
    """Eventlet puts no limit on the lines between chunks."""

    def __init__(self, stream: IO[bytes], left: int) -> None:
        self.left = left
        self.read = stream.read
        self._stream = stream

    def readline(self) -> bytes:
        line = self._stream.readline(self.left)
        self.left -= len(line)
        if not self.left:
            raise OSError("too much between the chunks")
        return line


class _Listener:
    """Eventlet stops accepting for good at the first error, and there are errors that pass."""

    def __init__(self, plain: socket.socket) -> None:
        self._green = GreenSocket(plain)
        self._accepted = 0
        self.family, self.getsockname, self.close = plain.family, plain.getsockname, plain.close

    def accept(self) -> Any:
        self._accepted += 1
        if not self._accepted % _ACCEPTED_AT_ONCE:
            # Eventlet would take all who are waiting in one go, and read no move until it had greeted them.
            eventlet.sleep(0)
        while True:
            try:
                return self._green.accept()
            except ConnectionError:
                pass  # macOS and Windows report a client that gave up while it waited.
            except OSError as error:
                if error.errno == errno.EBADF:
                    raise
                eventlet.sleep(0.1)  # Out of files or memory, until some connection ends.


class _Protocol(eventlet.wsgi.HttpProtocol):  # type: ignore[misc]
    def log_message(self, *_: object) -> None:
        """Malformed requests are not worth a line each, and their text is a stranger's."""

    def parse_request(self) -> bool:
        if b" /api/rooms/" in self.raw_requestline:
            _turns.wait()
        return bool(super().parse_request())

    def handle(self) -> None:
        # Each system has its own errors for a client that has gone, and eventlet knows only some of them.
        with suppress(OSError):
            super().handle()

    def finish(self) -> None:
        with suppress(OSError):
            super().finish()
        # It refers back to this object, which would then keep its buffers until a full collection.
        self.environ = None
