"""Sends a room's state to its sockets: whole, or as a patch to those that asked for patches and hold the last one."""

from collections.abc import Collection, Iterable

from holecard.rooms.patches import difference
from holecard.rooms.runtime import Connection, Runtime


class Broadcaster:
    """A patch is made from two public states and from nothing else, so it can hold no secret."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._held: dict[Connection, bytes | None] = {}
        """For each socket that takes patches, the state that it was last sent."""
        self._last = b""
        self._last_seq = 0

    def add(self, socket: Connection) -> None:
        """It takes patches from now on."""
        self._held[socket] = None

    def discard(self, socket: Connection) -> None:
        self._held.pop(socket, None)

    def send_whole(self, sockets: Collection[Connection], state: bytes) -> None:
        self._runtime.emit(sockets, "state", state)
        self._held.update((socket, state) for socket in sockets if socket in self._held)

    def start_afresh(self) -> None:
        """The next state goes whole. Call it around a state that repeats a `seq`, which no patch could tell apart."""
        self._last = b""
        self._held = dict.fromkeys(self._held)

    def send(self, sockets: Iterable[Connection], state: bytes, seq: int) -> None:
        held, last, base = self._held, self._last, self._last_seq
        self._last, self._last_seq = state, seq
        if not held:
            self._runtime.emit(sockets, "state", state)
            return
        patched = [socket for socket in held if held[socket] is last]
        whole = [socket for socket in sockets if (has := held.get(socket)) is not last and has is not state]
        if patched and state is not last:
            patch = b'{"base":%d,"seq":%d,"ops":%s}' % (base, seq, difference(last, state))
            if len(patch) < len(state):
                self._runtime.emit(patched, "patch", patch)
            else:
                whole += patched
        if whole:
            self._runtime.emit(whole, "state", state)
        self._held = dict.fromkeys(held, state)
