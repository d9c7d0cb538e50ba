"""All the rooms of one server: it makes them, opens them on demand and unloads idle ones."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import AbstractContextManager, suppress
from weakref import WeakValueDictionary

import msgspec

from holecard.errors import HolecardError, quoted
from holecard.rooms.access.host_handover import HOST_GRACE_SECONDS
from holecard.rooms.access.joining import Credentials, admit
from holecard.rooms.access.members import Members, Welcome
from holecard.rooms.access.passwords import Passwords
from holecard.rooms.access.rates import RateLimiter
from holecard.rooms.access.secrets import new_code, read_code
from holecard.rooms.commands import close_room, set_options
from holecard.rooms.errors import closed, link_replaced, store_error
from holecard.rooms.kind import Kind, Services
from holecard.rooms.log import log_event
from holecard.rooms.room import Room
from holecard.rooms.runtime import Connection, Runtime
from holecard.rooms.saved_room import SavedRoom, SavedRooms
from holecard.rooms.settings import Settings
from holecard.rooms.snapshot import RoomData, read_snapshot
from holecard.rooms.store import Store, StoreDamaged, StoreFailed
from holecard.rooms.table import Table
from holecard.rooms.timers import StallWatch

IDLE_SECONDS = 60
_RESTART_SPACING_SECONDS = 0.002
_UNPLAYED_DAYS = 90
_DAY = 24 * 60 * 60


class Registry:
    def __init__(self, store: Store, runtime: Runtime, settings: Settings, kinds: Iterable[Kind]) -> None:
        self.store = store
        self.runtime = runtime
        self.settings = settings
        self.kinds = {kind.name: kind for kind in kinds}
        self.services = Services(runtime, settings, store)
        for kind in self.kinds.values():
            self.services.get(kind.services)
        self.rooms: dict[str, Room] = {}
        self._saved_rooms = SavedRooms(store, runtime)
        self.failed_writes = 0
        self.unloaded_count = 0
        """How many rooms have left memory."""
        self.stalls = StallWatch(runtime, self._after_stall)
        limits = settings.limits
        self.passwords = Passwords(runtime, limits.guesses)
        self.commands = RateLimiter(limits.commands, "commands")
        self.chat = RateLimiter(limits.chat, "messages")
        self.requests = RateLimiter(limits.requests, "requests from your address")
        self._joins = RateLimiter(limits.joins, "connections from your address")
        self._new_rooms = RateLimiter(limits.new_rooms, "new rooms from your address")
        self._unknown_codes = RateLimiter(limits.unknown_codes, "unknown room codes from your address")
        self._load_locks: WeakValueDictionary[str, AbstractContextManager[object]] = WeakValueDictionary()

    def create(
        self,
        kind: object,
        options: Mapping[str, object],
        address: str,
        prepare: Callable[[Table], None] | None = None,
        *,
        key: str | None = None,
    ) -> tuple[str, str]:
        """Store a new room. Returns its code and its host's token. `prepare` gets the table before its options."""
        if not isinstance(kind, str) or kind not in self.kinds:
            raise HolecardError("bad_game", f"'game' must be {' or '.join(self.kinds)}, not {quoted(kind)}.")
        by_teacher = self.is_teacher_key(key, address)
        if self.settings.rooms_need_key and not by_teacher:
            message = "Only this server's host can make rooms, by the link that it printed. Ask them for an invitation."
            raise HolecardError("token_required" if key is None else "wrong_token", message)
        if self.kinds[kind].needs_teacher_key and not by_teacher:
            if key is None:
                raise HolecardError("token_required", f"Making a {kind} needs the teacher key, as a Bearer token.")
            raise HolecardError("wrong_token", "That is not this server's teacher key.")
        now, limit = self.runtime.now(), self.settings.limits.rooms
        self._new_rooms.spend(address, now)
        room = Room(self, new_code(), RoomData(kind, by_teacher=by_teacher), Members())
        if prepare:
            prepare(room.table)
        set_options(room, options, new=True)
        if limit < 2**31 and self.store.count_open(now - _DAY) >= limit:
            raise HolecardError("server_full", f"This server has {limit:,} rooms in use, which is its limit.")
        welcome = room.add_member()
        while not self.store.create(room.next_change(now)):
            room.code = new_code()
        log_event("created", room=room.code, game=kind, address=address)
        room.unload()
        return room.code, welcome.token

    def is_teacher_key(self, key: str | None, address: str) -> bool:
        return key is not None and self.passwords.is_key(key, self.settings.teacher_key, address)

    def join(self, code: str, socket: Connection, credentials: Credentials, address: str) -> tuple[Room, Welcome]:
        self._joins.spend(address, self.runtime.now())
        if not self._unknown_codes.allows(address, self.runtime.now()):
            try:
                self.read(code, address, credentials.token)
            except StoreFailed as error:
                raise store_error(error) from None
        room = self._find(code, address)
        try:
            return room, admit(room, socket, credentials, address)
        except HolecardError:
            if not room.unloaded:
                raise
        # Another node had taken the room, and the news had not reached this one. Opening it again takes it back.
        room = self._find(code, address)
        return room, admit(room, socket, credentials, address)

    def read(self, text: str, address: str, token: str | None = None) -> SavedRoom:
        """An address that has guessed too many codes learns nothing more, but a member's token is no guess."""
        if token is None:
            self._unknown_codes.check(address, self.runtime.now())
        code = read_code(text)
        try:
            if code is None or (found := self._saved_rooms.read(code, self.rooms.get(code))) is None:
                raise self._unknown(text, address)
            member = found.member(token)
        except StoreDamaged as error:
            self.store.report_damage(f"room {code}: {error}")
            raise
        if not member:
            self._unknown_codes.check(address, self.runtime.now())
        return found

    def close_room(self, text: str) -> None:
        """Close a room for the operator, for good: its host cannot open it again."""
        room = self.open(read_code(text), reopen=True)
        if room is None:
            raise _unknown_room(text)
        room.change(lambda: close_room(room, None))

    def drop_old_link(self, code: str) -> None:
        """The operator has stored a new token for the room's owner. Everyone else reconnects."""
        if room := self.rooms.get(code):
            for socket in list(room.members.present.get(room.data.owner, ())):
                socket.dismiss(link_replaced().to_dict())
            self.unload(room)

    def open(self, code: str | None, *, reopen: bool = False) -> Room | None:
        """With `reopen`, also a room that its host has closed, if its kind allows that."""
        if code is None:
            return None
        with self._load_lock(code):
            try:
                return self.rooms.get(code) or self._load(code, reopen)
            except StoreFailed as error:
                if isinstance(error, StoreDamaged):
                    self.store.report_damage(f"room {code}: {error}")
                raise store_error(error) from None

    def unload(self, room: Room, error: HolecardError | None = None) -> None:
        """Take a room out of memory and give up its claim."""
        with self._load_lock(room.code), room.lock:
            self._unload(room, error)

    def forget(self, room: Room) -> None:
        if self.rooms.get(room.code) is room:
            del self.rooms[room.code]
            self.unloaded_count += 1

    def require_capacity(self, asking: Room) -> None:
        limit = self.settings.limits.tournaments
        if sum(bool(room.members.present) for room in self._running() if room is not asking) >= limit:
            raise HolecardError(
                "server_full", f"This server is running {limit} tournaments, which is its limit. Try again later."
            )
        asking.after_store(self._pause_unwatched)

    # Upkeep: the server calls each of these at its own interval.

    def drop_taken(self) -> None:
        """Send the people in rooms that another node has claimed over to it."""
        for room in [self.rooms[code] for code in self.store.taken() if code in self.rooms]:
            # A newcomer whose entry is being stored must not be dropped with the rest: `join` will try again.
            with room.lock:
                if not room.unloaded:
                    log_event("superseded", room=room.code)
                    room.unload()

    def adopt_unattended(self) -> None:
        for code in self.store.unattended():
            with suppress(HolecardError):
                self.open(code)

    def unload_idle(self) -> None:
        now = self.runtime.now()
        for room in [room for room in self.rooms.values() if self._idle(room, now)]:
            with self._load_lock(room.code), room.lock:
                if self._idle(room, now):
                    self._unload(room, None)
        limiters = (self.commands, self.chat, self.requests, self._joins, self._new_rooms, self._unknown_codes)
        for limiter in (*limiters, self.passwords.guesses):
            limiter.forget_idle(now)

    def purge(self) -> None:
        asked = self.settings.keep_days
        keep, has_begun = (_UNPLAYED_DAYS * _DAY, self._has_begun) if asked is None else (asked * _DAY, None)
        while keep and (looked_at := self.store.purge(self.runtime.now() - keep, has_begun)):
            log_event("purged", looked_at=looked_at, only_unplayed=asked is None)
            self.runtime.sleep(0.05)

    def close(self) -> None:
        """Stop. Every room is stored already."""
        for room in list(self.rooms.values()):
            room.unload()
        self.store.close()

    def _has_begun(self, stored: bytes) -> bool:
        """A room that cannot be read may have been played in."""
        try:
            snapshot = read_snapshot(stored)
            return self.kinds[snapshot.room.kind].has_begun(bytes(snapshot.table))
        except (HolecardError, StoreDamaged, KeyError, UnicodeDecodeError, msgspec.DecodeError):
            return True

    def _running(self) -> list[Room]:
        return [room for room in self.rooms.values() if room.table.is_running()]

    def _pause_unwatched(self) -> None:
        """Bring the running tournaments back within their limit. The one left alone for longest goes first."""
        for room in sorted(self._running(), key=lambda room: room.visited_at):
            with room.lock, suppress(HolecardError):
                over = len(self._running()) > self.settings.limits.tournaments
                if over and room.table.is_running() and not room.members.present:
                    room.apply(room.table.pause_unwatched)
                    log_event("gave_way", room=room.code)

    def _after_stall(self, seconds: float) -> None:
        log_event("stalled", seconds=round(seconds, 1))
        # Spread out, so that the writes of thousands of rooms do not cause the next stall.
        for place, room in enumerate(self.rooms.values()):
            room.interrupt(wait=place * _RESTART_SPACING_SECONDS)

    def _find(self, code: str, address: str) -> Room:
        room = self.open(read_code(code))
        if room is None:
            raise self._unknown(code, address)
        return room

    def _load_lock(self, code: str) -> AbstractContextManager[object]:
        """Held while a room enters or leaves memory, so that a claim and a release cannot cross."""
        return self._load_locks.setdefault(code, self.runtime.lock())

    def _load(self, code: str, reopen: bool) -> Room | None:
        stored = self.store.claim(code)
        if stored is None:
            return None
        room = None
        try:
            data = read_snapshot(stored.snapshot).room
            if data.closed and not (reopen and data.may_reopen):
                raise closed()
            room = Room.reopen(self, code, stored)
            room.data.closed = room.data.may_reopen = False
            due = room.data.host_due
            # A host who was away only because the server was has the usual time to return.
            if due is not None and due > self.runtime.now() - IDLE_SECONDS / 2:
                room.data.host_due = max(due, self.runtime.now() + HOST_GRACE_SECONDS)
            room.change(room.open_table)
        except Exception:
            if room:
                room.unload()
            self.store.release(code)
            raise
        self.rooms[code] = room
        log_event("opened", room=code, seq=room.seq)
        return room

    def _idle(self, room: Room, now: float) -> bool:
        return not room.members.sockets and not room.table.has_work() and room.changed_at <= now - IDLE_SECONDS

    def _unload(self, room: Room, error: HolecardError | None) -> None:
        if not room.unloaded:
            room.unload(error)
            self.store.release(room.code)
            log_event("unloaded", room=room.code)

    def _unknown(self, code: str, address: str) -> HolecardError:
        self._unknown_codes.spend(address, self.runtime.now())
        return _unknown_room(code)


def _unknown_room(code: str) -> HolecardError:
    return HolecardError("unknown_room", f"There is no room with the code {quoted(code)}.")
