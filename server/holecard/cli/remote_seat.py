"""Keeps one agent in a room's remote seat: connects, answers, and connects again whenever it has to."""

import random
import re
import sys
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any, NamedTuple, Self

import socketio

from holecard.cli.socket_client import in_order_client
from holecard.errors import HolecardError
from holecard.poker.agent import PokerAgent
from holecard.poker.faults import describe
from holecard.poker.seat import ask, tell
from holecard.poker.wire import Wire, hand_from_wire, move_to_wire, view_from_wire
from holecard.text import printable

_ADDRESS = re.compile(r"(https?://[^\s/?#]+)/r/([A-Za-z0-9]+)/?#invitation=([\w-]+)")
_WORTH_ANOTHER_TRY = ("rate_limited", "server_full", "unavailable", "server_error")
_NOT_INVITED = ("password_required", "locked", "room_full")
_TIMEOUT_SECONDS = 20
_LONGEST_PAUSE_SECONDS = 3


class Invitation(NamedTuple):
    server: str
    code: str
    secret: str

    @classmethod
    def read(cls, url: str) -> Self:
        # A Windows prompt leaves single quotes on, and some mail programs put an address in angle brackets.
        found = _ADDRESS.fullmatch(url.strip().strip("'\"<>"))
        if not found:
            example = '"http://HOST/r/CODE#invitation=…"'
            raise HolecardError(
                "bad_invitation", f"--join takes the whole invitation from the host, such as {example}."
            )
        return cls(found[1], found[2].upper(), found[3])


class _Lost(Exception):
    """The connection is gone, and another may work."""


def play(agent: PokerAgent, invitation: Invitation) -> None:
    """Return when the tournament is over."""
    seat = _Seat(agent, invitation)
    failures = 0
    while True:
        try:
            return seat.play_until_lost()
        except _Lost as lost:
            if seat.number is None:
                raise HolecardError("unreachable", printable(f"Cannot join {invitation.server}: {lost}")) from None
            if seat.attached:
                _print("The connection was lost. Trying again…")
                failures = 0
        failures += 1
        time.sleep(min(0.25 * failures, _LONGEST_PAUSE_SECONDS) * random.uniform(0.5, 1))


class _Seat:
    """The client's threads only fill a queue, so the agent always runs in the main thread."""

    def __init__(self, agent: PokerAgent, invitation: Invitation) -> None:
        self.number: int | None = None
        self.attached = False
        self._agent = agent
        self._invitation = invitation
        self._auth = {"invitation": invitation.secret}
        self._answered = ""
        self._faults_seen: set[str] = set()

    def play_until_lost(self) -> None:
        """One connection, from start to end."""
        self.attached = False
        events: SimpleQueue[tuple[str, Any, float]] = SimpleQueue()
        client = in_order_client(_TIMEOUT_SECONDS)
        client.on("*", lambda event, data=None: events.put((event, data, time.monotonic())))
        for name in ("connect", "connect_error", "disconnect"):
            client.on(name, lambda data=None, name=name: events.put((name, data, 0)))
        try:
            client.connect(f"{self._invitation.server}?room={self._invitation.code}", auth=self._auth, wait=False)
            started = time.monotonic()
            while self.attached or time.monotonic() < started + _TIMEOUT_SECONDS:
                # On Windows, Ctrl-C does not interrupt a wait that has no end.
                with suppress(Empty):
                    if self._handle(client, *events.get(timeout=1)):
                        return
            raise _Lost("it does not answer.")
        except socketio.exceptions.SocketIOError:
            raise _http_refusal(events) or _Lost("no Holecard server answers there.") from None
        finally:
            client.eio.disconnect(abort=True)

    def _handle(self, client: Any, event: str, data: Any, when: float) -> bool:
        """Deal with one event, and say whether the tournament is over."""
        match event:
            case "connect":
                self._attach(client)
            case "welcome":
                self._auth["token"] = data["token"]
            case "decide" if data["turn"] != self._answered:
                self._answered = data["turn"]
                move = self._decide(data["view"]) if time.monotonic() < when + data["seconds"] else {"move": "fold"}
                client.emit("command", {"type": "move", "turn": data["turn"], **move})
            case "remember":
                self._run(lambda: tell(self._agent, hand_from_wire(data["hand"]), data["hand"]["seed"]))
            case "fault":
                _print(f"Game {data['game']:,}: {data['message']}")
            case "state" if self.attached and (outcome := data["table"].get("outcome")):
                _print(f"{outcome['message']} {outcome['seats'].get(str(self.number), '')}".strip())
                return True
            case "connect_error" | "removed" | "unseated":
                raise _refusal(data.get("data", data) if isinstance(data, dict) else {})
            case "disconnect":
                raise _Lost("it closed the connection.")
        return False

    def _attach(self, client: Any) -> None:
        ack = client.call(
            "command", {"type": "attach", "invitation": self._invitation.secret}, timeout=_TIMEOUT_SECONDS
        )
        if not ack["ok"]:
            raise _refusal(ack["error"])
        first, self.number, self.attached = self.number is None, ack["seat"], True
        _print(
            f"Seated as {ack['agent']} in room {self._invitation.code}. Ctrl-C leaves."
            if first
            else "Back in the seat."
        )

    def _decide(self, view: Wire) -> Wire:
        return self._run(lambda: move_to_wire(ask(self._agent, view_from_wire(view), view["seed"]))) or {}

    def _run(self, call: Callable[[], Wire | None]) -> Wire | None:
        try:
            return call()
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            message = describe(error).encode(errors="replace").decode()
            place = traceback.format_tb(error.__traceback__)[-1]
            if place not in self._faults_seen:
                self._faults_seen.add(place)
                own = error.__traceback__
                while own and own.tb_frame.f_code.co_filename == __file__:
                    own = own.tb_next
                traceback.print_exception(type(error), error, own, file=sys.stderr)
            return {"fault": message}


def _refusal(error: Wire) -> Exception:
    code, message = error.get("code"), printable(error.get("message", "it refused the connection."))
    if code is None or code in _WORTH_ANOTHER_TRY:
        return _Lost(message)
    if code in _NOT_INVITED:
        return HolecardError("bad_invitation", "This invitation is not valid here. Ask the host for a new one.")
    return HolecardError(code, message)


def _http_refusal(events: SimpleQueue[tuple[str, Any, float]]) -> Exception | None:
    """A server that is full says so in HTTP, before Socket.IO begins."""
    while not events.empty():
        match events.get():
            case "connect_error", {"error": {"code": str(), "message": str()} as error}, _:
                return _refusal(error)
    return None


def _print(line: str) -> None:
    print(printable(line), flush=True)
