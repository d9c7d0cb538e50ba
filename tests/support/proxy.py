"""A proxy on loopback that behaves as tunnels and school filters do."""

import re
import socket
import threading
from contextlib import suppress


class Proxy:
    """`drops` names the ways, "up" and "down", in which a websocket's frames vanish after its handshake has passed."""

    def __init__(self, *, rewrites_host=False, chunks=False, drops=(), sets=None):
        self.target = None
        """The server's port. Set it before the first request."""
        self.drops = drops
        self.requests = []
        self._sets = sets or {}
        self._rewrites_host, self._chunks = rewrites_host, chunks
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._sockets = [self._listener]
        self.port = self._listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"

    def __enter__(self):
        _in_thread(self._accept)
        return self

    def __exit__(self, *_):
        for end in self._sockets:
            with suppress(OSError), end:
                end.shutdown(socket.SHUT_RDWR)

    def _accept(self):
        while True:
            client, _ = self._listener.accept()
            server = socket.create_connection(("127.0.0.1", self.target))
            self._sockets += [client, server]
            _in_thread(self._pass_requests, client, server)
            _in_thread(self._pass_replies, server, client)

    def _pass_requests(self, client, server):
        with client.makefile("rb") as stream:
            while head := _read_head(stream):
                self.requests.append(head.split(b"\r\n")[0].decode())
                length = re.search(rb"(?i)content-length: (\d+)\r\n", head)
                body = stream.read(int(length[1])) if length else b""
                if self._rewrites_host:
                    head = re.sub(rb"(?im)^host: [^\r]*", b"Host: 127.0.0.1:%d" % self.target, head)
                for name, value in self._sets.items():
                    head = re.sub(rb"(?im)^%s: [^\r]*\r\n" % name.encode(), b"", head)
                    head = head[:-2] + f"{name}: {value}\r\n\r\n".encode()
                if self._chunks and length:
                    head = head.replace(length[0], b"Transfer-Encoding: chunked\r\n")
                    pieces = [body[start : start + 7] for start in range(0, len(body), 7)]
                    body = b"".join(b"%x\r\n%s\r\n" % (len(piece), piece) for piece in [*pieces, b""])
                server.sendall(head + body)
                if b"upgrade: websocket" in head.lower():
                    self._pass_frames(stream, server, "up")
        server.shutdown(socket.SHUT_RDWR)

    def _pass_replies(self, server, client):
        with server.makefile("rb") as stream:
            client.sendall(head := _read_head(stream))
            self._pass_frames(stream, client, "down" if head.startswith(b"HTTP/1.1 101") else None)
        client.shutdown(socket.SHUT_RDWR)

    def _pass_frames(self, stream, sink, way):
        while data := stream.read1():
            if way not in self.drops:
                sink.sendall(data)


def _read_head(stream):
    head = b""
    while not head.endswith(b"\r\n\r\n") and (line := stream.readline()):
        head += line
    return head


def _in_thread(action, *arguments):
    def until_closed():
        with suppress(OSError, ValueError):
            action(*arguments)

    threading.Thread(target=until_closed, daemon=True).start()
