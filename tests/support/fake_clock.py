"""Real rooms on a real SQLite file, with a clock that the test moves and sockets that only listen."""

import heapq
import itertools
import json
from dataclasses import replace
from functools import partial

import msgspec

from holecard.cards import Deck
from holecard.errors import HolecardError
from holecard.fairness import Shoe
from holecard.rooms import worker_calls
from holecard.rooms.access.joining import Credentials
from holecard.rooms.all_kinds import KINDS
from holecard.rooms.blackjack.history import history_page
from holecard.rooms.blackjack.kind import KIND as BLACKJACK
from holecard.rooms.commands import perform
from holecard.rooms.kind import Kind
from holecard.rooms.registry import Registry
from holecard.rooms.settings import Limits, Settings
from holecard.storage import open_store
from support.tournament_worker import WorkerInProcess


class Task:
    def __init__(self, action):
        self.action = action

    def cancel(self):
        self.action = None


class Lock:
    held = False

    def __enter__(self):
        assert not self.held, "a real lock would wait here for ever"
        self.held = True

    def __exit__(self, *_):
        self.held = False


class FakeRuntime:
    lock = Lock

    def __init__(self, time):
        self.time = time
        self._tasks = []
        self._order = itertools.count()

    def now(self):
        return self.time

    def later(self, seconds, action):
        task = Task(action)
        heapq.heappush(self._tasks, (self.time + seconds, next(self._order), task))
        return task

    def sleep(self, seconds):
        self.time += seconds

    def offload(self, call):
        return call()

    def worker(self, module, _priority):
        return WorkerInProcess(worker_calls.Call, worker_calls.make_handler)

    def emit(self, connections, event, payload):
        for guest in connections:
            guest.events.append((event, json.loads(payload)))

    def advance(self, seconds):
        end = self.time + seconds
        for _ in range(100_000):
            if not self._tasks or self._tasks[0][0] > end:
                self.time = max(self.time, end)
                return
            due, _, task = heapq.heappop(self._tasks)
            self.time = max(self.time, due)
            if task.action:
                task.action()
        raise AssertionError("timers keep firing")


class FakeSocket:
    def __init__(self, fake_server):
        self.fake_server = fake_server
        self.events = []
        self.connected = True
        self.removed = None

    def dismiss(self, error):
        self.connected, self.removed = False, error
        self.fake_server.clock.later(0, partial(self.room.depart, self))

    def drop(self):
        self.dismiss(None)
        self.fake_server.wait(0)

    @property
    def state(self):
        return next(payload for name, payload in reversed(self.events) if name == "state")

    def heard(self, event):
        return [payload for name, payload in self.events if name == event]

    @property
    def table(self):
        return self.state["table"]

    @property
    def seat(self):
        return next((seat for seat in self.table["seats"] if seat["member"] == self.member), None)

    def ok(self, type, **fields):
        ack = perform(self.room, self.member, {"type": type, **fields})
        self.fake_server.wait(0)
        return json.loads(msgspec.json.encode(ack))

    def move(self, type, **fields):
        return self.ok(type, turn=self.table["turn"], **fields)

    def refused(self, type, **fields):
        """The code of the refusal, having checked that nothing changed and nobody heard."""
        before = self._traces()
        try:
            self.ok(type, **fields)
        except HolecardError as error:
            self.fake_server.wait(0)
            assert self._traces() == before
            self.message = error.message
            return error.code
        raise AssertionError(f"{type} was taken")

    def _traces(self):
        in_memory = self.room.next_change(0)
        return self.room.seq, in_memory.snapshot, in_memory.members, [len(g.events) for g in self.room.members.sockets]


class FakeServer:
    def __init__(self, folder, limits=None, keep_days=90, games=None):
        """`games` adds tables: by name, a function of the room."""
        self._games = games or {}
        self.folder = folder
        self.settings = Settings(keep_days=keep_days, limits=limits or Limits().lifted())
        self._open(1_800_000_000.0)

    def _open(self, time):
        self.clock = FakeRuntime(time)
        self.store = open_store(self.folder, None, lambda call: call())
        self.registry = Registry(self.store, self.clock, self.settings, [BLACKJACK])
        self.add_tables(self._games)

    def add_tables(self, tables):
        known = {kind.name: replace(kind, needs_teacher_key=False) for kind in KINDS}
        for name, table in tables.items():
            own = {"services": lambda _: None, "table": lambda room, _, table=table: table(room)}
            self.registry.kinds[name] = replace(known[name], **own) if name in known else Kind(name, name, name, **own)

    def restart(self, after=0):
        """As after kill -9: nothing in memory gets to say a last word."""
        self.store.close()
        self._open(self.clock.time + after)

    def wait(self, seconds):
        self.clock.advance(seconds)

    def freeze(self, seconds):
        """As under SIGSTOP: the time passes with nothing running, and then everything that is due runs at once."""
        self.registry.stalls.start()
        self.clock.time += seconds
        self.wait(0.5)

    def create(self, address="a", game="blackjack", **options):
        self.code, self.host_token = self.registry.create(game, options, address)
        return self.code

    def join(self, name=None, code=None, address="a", **credentials):
        guest = FakeSocket(self)
        guest.room, welcome = self.registry.join(code or self.code, guest, Credentials(name, **credentials), address)
        guest.member, guest.token = welcome.member, welcome.token
        # A real socket hears nothing until it is greeted.
        guest.events.clear()
        guest.room.greet(guest, welcome)
        return guest

    def seated(self, *names, **options):
        """A new room with these people in its first seats. The first is host."""
        self.create(**options)
        guests = [self.join(name, token=None if place else self.host_token) for place, name in enumerate(names)]
        for guest in guests:
            guest.ok("sit")
        return guests

    def history(self, after=0, limit=500):
        return json.loads(msgspec.json.encode(history_page(self.registry.read(self.code, "a"), after, limit)))


def stack_decks(monkeypatch, top):
    """Make every deck from now on begin with these cards."""

    def stacked(key, decks):
        shoe = Shoe(key, decks)
        shoe._order = Deck(top, decks=decks, seed=1)._order
        return shoe

    monkeypatch.setattr("holecard.rooms.blackjack.shuffle.Shoe", stacked)
