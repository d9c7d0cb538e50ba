"""What rooms may count on, whichever database is underneath."""

import random

import pytest

from holecard.rooms.store import Change, HistoryItem, Listing, StoredRoom, StoreFailed, Superseded
from holecard.storage import queries

NOON = 1_800_000_000.0
HOUR = 3600


def listing(entry=None, active=False, closed=False):
    return Listing(entry, active, closed)


def claimed(store, code="A", at=NOON, **more):
    assert store.create(Change(code, 1, at, b"first", **more))
    return store.claim(code)


def test_a_room_comes_back_byte_for_byte_after_a_restart(start, database):
    store = start(database)
    awkward = bytes(range(256)) * 400 + b"'%s?\\"
    claimed(store, members=[("m1", b"ann")])
    store.save(Change("A", 2, NOON, awkward, history=[HistoryItem("round", 1, awkward)]))
    store.save(Change("A", 3, NOON, awkward[::-1]))
    store.close()

    store = start(database)
    assert (store.seq("A"), store.seq("B")) == (3, None)
    assert store.claim("A") == StoredRoom(3, awkward[::-1], [b"ann"])
    assert store.history("A", "round", 0, 10) == [HistoryItem("round", 1, awkward)]


def test_a_code_that_is_taken_changes_nothing(store):
    claimed(store, members=[("m1", b"ann")])
    assert not store.create(
        Change("A", 1, NOON, b"other", listing(b"x"), [("m1", b"bo")], [HistoryItem("round", 1, b"")])
    )
    assert store.peek("A") == StoredRoom(1, b"first", [b"ann"])
    assert store.listings(10) == store.history("A", "round", 0, 10) == []


@pytest.mark.parametrize("code", ["B", "a", "", "A' OR '1' = '1", "%s?", "♠"])
def test_an_unknown_room_is_none(store, code):
    claimed(store)
    assert store.peek(code) is None
    assert store.claim(code) is None


@pytest.mark.parametrize("more", [{}, {"members": [("m2", b"bo")], "history": [HistoryItem("round", 1, b"")]}])
@pytest.mark.parametrize("seq", [1, 3])
def test_a_change_must_have_the_next_number(store, seq, more):
    claimed(store)
    with pytest.raises(Superseded):
        store.save(Change("A", seq, NOON, b"second", **more))
    assert store.peek("A") == StoredRoom(1, b"first", [])
    assert store.history("A", "round", 0, 10) == []


def test_only_a_claimed_room_can_be_saved(store):
    store.create(Change("A", 1, NOON, b"first"))
    store.peek("A")
    with pytest.raises(Superseded):
        store.save(Change("A", 2, NOON, b"second"))
    store.claim("A")
    store.release("A")
    with pytest.raises(Superseded):
        store.save(Change("A", 2, NOON, b"second"))


def test_a_change_is_stored_whole_or_not_at_all(store):
    claimed(store)
    with pytest.raises(StoreFailed):
        store.save(Change("A", 2, NOON, b"second", listing(b"x"), [("m1", b"ann")], [HistoryItem(None, 1, b"")]))
    assert (store.peek("A"), store.listings(10)) == (StoredRoom(1, b"first", []), [])
    store.save(Change("A", 2, NOON, b"second"))


def test_members_are_changed_forgotten_and_kept_in_order_of_arrival(store):
    claimed(store, members=[("m10", b"10"), ("m9", b"9"), ("m2", b"2")])
    claimed(store, "B", members=[("m2", b"other")])
    store.save(Change("A", 2, NOON, b"", members=[("m2", None), ("m9", b"nine"), ("m11", b"11"), ("m11", None)]))
    assert store.peek("A").members == [b"nine", b"10"]
    assert store.peek("B").members == [b"other"]


