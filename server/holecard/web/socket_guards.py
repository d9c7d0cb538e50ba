"""Guards on Socket.IO's sessions: on what comes in, on what waits to go out, and on those that have gone quiet."""

import re
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import partial
from typing import Any

import msgspec

from holecard.errors import HolecardError, quoted
from holecard.rooms.log import log_event
from holecard.rooms.options import read_json
from holecard.web.loop import websocket
from holecard.web.loop.throttle import Throttle
from holecard.web.socket_session import Session

# isort: split
from engineio import packet as engine
from socketio import packet

_QUEUE_LIMIT = 500
_HANDSHAKE_SECONDS = 15
_SILENT_SECONDS = 60

_SWEPT_AT_ONCE = 200
_COMMAND = re.compile(rb'42(0|[1-9]\d{0,8})(?=\["command",)')

_encode = msgspec.json.Encoder().encode


class _Json:
    """What cannot be read becomes its error, so that the sender still gets an answer."""

    @staticmethod
    def loads(text: str) -> object:
        try:
            return read_json(text)
        except HolecardError as error:
            return error

    @staticmethod
    def dumps(value: object, **_: object) -> str:
        return _encode(value).decode()


class _Packet(packet.Packet):  # type: ignore[misc]
    json = _Json
    uses_binary_events = False
    data: Any

    def decode(self, encoded_packet: str) -> int:
        """Every event becomes a command: one named "connect" or "disconnect" would run that handler."""
        attachments: int = super().decode(encoded_packet)
        if self.packet_type == packet.BINARY_EVENT:
            self.data = ["command", HolecardError("bad_command", "A command is JSON, with no binary parts.")]
        elif self.packet_type == packet.EVENT:
            if isinstance(self.data, HolecardError):
                self.data = ["command", self.data]
            elif not isinstance(self.data, list) or not self.data or self.data[0] != "command":
                name = self.data[0] if isinstance(self.data, list) and self.data else self.data
                self.data = ["command", HolecardError("unknown_event", f"Send 'command', not {quoted(name)}.")]
        return attachments


@dataclass(slots=True, eq=False)
class Outbox(ABC):
    """The way to one client."""

    session: Any
    open: bool = False
    """Whether Socket.IO has told the client that it is connected. Broadcasts wait for that."""
    websocket: Any = None
    """Its session's, once it is open and needs no queue. Asking the session each time cost 4% of a move."""

    @abstractmethod
    def answer(self, command: object) -> object: ...

    def close(self) -> None:
        if self.websocket:
            self.websocket.shortcut = None
        self.open, self.websocket = False, None

    def shortcut(self, text: bytes) -> bytes | None:
        """Takes the usual commands past the libraries' dispatch, which cost a fifth of each move."""
        found = _COMMAND.match(text)
        event = found and _Json.loads(text[found.end() :].decode())
        return b"43%s[%s]" % (found[1], _encode(self.answer(event[1]))) if found and type(event) is list else None


class SocketGuards:
    def __init__(self, server: Any) -> None:
        self._server = server
        self._engine = server.eio
        self.dropped = 0
        self._throttle = Throttle()
        server.packet_class = _Packet
        server._send_packet = self._send_packet
        self._engine._async = {**self._engine._async, "websocket": websocket.WebSocketHandshake}
        self._engine.on("connect", partial(self._prepare_session, self._engine.handlers["connect"]))

    @property
    def connections(self) -> int:
        return len(self._engine.sockets)

    def session(self, sid: str) -> Any:
        return self._engine.sockets[self._server.manager.eio_sid_from_sid(sid, "/")]

    def emit(self, outboxes: Collection[Outbox], event: str, payload: bytes) -> None:
        message = b'42["%s",%s]' % (event.encode(), payload)
        websockets = [outbox.websocket for outbox in outboxes]
        if None not in websockets:
            websocket.send(websockets, message)
            return
        opened = [outbox for outbox in outboxes if outbox.open]
        for outbox in opened:
            if not outbox.websocket and outbox.session.direct:
                outbox.websocket = outbox.session.websocket
                outbox.websocket.shortcut = outbox.shortcut
        websocket.send([outbox.websocket for outbox in opened if outbox.websocket], message)
        self._enqueue([outbox.session for outbox in opened if not outbox.websocket], message)

    def disconnect(self, outbox: Outbox, *, for_good: bool) -> None:
        """A client that is disconnected by Socket.IO stays away; one whose transport closes comes back."""
        session = outbox.session
        if not for_good:
            self._drop(session)
        elif sid := self._server.manager.sid_from_eio_sid(session.sid, "/"):
            self._server.disconnect(sid)

    def sweep(self) -> None:
        """Drop sessions that are in no room, have gone silent or have stopped reading, and forget closed ones."""
        now = time.monotonic()
        for place, session in enumerate(list(self._engine.sockets.values()), 1):
            if not place % _SWEPT_AT_ONCE:
                self._throttle.wait()
            if self._server.manager.sid_from_eio_sid(session.sid, "/"):
                session.in_room_at = now
            silent = (
                session.upgraded and session.websocket and session.websocket.reader.heard_at < now - _SILENT_SECONDS
            )
            if silent or session.in_room_at < now - _HANDSHAKE_SECONDS or len(session.queue.queue) > _QUEUE_LIMIT:
                self._drop(session)
            elif session.closed:
                self._engine.sockets.pop(session.sid, None)
            else:
                session.check_ping_timeout()

    def closed(self, outbox: Outbox) -> None:
        outbox.close()
        session = outbox.session
        if len(session.queue.queue) >= _QUEUE_LIMIT or (session.websocket and session.websocket.overflowed):
            self.dropped += 1
            log_event("dropped", reason="not_reading")

    def _send_packet(self, eio_sid: str, outgoing: Any) -> None:
        if session := self._engine.sockets.get(eio_sid):
            message = b"4" + outgoing.encode().encode()
            if session.direct:
                websocket.send([session.websocket], message)
            else:
                self._enqueue([session], message)

    def _enqueue(self, sessions: list[Any], message: bytes) -> None:
        outgoing = engine.Packet(engine.MESSAGE, message[1:].decode())
        for session in sessions:
            waiting = len(session.queue.queue)
            if waiting <= _QUEUE_LIMIT and not session.closed:
                session.queue.put(outgoing)
                if waiting == _QUEUE_LIMIT:
                    self._server.start_background_task(self._drop, session)

    def _drop(self, session: Any) -> None:
        session.close(wait=False, abort=True)
        if session.websocket:
            session.websocket.abort()
        self._engine.sockets.pop(session.sid, None)

    def _prepare_session(self, connect: Callable[[str, object], object], eio_sid: str, environ: object) -> object:
        session = self._engine.sockets[eio_sid]
        session.websocket, session.in_room_at = None, time.monotonic()
        session.__class__ = Session
        return connect(eio_sid, environ)
