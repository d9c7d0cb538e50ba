"""Several nodes on one PostgreSQL database, and what happens when they lose it."""

import random
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import psycopg
import pytest

from holecard.rooms.store import Change, HistoryItem, Listing, StoreFailed, Superseded
from holecard.storage.postgres import node
from holecard.storage.postgres.claims import Claim, Claims
from support.client import eventually

NOON = 1_800_000_000.0
BUSY = Listing(None, active=True, closed=False)


def holding(store, *codes):
    for code in codes:
        store.create(Change(code, 1, NOON, b"first", BUSY))
        store.claim(code)
    return store


def answers(store):
    with suppress(StoreFailed):
        store.check()
        return True
    return False


def test_a_claim_shuts_the_former_owner_out_and_tells_it_once(start, postgres_url):
    first, second = holding(start(postgres_url), "A", "B", "C"), start(postgres_url)
    second.claim("A")
    with pytest.raises(Superseded):
        first.save(Change("A", 2, NOON, b"stale"))
    second.save(Change("A", 2, NOON, b"second"))
    second.claim("B")
    assert eventually(first.taken) == ["B"]
    assert first.taken() == second.taken() == []
    first.save(Change("C", 2, NOON, b"still mine"))


def test_old_news_does_not_take_a_room_that_was_claimed_back(start, postgres_url):
    first, second = holding(start(postgres_url), "A", "LATER"), start(postgres_url)
    second.claim("A")
    first.claim("A")
    second.claim("LATER")
    assert eventually(first.taken) == ["LATER"]
    first.save(Change("A", 2, NOON, b"second"))


def test_news_that_overtakes_the_answer_to_a_claim_is_kept():
    claims = Claims()
    with claims.pending("A"):
        claims.report("A", 2)
        assert claims.lost() == []
        claims.held["A"] = Claim(1, NOON)
    assert claims.lost() == ["A"]


def test_a_late_release_does_not_free_another_nodes_room(start, postgres_url):
    first, second = holding(start(postgres_url), "A"), start(postgres_url)
    second.claim("A")
    first.release("A")
    assert (first.unattended(), first.purge(NOON + 1)) == ([], 0)
    second.save(Change("A", 2, NOON, b"second"))


def test_nodes_that_fight_over_a_room_never_both_write_a_step(start, postgres_url):
    stores = [holding(start(postgres_url), "A") for _ in range(3)]

    def fight(number):
        store, chance, written = stores[number], random.Random(number), []
        while len(written) < 30:
            room = store.claim("A")
            seq, trail = room.seq, room.snapshot
            with suppress(Superseded):
                for _ in range(chance.randint(1, 5)):
                    seq, trail = seq + 1, trail + b" %d" % number
                    store.save(
                        Change("A", seq, NOON, trail, history=[HistoryItem("step", seq, b"")] * chance.randint(0, 1))
                    )
                    written.append((seq, number))
        return written

    with ThreadPoolExecutor() as threads:
        written = sorted(step for steps in threads.map(fight, range(3)) for step in steps)
    assert [seq for seq, _ in written] == list(range(2, len(written) + 2))
    assert stores[0].peek("A").snapshot.split()[1:] == [b"%d" % number for _, number in written]


def test_a_silent_nodes_tournaments_are_free_and_it_learns_of_their_loss(start, postgres_url, relay, monkeypatch):
    silent, other = holding(start(relay.url), "A", "B"), start(postgres_url)
    assert other.unattended() == []
    relay.freeze()
    monkeypatch.setattr(node, "LEASE", 1.5)
    assert sorted(eventually(other.unattended)) == ["A", "B"]
    other.claim("A")
    relay.disconnect()
    relay.resume()
    assert eventually(silent.taken) == ["A"]
    eventually(lambda: answers(silent))
    silent.save(Change("B", 2, NOON, b"still mine"))
    eventually(lambda: other.unattended() == [])


def test_a_database_that_crashes_refuses_and_then_has_everything(start, postgres, postgres_url):
    store, other = holding(start(postgres_url), "A"), start(postgres_url)
    store.save(Change("A", 2, NOON, b"second"))
    postgres.kill()
    try:
        with pytest.raises(StoreFailed) as failure:
            store.save(Change("A", 3, NOON, b"refused"))
        assert not isinstance(failure.value, Superseded)
    finally:
        postgres.start()
    eventually(lambda: answers(other) and answers(store))
    assert (other.unattended(), store.taken(), store.peek("A").snapshot) == ([], [], b"second")
    store.save(Change("A", 3, NOON, b"third"))


def test_a_move_refused_while_the_database_stalls_is_not_stored_afterwards(start, relay):
    store = holding(start(relay.url), "A")
    relay.freeze()
    with pytest.raises(StoreFailed, match="no answer within"):
        store.save(Change("A", 2, NOON, b"refused"))
    relay.resume()
    eventually(lambda: answers(store))
    store.save(Change("A", 2, NOON, b"second"))


def test_a_commit_whose_answer_is_lost_is_found_by_the_next_write(start, postgres_url, relay):
    store, witness = holding(start(relay.url), "A"), start(postgres_url)
    relay.hold_replies_after = b"COMMIT"
    with pytest.raises(StoreFailed, match="no answer within"):
        store.save(Change("A", 2, NOON, b"landed"))
    eventually(lambda: witness.peek("A").snapshot == b"landed")
    relay.resume()
    eventually(lambda: answers(store))
    with pytest.raises(Superseded):
        store.save(Change("A", 2, NOON, b"another"))
    assert store.unattended() == ["A"]
    assert store.claim("A").snapshot == b"landed"


def test_a_node_that_freezes_inside_a_transaction_does_not_keep_the_room(start, postgres_url):
    frozen, other = holding(start(postgres_url), "A"), start(postgres_url)

    def claim():
        with suppress(StoreFailed):
            return other.claim("A")

    with pytest.raises(psycopg.Error), frozen._pool.borrow() as connection, connection.driver.transaction():
        del frozen._pool._deadlines[connection]
        connection.execute("UPDATE rooms SET seq = 2")
        assert eventually(claim).seq == 1
        frozen._pool._deadlines[connection] = 0
