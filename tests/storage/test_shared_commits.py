"""On PostgreSQL, rooms that are ready together share a transaction, and each still gets its own answer."""

from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

from holecard.rooms.store import Change, HistoryItem, Listing, StoreFailed, Superseded
from support.client import eventually

NOON = 1_800_000_000.0
CODES = [f"ROOM{number}" for number in range(8)]


def move(code):
    return Change(code, 2, NOON, code.encode(), history=[HistoryItem("step", 1, code.encode())])


@pytest.fixture
def together(start, relay):
    """A store, and a function that saves a move in every room while the first room's transaction is held up."""
    store = start(relay.url)
    for code in CODES:
        store.create(Change(code, 1, NOON, b"first", Listing(None, busy=False, closed=False)))
        store.claim(code)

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
