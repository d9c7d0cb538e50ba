"""The Socket.IO handlers: connect, command and disconnect."""

from collections import Counter
from dataclasses import dataclass
from functools import partial
from typing import Any, cast
from urllib.parse import parse_qs

import msgspec

from holecard.errors import HolecardError
from holecard.rooms.access.joining import Credentials
from holecard.rooms.access.members import Welcome
from holecard.rooms.broadcast import PatchForm
from holecard.rooms.commands import perform
from holecard.rooms.log import log, log_event
from holecard.rooms.options import read_fields
from holecard.rooms.registry import Registry
from holecard.rooms.room import Room
from holecard.web.loop.tasks import Loop
from holecard.web.socket_guards import Outbox, SocketGuards

# isort: split
import socketio

_FAULT = HolecardError("server_error", "The server has a bug, and could not do that.")


class Network(Loop):
    """The whole `Runtime`."""

    def __init__(self, guards: SocketGuards) -> None:
        self.guards = guards
        self.emit: Any = guards.emit
        self.commands: Counter[str] = Counter()
        """How many had each outcome."""


@dataclass(slots=True, eq=False, kw_only=True)
class Client(Outbox):
    network: Network
    room: Room | None = None
    member: str = ""
    dismissed: bool = False

    def answer(self, command: object) -> object:
        assert self.room is not None
        outcomes = self.network.commands
        try:
            reply = perform(self.room, self.member, command)
        except HolecardError as error:
            outcomes["refused"] += 1
            return {"ok": False, "error": error.to_dict()}
        except Exception:
            log.exception("fault in a command room=%s", self.room.code)
            outcomes["failed"] += 1
            return {"ok": False, "error": _FAULT.to_dict()}
        outcomes["ok"] += 1
        return reply

    def dismiss(self, error: dict[str, str] | None) -> None:
        guards = self.network.guards
        if error:
            guards.emit([self], "removed", msgspec.json.encode(error))
        self.close()
        self.dismissed = True
        self.network.later(0, partial(guards.disconnect, self, for_good=error is not None))


class Handlers:
    """They sit on the python-socketio server itself, which spares each command a Flask request context."""

    def __init__(self, server: Any, network: Network, registry: Registry) -> None:
        self._network = network
        self._registry = registry
        self._clients: dict[str, Client] = {}
        server.on("connect", self._connect)
        server.on("command", self._command)
        server.on("disconnect", self._disconnect)

    def _connect(self, sid: str, environ: dict[str, Any], auth: object = None) -> None:
        address = environ.get("REMOTE_ADDR", "")
        try:
            client = Client(self._network.guards.session(sid), network=self._network)
            code = parse_qs(environ.get("QUERY_STRING", "")).get("room", [""])[0]
            if isinstance(auth, HolecardError):
                raise auth
            if not isinstance(auth, dict | None):
                raise HolecardError("bad_request", "The auth must be an object.")
            credentials = read_fields(Credentials, auth or {}, "bad_request")
            client.room, welcome = self._registry.join(code, client, credentials, address)
        except HolecardError as error:
            if error.code != "rate_limited":
                log_event("refused", code=error.code, address=address)
            raise _refusal(error) from None
        except Exception:
            log.exception("fault in connect")
            raise _refusal(_FAULT) from None
        client.member = welcome.member
        self._clients[sid] = client
        # Anything sent from here would overtake Socket.IO's own answer.
        self._network.later(0, partial(self._send_welcome, sid, client.room, welcome, credentials.patches))

    def _send_welcome(self, sid: str, room: Room, welcome: Welcome, patches: PatchForm) -> None:
        if (client := self._clients.get(sid)) and not client.dismissed:
            client.open = True
            room.greet(client, welcome, patches=patches)

    def _command(self, sid: str, fields: object = None, *_: object) -> object:
        return self._clients[sid].answer(fields)

    def _disconnect(self, sid: str, *_: object) -> None:
        # This can run inside anything that sends, so it only schedules the change.
        if (client := self._clients.pop(sid, None)) and client.room:
            self._network.guards.closed(client)
            self._network.later(0, partial(client.room.depart, client))


def _refusal(error: HolecardError) -> Exception:
    refusal = socketio.exceptions.ConnectionRefusedError()
    refusal.error_args = {**error.to_dict(), "data": error.to_dict()}
    return cast(Exception, refusal)
