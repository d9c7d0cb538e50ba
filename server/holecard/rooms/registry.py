"""All the rooms of one server: it makes them, opens them on demand and puts idle ones away."""

from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager, suppress
from weakref import WeakValueDictionary

from holecard.errors import HolecardError, quoted
from holecard.rooms.access.host_handover import HOST_GRACE_SECONDS
from holecard.rooms.access.joining import Credentials, Welcome, admit, enrol
from holecard.rooms.access.members import Members
from holecard.rooms.access.passwords import Passwords
from holecard.rooms.access.rates import RateLimiter
from holecard.rooms.access.secrets import new_code, read_code
from holecard.rooms.archive import Archive
from holecard.rooms.commands import CLOSED, set_options
from holecard.rooms.log import note
from holecard.rooms.room import Room, unavailable
from holecard.rooms.runtime import Connection, Runtime
from holecard.rooms.settings import Settings
from holecard.rooms.snapshot import RoomData, read_snapshot
from holecard.rooms.store import Store, StoreFailed
from holecard.rooms.table import RoomApi, Table

IDLE_SECONDS = 60
_DAY = 24 * 60 * 60


class Registry:
    def __init__(
        self, store: Store, runtime: Runtime, settings: Settings, games: Mapping[str, Callable[[RoomApi], Table]]
    ) -> None:
        self.store = store
        self.runtime = runtime
        self.settings = settings
        self.games = games
        self.rooms: dict[str, Room] = {}
        self.failed_writes = 0
        self.forgotten = 0
        """How many rooms have left memory."""
        limits = settings.limits
        self.passwords = Passwords(runtime, limits.guesses)
        self.commands = RateLimiter(limits.commands, "commands")
        self.chat = RateLimiter(limits.chat, "messages")
        self.requests = RateLimiter(limits.requests, "requests from your address")
        self._joins = RateLimiter(limits.joins, "connections from your address")
        self._new_rooms = RateLimiter(limits.new_rooms, "new rooms from your address")
        self._unknown_codes = RateLimiter(limits.unknown_codes, "unknown room codes from your address")
        self._gates: WeakValueDictionary[str, AbstractContextManager[object]] = WeakValueDictionary()

    def create(self, game: object, options: Mapping[str, object], address: str) -> tuple[str, str]:
        """Store a new room. Returns its code and its host's token."""
        if not isinstance(game, str) or game not in self.games:
            raise HolecardError("bad_game", f"'game' must be {' or '.join(self.games)}, not {quoted(game)}.")
        now, limit = self.runtime.now(), self.settings.limits.rooms
        self._new_rooms.spend(address, now)
        room = Room(self, new_code(), RoomData(game), Members())
        set_options(room, options, new=True)
        if limit < 2**31 and self.store.count_open(now - _DAY) >= limit:
            raise HolecardError("server_full", f"This server has {limit:,} rooms in use, which is its limit.")
        welcome = enrol(room)
        while not self.store.create(room.next_change(now)):
            room.code = new_code()
        note("created", room=room.code, game=game, address=address)
        return room.code, welcome.token

    def join(self, code: str, socket: Connection, credentials: Credentials, address: str) -> tuple[Room, Welcome]:
        self._joins.spend(address, self.runtime.now())
        self._unknown_codes.check(address, self.runtime.now())
        room = self._find(code, address)
        try:
            return room, admit(room, socket, credentials, address)
        except HolecardError:
            if not room.gone:
                raise
        # Another node had taken the room, and the news had not reached this one. Opening it again takes it back.
        room = self._find(code, address)
        return room, admit(room, socket, credentials, address)

    def archive(self, text: str, address: str) -> Archive:
        self._unknown_codes.check(address, self.runtime.now())
        code = read_code(text)
        stored = self.store.peek(code) if code else None
        if code is None or stored is None:
            raise self._unknown(text, address)
        return Archive(self.store, code, stored)

    def open(self, code: str | None) -> Room | None:
        if code is None:
            return None
        with self._gate(code):
            return self.rooms.get(code) or self._load(code)

    def put_away(self, room: Room, error: HolecardError | None = None) -> None:
        """Take a room out of memory and give up its claim."""
        with self._gate(room.code), room.lock:
            self._put_away(room, error)

    def forget(self, room: Room) -> None:
        if self.rooms.get(room.code) is room:
            del self.rooms[room.code]
            self.forgotten += 1

    def require_capacity(self, asking: Room) -> None:
        limit = self.settings.limits.tournaments
        if sum(room.table.busy() for room in self.rooms.values() if room is not asking) >= limit:
            raise HolecardError(
                "server_full", f"This server is running {limit} tournaments, which is its limit. Try again later."
            )

    # Upkeep: the server calls each of these at its own interval.

    def drop_taken(self) -> None:
        """Send the people in rooms that another node has claimed over to it."""
        for room in [self.rooms[code] for code in self.store.taken() if code in self.rooms]:
            # A newcomer whose entry is being stored must not be dropped with the rest: `join` will try again.
            with room.lock:
                if not room.gone:
                    note("superseded", room=room.code)
                    room.retire()

    def adopt_unattended(self) -> None:
        for code in self.store.unattended():
            with suppress(HolecardError):
                self.open(code)

    def put_away_idle(self) -> None:
        now = self.runtime.now()
        for room in [room for room in self.rooms.values() if self._idle(room, now)]:
            with self._gate(room.code), room.lock:
                if self._idle(room, now):
                    self._put_away(room, None)
        limiters = (self.commands, self.chat, self.requests, self._joins, self._new_rooms, self._unknown_codes)
        for limiter in (*limiters, self.passwords.guesses):
            limiter.tidy(now)

    def purge(self) -> None:
        keep = self.settings.keep_days * _DAY
        while keep and (deleted := self.store.purge(self.runtime.now() - keep)):
            note("purged", rooms=deleted)
            self.runtime.sleep(0.05)

    def shut(self) -> None:
        """Stop. Every room is stored already."""
        for room in list(self.rooms.values()):
            room.retire()
        self.store.close()

    def _find(self, code: str, address: str) -> Room:
        room = self.open(read_code(code))
        if room is None:
            raise self._unknown(code, address)
        return room

    def _gate(self, code: str) -> AbstractContextManager[object]:
        """Held while a room enters or leaves memory, so that a claim and a release cannot cross."""
        gate = self._gates.get(code)
        if gate is None:
            gate = self._gates[code] = self.runtime.lock()
        return gate

    def _load(self, code: str) -> Room | None:
        try:
            stored = self.store.claim(code)
        except StoreFailed:
            raise unavailable() from None
        if stored is None:
            return None
        room = None
        try:
            if read_snapshot(stored.snapshot).room.closed:
                raise HolecardError(*CLOSED.args)
            room = Room.reopen(self, code, stored)
            due = room.data.host_due
            # A host who was away only because the server was has the usual time to return.
            if due is not None and due > self.runtime.now() - IDLE_SECONDS / 2:
                room.data.host_due = max(due, self.runtime.now() + HOST_GRACE_SECONDS)
            room.change(room.table.wake)
        except Exception:
            if room:
                room.retire()
            self._release(code)
            raise
        self.rooms[code] = room
        note("opened", room=code, seq=room.seq)
        return room

    def _idle(self, room: Room, now: float) -> bool:
        return not room.members.sockets and not room.table.busy() and room.changed_at <= now - IDLE_SECONDS

    def _put_away(self, room: Room, error: HolecardError | None) -> None:
        if not room.gone:
            room.retire(error)
            self._release(room.code)
            note("put_away", room=room.code)

    def _release(self, code: str) -> None:
        # A claim left behind does no harm: the next node to want the room takes it over.
        with suppress(StoreFailed):
            self.store.release(code)

    def _unknown(self, code: str, address: str) -> HolecardError:
        self._unknown_codes.spend(address, self.runtime.now())
        return HolecardError("unknown_room", f"There is no room with the code {quoted(code)}.")
