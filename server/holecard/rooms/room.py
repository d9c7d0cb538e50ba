"""One room in memory: it takes one change at a time, stores it, and only then tells anyone."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Protocol, TypeVar

import msgspec
from msgspec import Struct, field
from msgspec.structs import replace

from holecard.errors import HolecardError
from holecard.rooms import announcements
from holecard.rooms.access.host_handover import HOST_GRACE_SECONDS, next_review, review_host
from holecard.rooms.access.members import Members, Welcome, read_members
from holecard.rooms.access.passwords import Passwords
from holecard.rooms.access.rates import RateLimiter
from holecard.rooms.broadcast import Broadcaster, Known, PatchForm
from holecard.rooms.errors import link_replaced, store_error, unavailable
from holecard.rooms.kind import Kind, Services
from holecard.rooms.log import log, log_event
from holecard.rooms.runtime import Connection, Runtime
from holecard.rooms.settings import Settings
from holecard.rooms.snapshot import RoomData, Snapshot, read_snapshot
from holecard.rooms.state import State, lobby_listing, public_state
from holecard.rooms.store import Change, HistoryItem, Listing, Store, StoreDamaged, StoredRoom, StoreFailed, Superseded
from holecard.rooms.table import PlainMove, Table, UnloadedTable
from holecard.rooms.timers import STALL_SECONDS, Alarm, StallWatch
from holecard.rooms.upgrade import FORMAT

T = TypeVar("T")

# With more sockets than this, arrivals and departures are broadcast in batches: n of them would cost n² sends.
_CROWD = 32
_BATCH_SECONDS = 0.25
_RETRY_SECONDS = 1.0
_DAMAGED_RETRY_SECONDS = 60.0

_encode = msgspec.json.Encoder().encode


class RegistryApi(Protocol):
    """What a room and its commands need from the server's registry of rooms."""

    store: Store
    runtime: Runtime
    settings: Settings
    kinds: dict[str, Kind]
    services: Services
    passwords: Passwords
    commands: RateLimiter
    chat: RateLimiter
    stalls: StallWatch
    failed_writes: int

    def unload(self, room: Room, error: HolecardError | None = None) -> None: ...

    def forget(self, room: Room) -> None: ...

    def require_capacity(self, asking: Room) -> None: ...


class _Effects(Struct, gc=False):
    """What the current change brings about if it is stored."""

    history: list[HistoryItem] = field(default_factory=list)
    announcements: list[announcements.Draft] = field(default_factory=list)
    log: list[tuple[str, dict[str, object]]] = field(default_factory=list)
    tasks: list[Callable[[], None]] = field(default_factory=list)


