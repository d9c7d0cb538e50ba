"""Rooms that are ready together share a transaction, and each still gets its own answer."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psycopg
import pytest

from holecard.rooms.store import Change, HistoryItem, Listing, StoreFailed, Superseded
from holecard.storage import open_store
from holecard.web.loop import eventlet
from holecard.web.loop.batch_lock import BatchLock
from holecard.web.loop.own_thread import OwnThread
from support.client import eventually

NOON = 1_800_000_000.0
CODES = [f"ROOM{number}" for number in range(8)]


def move(code):
    return Change(code, 2, NOON, code.encode(), history=[HistoryItem("step", 1, code.encode())])


def with_rooms(store):
    for code in CODES:
        store.create(Change(code, 1, NOON, b"first", Listing(None, active=False, closed=False)))
        store.claim(code)
    return store


@pytest.fixture
def together(start, relay):
    """A store, and a function that saves a move in every room while the first room's transaction is held up."""
    store = with_rooms(start(relay.url))

    def save_all():
        relay.hold_replies_after = b"COMMIT"
        with ThreadPoolExecutor(len(CODES)) as threads:
            saves = [threads.submit(store.save, move(CODES[0]))]
            eventually(lambda: not relay.replies.is_set())
            saves += [threads.submit(store.save, move(code)) for code in CODES[1:]]
            eventually(lambda: len(store._commits._waiting) == len(CODES) - 1)
            assert not any(save.done() for save in saves)
            relay.resume()
        return [save.exception() for save in saves]

    return store, save_all


def test_waiting_rooms_share_one_transaction_and_a_lost_room_fails_alone(together, start, postgres_url):
    store, save_all = together
    start(postgres_url).claim(CODES[3])
    errors = save_all()
    assert isinstance(errors.pop(3), Superseded) and errors == [None] * 7
    for code in CODES:
        stored = store.peek(code).snapshot, [item.body for item in store.history(code, "step", 0, 9)]
        assert stored == ((b"first", []) if code == CODES[3] else (code.encode(), [code.encode()]))
    with psycopg.connect(postgres_url) as connection:
        assert connection.execute("SELECT count(DISTINCT xmin::text) FROM records").fetchone() == (2,)


def test_a_transaction_that_fails_refuses_every_move_in_it(together, postgres_url):
    store, save_all = together
    with psycopg.connect(postgres_url) as connection:
        connection.execute(f"ALTER TABLE records ADD CHECK (room <> '{CODES[5]}')")
    first, *others = save_all()
    assert first is None and all(isinstance(error, StoreFailed) for error in others)
    assert [store.peek(code).snapshot for code in CODES[1:]] == [b"first"] * 7
    store.save(move(CODES[1]))


@pytest.fixture
def on_the_loop(tmp_path):
    """A SQLite store as a server has it, and a second connection to its file."""
    with (
        closing(open_store(tmp_path, None, OwnThread(), BatchLock)) as store,
        closing(sqlite3.connect(tmp_path / "holecard.db", isolation_level=None)) as other,
    ):
        yield with_rooms(store), other


def save_in_one_pass(store, other):
    """For each room, its error, or else the snapshot that another connection sees as soon as its save returns."""

    def save(code):
        try:
            store.save(move(code))
        except StoreFailed as error:
            return type(error)
        return other.execute("SELECT snapshot FROM rooms WHERE code = ?", (code,)).fetchall()[0][0].decode()

    return [task.wait() for task in [eventlet.spawn(save, code) for code in CODES]]


def test_on_sqlite_one_pass_makes_one_transaction_and_a_lost_room_fails_alone(on_the_loop):
    store, other = on_the_loop
    other.execute("UPDATE rooms SET seq = 7 WHERE code = ?", (CODES[3],))
    statements = []
    store._db.set_trace_callback(statements.append)
    assert save_in_one_pass(store, other) == [*CODES[:3], Superseded, *CODES[4:]]
    assert statements.count("COMMIT") == 1
    assert store.history(CODES[3], "step", 0, 9) == []


def test_on_sqlite_a_change_that_cannot_be_written_fails_alone(on_the_loop):
    store, other = on_the_loop
    refuse = f"WHEN new.room = '{CODES[5]}' BEGIN SELECT RAISE(ABORT, 'no'); END"
    other.execute(f"CREATE TRIGGER refuse BEFORE INSERT ON records {refuse}")
    assert save_in_one_pass(store, other) == [*CODES[:5], StoreFailed, *CODES[6:]]
    assert store.peek(CODES[5]).snapshot == b"first"


def test_the_batch_lock_has_one_holder_keeps_the_order_and_lets_the_loop_run():
    lock, steps = BatchLock(), []

    def slow():
        with lock:
            steps.append("slow begins")
            eventlet.sleep(0.01)
            steps.append("slow ends")

    def eager():
        while "timer" not in steps:
            with lock:
                if "eager" not in steps:
                    steps.append("eager")
                    eventlet.spawn_after(0.01, steps.append, "timer")

    tasks = [eventlet.spawn(task) for task in (slow, slow, eager)]
    eventlet.sleep(0)
    tasks.pop(1).kill()
    for task in tasks:
        task.wait()
    assert steps == ["slow begins", "slow ends", "eager", "timer"]