def test_records_are_paged_by_number_and_replaced_by_it(store):
    rounds = [HistoryItem("round", number, b"%d" % number) for number in (10, 2, 1, 3)]
    claimed(store, history=[*rounds, HistoryItem("deck", 2, b"deck")])
    store.save(Change("A", 2, NOON, b"", history=[HistoryItem("round", 3, b"again")]))
    assert [item.body for item in store.history("A", "round", 1, 2)] == [b"2", b"again"]
    assert [item.number for item in store.history("A", "round", -(10**30), 10**30)] == [1, 2, 3, 10]
    assert store.history("A", "round", 10**30, 5) == store.history("B", "round", 0, 5) == []


def test_the_lobby_lists_public_rooms_the_latest_first(store):
    for minute, code in enumerate("ABC"):
        claimed(store, code, NOON + minute, listing=listing(code.encode()))
    claimed(store, "PRIVATE", NOON + 9)
    store.save(Change("A", 2, NOON + 10, b""))
    assert store.listings(10) == [b"A", b"C", b"B"]
    store.save(Change("B", 2, NOON + HOUR, b""))
    store.save(Change("C", 2, NOON + HOUR, b"", listing(None)))
    assert (store.listings(1), store.listings(10)) == ([b"B"], [b"B", b"A"])


def test_open_rooms_are_counted_by_their_exact_last_change(store):
    chance, now, rooms = random.Random(1), NOON, {}
    for code in "ABCDEFGH":
        claimed(store, code)
        rooms[code] = (1, NOON, False)
    for _ in range(150):
        # The clock sometimes goes back, as it does between nodes.
        now += chance.choice([1, 7, 30, 100, -45])
        code = chance.choice(list(rooms))
        seq, _, closed = rooms[code]
        news = listing(closed=chance.random() < 0.5) if chance.random() < 0.2 else None
        store.save(Change(code, seq + 1, now, b"", news))
        rooms[code] = (seq + 1, now, news.closed if news else closed)
        since = now - chance.uniform(0, 150)
        assert store.count_open(since) == sum(at >= since and not closed for _, at, closed in rooms.values())


def test_a_busy_room_is_unattended_unless_it_is_claimed(start, database):
    store = start(database)
    claimed(store, "IDLE")
    claimed(store, listing=listing(active=True))
    assert store.unattended() == []
    store.release("A")
    assert store.unattended() == ["A"]
    store.claim("A")
    store.close()

    store = start(database)
    assert store.unattended() == ["A"]
    store.claim("A")
    store.save(Change("A", 2, NOON, b"", listing(active=False)))
    store.release("A")
    assert store.unattended() == []


def test_purging_takes_only_old_rooms_that_nobody_holds(store):
    for code in ("OLD", "HELD", "MOVED"):
        claimed(store, code, members=[("m1", b"ann")], history=[HistoryItem("round", 1, b"")])
    store.save(Change("MOVED", 2, NOON + 20, b""))
    store.release("OLD")
    store.release("MOVED")
    assert [store.purge(NOON + 10), store.purge(NOON + 10)] == [1, 0]
    assert [code for code in ("OLD", "HELD", "MOVED") if store.peek(code)] == ["HELD", "MOVED"]
    assert [len(store.history(code, "round", 0, 9)) for code in ("OLD", "HELD", "MOVED")] == [0, 1, 1]


def test_a_long_history_is_purged_in_steps_and_never_inherited(store):
    games = [HistoryItem("game", number, b"") for number in range(1, 2 * queries.PURGE_ROWS + 11)]
    store.create(Change("A", 1, NOON, b"", listing(b"A", active=True), [("m1", b"ann")], games))

    assert store.purge(NOON + 1) == 1
    assert len(store.history("A", "game", 0, len(games))) == len(games) - queries.PURGE_ROWS
    assert [store.peek("A"), store.claim("A"), store.listings(9), store.unattended()] == [None, None, [], []]
    assert not store.create(Change("A", 1, NOON, b"new"))

    assert [store.purge(NOON + 1) for _ in range(3)] == [1, 1, 0]
    assert claimed(store) == StoredRoom(1, b"first", [])
    assert store.history("A", "game", 0, 9) == []
