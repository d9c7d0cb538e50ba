"""One room in memory: it takes one change at a time, stores it, and only then tells anyone."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

import msgspec

from holecard.errors import HolecardError
from holecard.rooms.access.host_handover import review_host
from holecard.rooms.access.members import Members, read_members
from holecard.rooms.log import log, note
from holecard.rooms.runtime import Connection, Timer
from holecard.rooms.snapshot import FORMAT, RoomData, Snapshot, read_snapshot
from holecard.rooms.state import lobby_listing, public_state
from holecard.rooms.store import Change, HistoryItem, Listing, StoredRoom, StoreFailed, Superseded
from holecard.rooms.table import Table

if TYPE_CHECKING:
    from holecard.rooms.registry import Registry

T = TypeVar("T")

# With more sockets than this, arrivals and departures are broadcast in batches: n of them would cost n² sends.
_CROWD = 32
_BATCH_SECONDS = 0.25
_RETRY_SECONDS = 1.0

_encode = msgspec.json.Encoder().encode


def unavailable() -> HolecardError:
    return HolecardError("unavailable", "The server could not store that, so nothing has changed. Try again.")


class Room:
    def __init__(self, registry: Registry, code: str, data: RoomData, members: Members) -> None:
        self.registry = registry
        self.runtime = registry.runtime
        self.settings = registry.settings
        self.code = code
        self.data = data
        self.members = members
        self.table: Table = registry.games[data.game](self)
        self.lock = self.runtime.lock()
        self.seq = 0
        self.state = b""
        """The last stored public state, encoded."""
        self.changed_at = self.runtime.now()
        self.gone = False
        """It has left memory; whoever still holds it must ask the house again."""
        self.due: float | None = None
        self._stored = b""
        self._listing: Listing | None = None
        self._history: list[HistoryItem] = []
        self._afterwards: list[Callable[[], None]] = []
        self._departed: list[str] = []
        self._timer: Timer | None = None
        self._timer_at = 0.0
        self._batch: Timer | None = None
        self._retry: Timer | None = None

    @classmethod
    def reopen(cls, registry: Registry, code: str, stored: StoredRoom) -> Room:
        snapshot = read_snapshot(stored.snapshot)
        room = cls(registry, code, snapshot.room, Members(read_members(stored.members)))
        room.table.restore(bytes(snapshot.table))
        room.seq, room._stored = stored.seq, stored.snapshot
        return room

    # What a table may ask of its room: see Venue.

    def name(self, member: str) -> str | None:
        known = self.members.by_id.get(member)
        return known.name if known else None

    def connected(self, member: str) -> bool:
        return member in self.members.present

    def add_history(self, kind: str, number: int, body: bytes) -> None:
        self._history.append(HistoryItem(kind, number, body))

    def history(self, kind: str, after: int, limit: int) -> list[HistoryItem]:
        return self.registry.store.history(self.code, kind, after, limit)

    def afterwards(self, action: Callable[[], None]) -> None:
        self._afterwards.append(action)

    def change(self, action: Callable[[], None]) -> None:
        with self.lock:
            self.apply(action)

    def tell(self, member: str, event: str, payload: object) -> None:
        self.runtime.emit(self.members.present.get(member, ()), event, _encode(payload))

    def require_capacity(self) -> None:
        self.registry.require_capacity(self)

    # Changes.

    def apply(self, action: Callable[[], T], *, batched: bool = False) -> T:
        """With the lock held: run `action`, store the result and broadcast it, or leave everything as it was."""
        if self.gone:
            raise unavailable()
        try:
            result = action()
        except HolecardError:
            self._discard()
            raise
        except Exception as error:
            raise self._fail(error) from None
        try:
            now = self.runtime.now()
            review_host(self.data, self.members, self.table, now)
            change = self.next_change(now)
            state = public_state(self.code, change.seq, now, self.data, self.members, self.table)
            self.registry.store.save(change)
        except Exception as error:
            raise self._fail(error) from None
        self.seq, self.state, self._stored, self.changed_at = change.seq, state, change.snapshot, now
        self._listing = change.listing or self._listing
        self.members.keep()
        self._history = []
        if not batched or len(self.members.sockets) <= _CROWD:
            self._broadcast()
        elif self._batch is None:
            self._batch = self.runtime.later(_BATCH_SECONDS, self._broadcast)
        while self._afterwards:
            self.runtime.later(0, self._afterwards.pop(0))
        self._arm(now)
        return result

    def next_change(self, now: float) -> Change:
        snapshot = _encode(Snapshot(FORMAT, self.data, msgspec.Raw(_encode(self.table.snapshot()))))
        listing = lobby_listing(self.code, self.data, self.members, self.table)
        news = None if listing == self._listing else listing
        return Change(self.code, self.seq + 1, now, snapshot, news, self.members.changes(), self._history)

    def depart(self, socket: Connection) -> None:
        """A socket has closed. That cannot be refused, so if it cannot be stored now it is stored later."""
        with self.lock:
            if (member := self.members.disconnect(socket)) and not self.gone:
                note("left", room=self.code, member=member)
                self._departed.append(member)
                self._store_departures()

    def retire(self, error: HolecardError | None = None) -> None:
        """Leave memory, dropping everyone: for good if there is an error to give them."""
        if self.gone:
            return
        self.gone = True
        for timer in (self._timer, self._batch, self._retry):
            if timer:
                timer.cancel()
        self.table.release()
        self.registry.forget(self)
        for socket in list(self.members.sockets):
            socket.dismiss(error.to_dict() if error else None)

    def _store_departures(self) -> None:
        def tell_table() -> None:
            for member in self._departed:
                self.table.presence(member)

        def again() -> None:
            self._retry = None
            with self.lock:
                self._store_departures()

        if self._departed and not self.gone:
            try:
                self.apply(tell_table, batched=True)
                self._departed.clear()
            except HolecardError:
                self._retry = self._retry or self.runtime.later(_RETRY_SECONDS, again)

    def _broadcast(self) -> None:
        if self._batch:
            self._batch.cancel()
            self._batch = None
        self.runtime.emit(self.members.sockets, "state", self.state)

    def _discard(self) -> None:
        self.members.undo()
        self._history = []
        self._afterwards.clear()

    def _fail(self, error: Exception) -> HolecardError:
        self._discard()
        if isinstance(error, Superseded):
            note("superseded", room=self.code)
            self.retire()
            return unavailable()
        snapshot = read_snapshot(self._stored)
        self.data = snapshot.room
        self.table.restore(bytes(snapshot.table))
        if isinstance(error, StoreFailed):
            self.registry.failed_writes += 1
            note("write_failed", room=self.code, reason=str(error))
            return unavailable()
        log.error("fault room=%s", self.code, exc_info=error)
        return HolecardError("server_error", "The server met a fault of its own, and nothing has changed.")

    # Deadlines are data in the snapshot. The timer only prompts a fresh look at them, so an old one does no harm,
    # and a move that pushes the deadline back need not touch it.

    def _arm(self, now: float, earliest: float = 0) -> None:
        due, host_due = self.table.deadline(), self.data.host_due
        if host_due is not None and self.members.present and (due is None or host_due < due):
            due = host_due
        self.due = due
        if due is not None and not self.gone and (self._timer is None or due < self._timer_at):
            if self._timer:
                self._timer.cancel()
            self._timer_at = due
            self._timer = self.runtime.later(max(due - now, earliest), self._ring)

    def _ring(self) -> None:
        self._timer = None
        with self.lock:
            now = self.runtime.now()
            if self.due is None or self.due > now:
                self._arm(now)
                return
            due = self.table.deadline()
            try:
                self.apply(self.table.expire if due is not None and due <= now else lambda: None)
            except HolecardError:
                self._arm(now, earliest=_RETRY_SECONDS)
