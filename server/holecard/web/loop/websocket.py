"""The fast path under Flask-SocketIO: a websocket whose writes never wait, and messages framed once for everyone.

`python -m benchmarks moves` measures what it buys. This module, socket_guards.py and socket_session.py reach into
library internals, which library_hooks.py checks at start-up.
"""

import contextlib
import socket
import time
from collections.abc import Iterable
from functools import partial
from typing import Any

import eventlet
from engineio import packet
from engineio.async_drivers.eventlet import WebSocketWSGI
from eventlet.hubs import get_hub, trampoline
from eventlet.websocket import FailedConnectionError, RFC6455WebSocket
from greenlet import getcurrent

from holecard.rooms.settings import MESSAGE_BYTES

BACKLOG_BYTES = 256 * 1024
_FRAGMENTS = 256
_FINAL_TEXT = 0x81
_CLOSING = b"\x88"
_MASKED = 0x80
_JOINING_OR_LEAVING = (b"40", b"41", b"1")
_UPGRADE_SECONDS = 10
_END_POLL_SECONDS = 0.5


def send(sessions: Iterable[Any], message: bytes) -> list[Any]:
    """Write an Engine.IO message straight to these sessions' websockets.

    Returns those that poll or have packets waiting. They must go through Engine.IO's queue, which keeps the order.
    """
    frame, others = _text_frame(message), []
    for session in sessions:
        if session.upgraded and not session.queue.queue:
            session.websocket.write(frame)
        else:
            others.append(session)
    return others


def _text_frame(payload: bytes) -> bytes:
    size = len(payload)
    if size < 126:
        return bytes((_FINAL_TEXT, size)) + payload
    if size < 1 << 16:
        return b"\x81\x7e" + size.to_bytes(2) + payload
    return b"\x81\x7f" + size.to_bytes(8) + payload


class _Reader:
    """Takes the place of the socket. It waits before every read, so a client that floods cannot keep the loop."""

    def __init__(self, green: Any) -> None:
        self.buffer = b""
        self.heard_at = time.monotonic()
        self.shutdown = green.shutdown
        self.close = green.close
        self._plain: socket.socket = green.fd
        self._hub = get_hub()
        self._listener: object = None
        self._waiting: Any = None

    def fill(self) -> None:
        # Unlike eventlet's own wait, this stays registered between messages, which saves two system calls on each.
        try:
            while True:
                self._waiting = getcurrent()
                if not self._listener:
                    self._listener = self._hub.add(
                        self._hub.READ, self._plain.fileno(), self._wake, self._waiting.throw, None
                    )
                self._hub.switch()
                try:
                    self.buffer = self._plain.recv(2048)
                except BlockingIOError:
                    continue
                self.heard_at = time.monotonic()
                return
        except (OSError, EOFError, ValueError):
            pass
        finally:
            self._waiting = None

    def stop_listening(self) -> None:
        if self._listener:
            self._hub.remove(self._listener)
            self._listener = None

    def _wake(self, _: int) -> None:
        if self._waiting is not None:
            self._waiting.switch()
        else:
            # The last command is still being answered, and the loop would spin on the unread input meanwhile.
            self.stop_listening()

    def recv(self, size: int) -> bytes:
        if not self.buffer:
            self.fill()
        data, self.buffer = self.buffer[:size], self.buffer[size:]
        return data


