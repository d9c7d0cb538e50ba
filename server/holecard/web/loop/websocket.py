"""The fast path under Flask-SocketIO: a websocket whose writes never wait, and messages framed once for everyone.

`python -m benchmarks moves` measures what it buys. This module, socket_guards.py and socket_session.py reach into
library internals, which library_hooks.py checks at start-up.
"""

import contextlib
import socket
import time
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

import eventlet
from engineio import packet
from engineio.async_drivers.eventlet import WebSocketWSGI
from eventlet.hubs import get_hub, trampoline
from eventlet.websocket import FailedConnectionError, RFC6455WebSocket
from greenlet import getcurrent

from holecard.rooms.log import log
from holecard.rooms.settings import MESSAGE_BYTES
from holecard.web.loop.spare_tasks import run_in_spare_task
from holecard.web.loop.throttle import Throttle

BACKLOG_BYTES = 256 * 1024
_FRAGMENTS = 256
_FINAL_TEXT = 0x81
_CLOSING = b"\x88"
_MASKED = 0x80
_HEAD = 6
_JOINING_OR_LEAVING = (b"40", b"41", b"1")
_UPGRADE_SECONDS = 10
_END_POLL_SECONDS = 0.5

_joining_and_leaving = Throttle()
_held: dict["NonBlockingWebSocket", bytes] = {}
"""The frames that were written in this pass of the event loop."""


def send(websockets: Iterable["NonBlockingWebSocket"], message: bytes) -> None:
    """Write an Engine.IO message, framed once for them all."""
    _hold(websockets, _text_frame(message))


def _hold(websockets: Iterable["NonBlockingWebSocket"], frame: bytes) -> None:
    """Until the end of this pass of the event loop, so that a state and its answer make one send."""
    if not _held:
        get_hub().schedule_call_global(0, _release_all)
    for websocket in websockets:
        _held[websocket] = _held.get(websocket, b"") + frame


def _release_all() -> None:
    """Sends between the rooms' steps would push Python's code out of the processor's cache, and it the kernel's."""
    held = _held.copy()
    _held.clear()
    for websocket, frames in held.items():
        websocket.release(frames)


def _text_frame(payload: bytes) -> bytes:
    size = len(payload)
    if size < 126:
        return bytes((_FINAL_TEXT, size)) + payload
    if size < 1 << 16:
        return b"\x81\x7e" + size.to_bytes(2) + payload
    return b"\x81\x7f" + size.to_bytes(8) + payload


def _short_text(data: bytes) -> bytes:
    """The text of the first frame, if that is short, whole and ASCII, as nearly all are. It is unmasked in one go."""
    if len(data) > _HEAD and data[0] == _FINAL_TEXT and 0 < (size := data[1] - _MASKED) < 126:
        masked, mask = data[_HEAD : _HEAD + size], (data[2:_HEAD] * 32)[:size]
        text = (int.from_bytes(masked) ^ int.from_bytes(mask)).to_bytes(size)
        if len(masked) == size and text.isascii():
            return text
    return b""


class _Reader:
    """Takes the place of the socket. It waits before every read, so a client that floods cannot keep the loop."""

    __slots__ = ("_first_look", "_listener", "_plain", "_task", "_waiting", "buffer", "close", "heard_at", "shutdown")

    def __init__(self, green: Any) -> None:
        self.buffer = b""
        self.heard_at = time.monotonic()
        self.shutdown = green.shutdown
        self.close = green.close
        self._plain: socket.socket = green.fd
        self._listener: object = None
        self._task = getcurrent()
        self._waiting = False
        self._first_look: Callable[[], None] | None = None

    def fill(self, first_look: Callable[[], None] | None = None) -> None:
        """Wait until the buffer has something, or the connection has ended.

        `first_look` may take what comes. It runs in a spare task, since waking this one would copy its deep stack.
        """
        self._first_look = first_look
        try:
            self._listen()
            get_hub().switch()
        except (OSError, EOFError, ValueError):
            pass
        finally:
            self._waiting, self._first_look = False, None

    def stop_listening(self) -> None:
        if self._listener:
            get_hub().remove(self._listener)
            self._listener = None

    def _listen(self) -> None:
        # Unlike eventlet's own wait, this stays registered between messages, which saves two system calls on each.
        self._waiting = True
        if not self._listener:
            hub = get_hub()
            self._listener = hub.add(hub.READ, self._plain.fileno(), self._read, self._task.throw, None)

    def _read(self, _: int) -> None:
        if not self._waiting:
            # The last command is still being answered, and the loop would spin on the unread input meanwhile.
            self.stop_listening()
            return
        try:
            self.buffer = self._plain.recv(2048)
        except BlockingIOError:
            return
        except OSError:
            pass
        self._waiting, self.heard_at = False, time.monotonic()
        if self.buffer and self._first_look:
            run_in_spare_task(self._look_first)
        else:
            self._task.switch()

    def _look_first(self) -> None:
        assert self._first_look
        try:
            self._first_look()
            if not self.buffer:
                self._listen()
                return
        except Exception:
            log.exception("fault in a websocket")
            self.buffer = b""
        get_hub().schedule_call_global(0, self._task.switch)

    def recv(self, size: int) -> bytes:
        if not self.buffer:
            self.fill()
        data, self.buffer = self.buffer[:size], self.buffer[size:]
        return data


class NonBlockingWebSocket(RFC6455WebSocket):  # type: ignore[misc]
    __slots__ = ("_backlog", "_plain", "has_sent", "overflowed", "reader", "shortcut")

    def __init__(self, green: Any, environ: dict[str, Any], version: int) -> None:
        self.reader = _Reader(green)
        super().__init__(self.reader, environ, version, max_frame_length=MESSAGE_BYTES)
        self.overflowed = False
        self.has_sent = False
        self.shortcut: Callable[[bytes], bytes | None] | None = None
        """It gets the first look at short messages, and returns its answer, or None to leave one to Engine.IO."""
        self._plain: socket.socket = green.fd
        self._backlog: bytearray | None = None

    def _send(self, frame: bytes) -> None:
        """Where eventlet and Engine.IO write, starting with the answer to an upgrade's probe."""
        self.has_sent = True
        _hold([self], frame)

    def release(self, frames: bytes) -> None:
        """Send what the kernel will take now, and the rest in order later. Too much left over drops the client."""
        if self._backlog is not None:
            self._backlog += frames
            if len(self._backlog) > BACKLOG_BYTES:
                self.overflowed = True
                self.abort()
            return
        try:
            sent = self._plain.send(frames)
        except BlockingIOError:
            sent = 0
        except OSError:
            self.abort()
            return
        if sent < len(frames):
            self._backlog = bytearray(frames[sent:])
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
        """The next message for Engine.IO."""
        reader = self.reader
        if not reader.buffer:
            reader.fill(self._take_shortcut)
        text = _short_text(reader.buffer)
        if text[:2] in _JOINING_OR_LEAVING or reader.buffer[:1] in (b"", _CLOSING):
            _joining_and_leaving.wait()
        if text:
            reader.buffer = reader.buffer[_HEAD + len(text) :]
            return text.decode()
        message: str | bytes | None = super().wait() if reader.buffer else None
        return message

    def _take_shortcut(self) -> None:
        reader = self.reader
        while reader.buffer and self.shortcut and (answer := self.shortcut(text := _short_text(reader.buffer))):
            reader.buffer = reader.buffer[_HEAD + len(text) :]
            _hold([self], _text_frame(answer))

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
        self.release(_held.pop(self, b""))
        self.abort()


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
    session = read_packets.__self__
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
        websocket.shortcut = None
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
