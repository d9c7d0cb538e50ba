"""Sends a room's state to its sockets: whole, or as a patch to those that asked for patches and hold the last one."""

from collections.abc import Collection, Mapping
from typing import Literal

import msgspec

from holecard.rooms.patches import Changes, changes, operations
from holecard.rooms.runtime import Connection, Runtime
from holecard.rooms.state import State

PatchForm = bool | Literal["nested"]
"""True is RFC 6902, and False is no patches."""
Known = tuple[State, Changes]
"""An earlier state, and what has changed since."""

_encode = msgspec.json.Encoder().encode


class Broadcaster:
    """A patch is made from public states and from nothing else, so it can hold no secret."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._forms: dict[Connection, PatchForm] = {}
        """Of each socket that takes patches."""
        self._in_step: dict[PatchForm, set[Connection]] = {True: set(), "nested": set()}
        """Those of them that hold the last state broadcast."""
        self._last: State | None = None

    def add(self, socket: Connection, form: PatchForm) -> None:
        if form:
            self._forms[socket] = form

    def discard(self, socket: Connection) -> None:
        if form := self._forms.pop(socket, None):
            self._in_step[form].discard(socket)

    def send_whole(self, sockets: Collection[Connection], state: State) -> None:
        self._runtime.emit(sockets, "state", _encode(state))
        for socket in self._forms.keys() & sockets:
            in_step = self._in_step[self._forms[socket]]
            (in_step.add if state is self._last else in_step.discard)(socket)

    def start_afresh(self) -> None:
        """The next state goes whole. Call it around a state that repeats a `seq`, which no patch could tell apart."""
        self._last = None
        for sockets in self._in_step.values():
            sockets.clear()

    def send(self, sockets: Mapping[Connection, object], state: State, known: Known | None = None) -> None:
        last, self._last = self._last, state
        listed, nested = self._in_step.values()
        if last and (listed or nested) and state is not last:
            changed = known[1] if known and known[0] is last else changes(last, state)
            assert type(changed) is dict
            if nested:
                self._runtime.emit(nested, "patch", _encode({"base": last.seq, "seq": state.seq, "changes": changed}))
            if listed:
                patch = {"base": last.seq, "seq": state.seq, "ops": operations(changed)}
                self._runtime.emit(listed, "patch", _encode(patch))
        if others := sockets.keys() - nested - listed:
            self.send_whole(others, state)