class NonBlockingWebSocket(RFC6455WebSocket):  # type: ignore[misc]
    def __init__(self, green: Any, environ: dict[str, Any], version: int) -> None:
        self.reader = _Reader(green)
        super().__init__(self.reader, environ, version, max_frame_length=MESSAGE_BYTES)
        self.overflowed = False
        self.has_sent = False
        self._plain: socket.socket = green.fd
        self._backlog: bytearray | None = None
        self._held = b""
        self.session: Any = None
        """While it is being served."""

    def write(self, frame: bytes) -> None:
        """It is held until the end of this pass of the event loop, so a state and its answer make one send."""
        if not self._held:
            if not _holding:
                get_hub().schedule_call_global(0, _release_all)
            _holding.append(self)
        self._held += frame

    def _send(self, frame: bytes) -> None:
        """Where eventlet and Engine.IO write, starting with the answer to an upgrade's probe."""
        self.has_sent = True
        self.write(frame)

    def release(self) -> None:
        """Send what the kernel will take now, and the rest in order later. Too much left over drops the client."""
        frame, self._held = self._held, b""
        if not frame:
            return
        if self._backlog is not None:
            self._backlog += frame
            if len(self._backlog) > BACKLOG_BYTES:
                self.overflowed = True
                self.abort()
            return
        try:
            sent = self._plain.send(frame)
        except BlockingIOError:
            sent = 0
        except OSError:
            self.abort()
            return
        if sent < len(frame):
            self._backlog = bytearray(frame[sent:])
            eventlet.spawn_n(self._drain)

    def abort(self) -> None:
        """Shut the connection, which wakes its reader to tidy up."""
        self._backlog = None
        with contextlib.suppress(OSError):
            self._plain.shutdown(socket.SHUT_RDWR)

    def _drain(self) -> None:
        try:
            while self._backlog:
                trampoline(self._plain, write=True)
                if self._backlog:
                    with contextlib.suppress(BlockingIOError):
                        del self._backlog[: self._plain.send(self._backlog)]
            self._backlog = None
        except (OSError, EOFError, ValueError):
            self.abort()

    def wait(self) -> str | bytes | None:
        """The next message for Engine.IO. The session's `shortcut` gets the first look, and answers most itself."""
        reader, session = self.reader, self.session
        while True:
            if not reader.buffer:
                reader.fill()
            text = self._short_text()
            if text is None:
                break
            if not (session.shortcut and session.upgraded and session.shortcut(text)):
                if text[:2] in _JOINING_OR_LEAVING:
                    session.throttle.wait()
                return text.decode()
        if reader.buffer[:1] in (b"", _CLOSING):
            session.throttle.wait()
        message: str | bytes | None = super().wait() if reader.buffer else None
        return message

    def _short_text(self) -> bytes | None:
        """One short text frame, as nearly all are, is taken from a single read and unmasked whole."""
        data = self.reader.buffer
        if len(data) > 6 and data[0] == _FINAL_TEXT and 0 < (size := data[1] - _MASKED) < 126 and len(data) >= 6 + size:
            mask = (data[2:6] * 32)[:size]
            text = (int.from_bytes(data[6 : 6 + size]) ^ int.from_bytes(mask)).to_bytes(size)
            if text.isascii():
                self.reader.buffer = data[6 + size :]
                return text
        return None

    def _recv_frame(self, message: Any = None) -> Any:
        # Eventlet's limit is for each frame, so fragments would evade it.
        message = super()._recv_frame(message)
        if not message.finished and (len(message.data) > _FRAGMENTS or sum(map(len, message.data)) > MESSAGE_BYTES):
            raise FailedConnectionError(1009, f"A message can have up to {MESSAGE_BYTES} bytes.")
        if message.finished and message.decoder:
            try:
                b"".join(message.data).decode()
            except UnicodeDecodeError:
                raise FailedConnectionError(1007, "Text must be UTF-8.") from None
        return message

    def close(self, close_data: tuple[int, str] | None = None) -> None:
        """End the connection properly. The web server closes the descriptor, once nothing waits on it."""
        self._send_closing_frame(close_data=close_data, ignore_send_errors=True)
        self.release()
        self.abort()


_holding: list[NonBlockingWebSocket] = []


def _release_all() -> None:
    """Sends between the rooms' steps would push Python's code out of the processor's cache, and it the kernel's."""
    websockets = _holding.copy()
    _holding.clear()
    for websocket in websockets:
        websocket.release()


class WebSocketHandshake(WebSocketWSGI):  # type: ignore[misc]
    """Takes the place of Engine.IO's handshake, and leaves the websocket on its session as `websocket`."""

    def __init__(self, handler: Any, server: Any) -> None:
        super().__init__(partial(_serve, handler), server)
        self.support_legacy_versions = False
        self._session = handler.__self__

    def _handle_hybi_request(self, environ: dict[str, Any]) -> NonBlockingWebSocket:
        # Compression would cost each connection about 200 KB, and rule out framing a state once for everyone.
        environ.pop("HTTP_SEC_WEBSOCKET_EXTENSIONS", None)
        plain = super()._handle_hybi_request(environ)
        _break_cycle(plain)
        if earlier := getattr(self._session, "websocket", None):
            earlier.abort()
        websocket = self._session.websocket = NonBlockingWebSocket(plain.socket, environ, plain.version)
        return websocket


def _serve(read_packets: Any, websocket: NonBlockingWebSocket) -> None:
    session = websocket.session = read_packets.__self__
    if session.connected:
        eventlet.spawn_n(_watch_upgrade, session, websocket)
    try:
        read_packets(websocket)
    except (ValueError, RecursionError):
        # Engine.IO stops reading at what is not a packet, and would leave its sender in the room.
        if session.upgraded:
            session.close(wait=False, abort=True)
    finally:
        # A failed upgrade leaves a polling session, which this socket's silence must not count against.
        if not session.upgraded and session.websocket is websocket:
            session.websocket = None
        websocket.session = None
        websocket.reader.stop_listening()
        websocket.close()
        _break_cycle(websocket)


def _watch_upgrade(session: Any, websocket: NonBlockingWebSocket) -> None:
    """Give up on an upgrade that takes too long. Until then, end polls early: a client waits for that to switch."""
    for _ in range(round(_UPGRADE_SECONDS / _END_POLL_SECONDS)):
        eventlet.sleep(_END_POLL_SECONDS)
        if session.upgraded or session.websocket is not websocket:
            return
        if websocket.has_sent and session.queue.getting():
            session.queue.put(packet.Packet(packet.NOOP))
    websocket.abort()


def _break_cycle(websocket: RFC6455WebSocket) -> None:
    """Its reader of frames refers back to it, which would keep both in memory until a full collection."""
    del websocket.iterator