class Room:
    def __init__(self, registry: RegistryApi, code: str, data: RoomData, members: Members) -> None:
        self.registry = registry
        self.runtime = registry.runtime
        self.settings = registry.settings
        self.code = code
        self.data = data
        self.members = members
        self.lock = self.runtime.lock()
        self.seq = 0
        self.state: State
        """The last stored public state. Opening the room stores one."""
        self.changed_at = self.visited_at = self.runtime.now()
        self.unloaded = False
        """It has left memory. Whoever still holds it must ask the registry again."""
        self.write_error: str | None = None
        self.stored = b""
        """The snapshot at `seq`."""
        self.members_seq = 0
        """No member has changed since this `seq`."""
        self._listing: Listing | None = None
        self._private: dict[str, bytes] = {}
        self._effects = _Effects()
        self._plain_move: PlainMove | None = None
        self._departed: list[str] = []
        self._interrupted = False
        self._retry_seconds = _RETRY_SECONDS
        self._broadcaster = Broadcaster(self.runtime)
        self._alarm = Alarm(self.runtime, self._run_due)
        self._batch = Alarm(self.runtime, self._broadcast)
        self.kind = registry.kinds[data.kind]
        self.table: Table = self.kind.table(self, registry.services.get(self.kind.services))

    @classmethod
    def reopen(cls, registry: RegistryApi, code: str, stored: StoredRoom) -> Room:
        snapshot = read_snapshot(stored.snapshot, partial(registry.store.history, code))
        room = cls(registry, code, snapshot.room, Members(read_members(stored.members)))
        try:
            room.table.restore(bytes(snapshot.table))
        except (msgspec.DecodeError, UnicodeDecodeError) as error:
            raise StoreDamaged(f"a stored table cannot be read: {error}") from error
        room.seq, room.members_seq, room.stored = stored.seq, stored.seq, _encode(snapshot)
        return room

    # What a table may ask of its room. RoomApi describes each.

    def name(self, member: str) -> str | None:
        known = self.members.by_id.get(member)
        return known.name if known else None

    def label(self, member: str) -> str:
        return self.members.label(member)

    def owner(self) -> str:
        return self.data.owner

    def closed(self) -> bool:
        return self.data.closed

    def connected(self, member: str) -> bool:
        return member in self.members.present

    def is_member(self, member: str) -> bool:
        return member in self.members.by_id and not self.members.by_id[member].kicked

    def add_member(self, token: str | None = None) -> Welcome:
        data = self.data
        if len(self.members.by_id) >= self.settings.limits.members:
            self.members.forget_one({data.host, data.owner, *self.table.players()})
        data.members_made += 1
        return self.members.add(f"m{data.members_made}", token)

    def replace_token(self, member: str, token: str | None = None) -> str:
        self.dismiss(member, link_replaced())
        return self.members.add(member, token).token

    def pass_name(self, old: str, new: str) -> None:
        self.members.pass_name(old, new)

    def announce(self, kind: str, text: str, member: str | None = None) -> None:
        self._effects.announcements.append((kind, text, member))

    def log(self, event: str, **facts: object) -> None:
        self._effects.log.append((event, facts))

    def add_history(self, kind: str, number: int, body: bytes) -> None:
        self._effects.history.append(HistoryItem(kind, number, body))

    def note_plain_move(self, move: PlainMove) -> None:
        self._plain_move = move

    def history(self, kind: str, after: int, limit: int) -> list[HistoryItem]:
        return self.registry.store.history(self.code, kind, after, limit)

    def after_store(self, action: Callable[[], None]) -> None:
        self._effects.tasks.append(action)

    def change(self, action: Callable[[], None]) -> None:
        with self.lock:
            self.apply(action)

    def send(self, member: str, event: str, payload: object) -> None:
        self.runtime.emit(self.members.present.get(member, ()), event, _encode(payload))

    def rebroadcast(self) -> None:
        with self.lock:
            if not self.unloaded:
                self.state = self._public_state(self.seq, self.runtime.now())
                self._broadcaster.start_afresh()
                self._broadcast()
                self._broadcaster.start_afresh()

    def require_capacity(self) -> None:
        self.registry.require_capacity(self)

    # Connections.

    def greet(self, socket: Connection, welcome: Welcome, *, patches: PatchForm = False) -> None:
        """Send a socket that has just joined everything that it needs to draw the room."""
        self.runtime.emit([socket], "welcome", _encode(welcome))
        if private := self._private.get(welcome.member):
            self.runtime.emit([socket], "private", private)
        self._broadcaster.add(socket, patches)
        self._broadcaster.send_whole([socket], self.state)

    def resync(self, member: str) -> None:
        self._broadcaster.send_whole(self.members.present.get(member, ()), self.state)

    def dismiss(self, member: str, error: HolecardError) -> None:
        """Once the current change is stored, disconnect the sockets that the member has now, and say why."""

        def disconnect() -> None:
            for socket in sockets:
                socket.dismiss(error.to_dict())

        sockets = list(self.members.present.get(member, ()))
        self.after_store(disconnect)

    def depart(self, socket: Connection) -> None:
        """A socket has closed. That cannot be refused, so if it cannot be stored now it is stored later."""
        self._broadcaster.discard(socket)
        with self.lock:
            if (member := self.members.disconnect(socket)) and not self.unloaded:
                self.visited_at = self.runtime.now()
                self._departed.append(member)
                if len(self.members.sockets) > _CROWD and member not in self.table.players():
                    # Each change takes time for every socket, so spectators who leave together share one.
                    self._alarm.set(self.visited_at + _BATCH_SECONDS)
                else:
                    with suppress(HolecardError):
                        self._store_departures()

    def unload(self, error: HolecardError | None = None) -> None:
        """Leave memory and disconnect everyone. With an error they are told not to come back."""
        if self.unloaded:
            return
        self.unloaded = True
        self._alarm.discard()
        self._batch.discard()
        self.table.release()
        self.table = UnloadedTable(self.table)
        self.registry.forget(self)
        for socket in list(self.members.sockets):
            socket.dismiss(error.to_dict() if error else None)

    # Changes.

    def apply(self, action: Callable[[], T], *, batched: bool = False) -> T:
        """With the lock held: run `action`, store the result and broadcast it, or leave everything as it was."""
        self._restart_timers_if_interrupted()
        self.write_error = None
        result = self._run(action)
        move, self._plain_move = self._plain_move, None
        if move:
            self._store_plain_move(move)
        else:
            self._store(batched=batched)
        if self.runtime.now() - self.changed_at > STALL_SECONDS:
            # The write took so long that it used up part of the turn that it began.
            self.interrupt()
        return result

    def open_table(self) -> None:
        self.table.opened()
        self.table.restart_timers()

    def next_change(self, now: float) -> Change:
        listing = lobby_listing(self.code, self.data, self.members, self.table)
        news = None if listing == self._listing else listing
        history = [*self._effects.history, *self.table.changed_parts()]
        return Change(self.code, self.seq + 1, now, self._snapshot(), news, self.members.changes(), history)

    def _snapshot(self) -> bytes:
        return _encode(Snapshot(FORMAT, self.data, self.table.snapshot()))

    def _public_state(self, seq: int, now: float) -> State:
        return public_state(self.code, seq, now, self.data, self.members, self.table)

    def _run(self, action: Callable[[], T]) -> T:
        if self.unloaded:
            raise unavailable()
        try:
            return action()
        except HolecardError:
            self._discard()
            raise
        except Exception as error:
            raise self._roll_back(error) from None

    def _store(self, *, batched: bool = False) -> None:
        effects, now = self._effects, self.runtime.now()
        try:
            review_host(self.data, self.members, self.table, now, self.announce)
            if effects.announcements:
                effects.history += announcements.publish(self.data, effects.announcements, now)
            change = self.next_change(now)
            state = self._public_state(change.seq, now)
            private = {member: _encode(view) for member, view in self.table.private_views().items()}
            self.registry.store.save(change)
        except Exception as error:
            raise self._roll_back(error) from None
        self.seq, self.state, self.stored, self.changed_at = change.seq, state, change.snapshot, now
        self._listing = change.listing or self._listing
        self.members_seq = change.seq if change.members else self.members_seq
        self.members.keep()
        self.table.keep()
        self._effects = _Effects()
        for member, view in private.items():
            if view != self._private.get(member):
                self.runtime.emit(self.members.present.get(member, ()), "private", view)
        self._private = self._private | private if self.table.private_views_last else private
        if batched and len(self.members.sockets) > _CROWD:
            self._batch.set(now + _BATCH_SECONDS)
        else:
            self._broadcast()
        for event, facts in effects.log:
            log_event(event, room=self.code, **facts)
        for task in effects.tasks:
            self.runtime.later(0, task)
        self._set_alarm()

    def _store_plain_move(self, move: PlainMove) -> None:
        seq, now = self.seq + 1, self.runtime.now()
        try:
            snapshot = _encode(Snapshot(FORMAT, self.data, move.snapshot))
            self.registry.store.save(Change(self.code, seq, now, snapshot))
        except Exception as error:
            raise self._roll_back(error) from None
        self.seq, self.stored, self.changed_at = seq, snapshot, now
        before, self.state = self.state, replace(self.state, seq=seq, time=now, table=move.view)
        self._broadcast((before, {"seq": [seq], "time": [now], "table": move.changes}))
        self._alarm.set(move.deadline)

    def _store_departures(self) -> None:
        def tell_table() -> None:
            for member in self._departed:
                self.log("left", member=member)
                self.table.presence(member)

        if self._departed:
            self.apply(tell_table, batched=True)
            self._departed.clear()

    def _broadcast(self, known: Known | None = None) -> None:
        self._batch.cancel()
        self._broadcaster.send(self.members.sockets, self.state, known)

    def _discard(self) -> None:
        self.members.undo()
        self._effects = _Effects()

    def _roll_back(self, error: Exception) -> HolecardError:
        self._discard()
        if isinstance(error, Superseded):
            log_event("superseded", room=self.code)
            self.unload()
            return unavailable()
        snapshot = read_snapshot(self.stored)
        self.data = snapshot.room
        self.table.restore(bytes(snapshot.table))
        if isinstance(error, StoreFailed):
            self.registry.failed_writes += 1
            self.write_error = str(error)
            log_event("write_failed", room=self.code, reason=self.write_error)
            self._retry_seconds = _DAMAGED_RETRY_SECONDS if isinstance(error, StoreDamaged) else _RETRY_SECONDS
            self.interrupt(wait=self._retry_seconds)
            return store_error(error)
        log.error("fault room=%s", self.code, exc_info=error)
        return HolecardError("server_error", "The server had an internal error, and nothing has changed.")

    # Deadlines are data in the snapshot. When the alarm fires, the room checks them again, so an old one is harmless.

    def interrupt(self, wait: float = 0) -> None:
        """The room could not take moves for a while. Its timers start again before it does anything else."""
        self._interrupted = True
        if not self.unloaded:
            self._alarm.set(self.runtime.now() + wait)

    def _restart_timers_if_interrupted(self) -> None:
        def restart() -> bool:
            if self.data.host_due is not None and self.data.host_due > self.changed_at:
                self.data.host_due = now + HOST_GRACE_SECONDS
            before = self.table.deadline()
            self.table.restart_timers()
            if self.table.deadline() != before:
                self.announce("timers_restarted", "The server could not take moves for a while. Timers start again.")
            return self._snapshot() != self.stored or self._effects != _Effects()

        self.registry.stalls.check()
        if self._interrupted:
            self._interrupted, now = False, self.runtime.now()
            if self._run(restart):
                self._store()

    def _due(self) -> float | None:
        due, review = self.table.deadline(), next_review(self.data, self.members, self.table)
        return review if due is None or (review is not None and review < due) else due

    def _set_alarm(self) -> None:
        if not self.unloaded and (due := self._due()) is not None:
            self._alarm.set(due)

    def _run_due(self) -> None:
        def expire() -> None:
            deadline = self.table.deadline()
            if deadline is not None and deadline <= self.runtime.now():
                self.table.expire()

        with self.lock:
            try:
                self._restart_timers_if_interrupted()
                self._store_departures()
                if (due := self._due()) is not None and due <= self.runtime.now():
                    self.apply(expire)
                else:
                    self._set_alarm()
            except HolecardError:
                if not self.unloaded:
                    self._alarm.set(self.runtime.now() + self._retry_seconds)
