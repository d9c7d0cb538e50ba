"""A member of a room, on the standard Socket.IO client. It hears events in the order that they were sent."""

import threading
import time

import socketio

from holecard.cli.socket_client import keep_order

PATIENCE = 60


def eventually(condition):
    """Poll until it gives something true, and return that."""
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "still waiting"
        time.sleep(0.03)
    return result


class Refused(Exception):
    def __init__(self, error):
        super().__init__(error)
        self.code = error["code"]
        self.message = error["message"]


class Client:
    def __init__(self, url, code, name=None, *, transport="websocket", reconnect=False, **auth):
        self.events = []
        self.member = self.token = None
        self._states = []
        self._changed = threading.Condition()
        self._auth = {key: value for key, value in {"name": name, **auth}.items() if value is not None}
        self.socket = socketio.Client(
            reconnection=reconnect, reconnection_delay=0.1, reconnection_delay_max=0.5, handle_sigint=False
        )
        keep_order(self.socket)
        self.socket.on("*", self._hear)
        self.socket.on("connect_error", lambda data=None: self._hear("connect_error", data))
        self.socket.on("disconnect", lambda reason=None: self._hear("disconnect", reason))
        self.socket.connect(f"{url}?room={code}", auth=lambda: self._auth, transports=[transport], wait=False)
        self.until(lambda: (self.state and self.token) or self.heard("connect_error"))
        if not self.token:
            self.close()
            raise Refused(self.heard("connect_error")[0]["data"])

    def _hear(self, event, payload=None):
        with self._changed:
            self.events.append((event, payload))
            if event == "welcome":
                self.member, self.token = payload["member"], payload["token"]
                self._auth["token"] = self.token
            elif event == "state":
                self._states.append(payload)
            self._changed.notify_all()

    @property
    def state(self):
        return self._states[-1] if self._states else None

    @property
    def table(self):
        return self.state["table"]

    def heard(self, event):
        return [payload for name, payload in list(self.events) if name == event]

    def until(self, condition, timeout=PATIENCE):
        with self._changed:
            assert self._changed.wait_for(condition, timeout), f"still waiting, at {self.state}"

    def wait(self, condition, timeout=PATIENCE):
        """The first state, from the latest on, that meets the condition. One that soon passes is not missed."""

        def found():
            nonlocal index
            while index < len(self._states) and not condition(self._states[index]):
                index += 1
            return index < len(self._states)

        with self._changed:
            index = len(self._states) - 1
            self.until(found, timeout)
            return self._states[index]

    def send(self, type, **fields):
        return self.socket.call("command", {"type": type, **fields}, timeout=PATIENCE)

    def ok(self, type, **fields):
        """Send a command that must be taken, and wait for the state that it made."""
        ack = self.send(type, **fields)
        assert ack["ok"], ack
        self.wait(lambda state: state["seq"] >= ack["seq"])
        return ack

    def refused(self, type, **fields):
        """Send a command that must be refused, and return the error's code."""
        ack = self.send(type, **fields)
        assert not ack["ok"], ack
        assert ack["error"]["message"]
        return ack["error"]["code"]

    def close(self):
        # Disconnecting waits for the client's own threads, which can take seconds.
        threading.Thread(target=self.socket.shutdown, daemon=True).start()
