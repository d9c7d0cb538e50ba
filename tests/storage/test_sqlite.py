import operator
import os
import sqlite3
import stat
import subprocess
import sys
from contextlib import closing

import pytest

from holecard.errors import HolecardError
from holecard.rooms.store import Change, HistoryItem, Listing, StoreFailed
from holecard.storage import open_store
from support.databases import shared_folder

NOON = 1_800_000_000.0

# Root may write anywhere, so it becomes somebody else first.
OPEN_AS_A_USER = """
import operator, os, sys, pathlib, holecard.storage.sqlite
if os.geteuid() == 0:
    os.setuid(65534)
try:
    holecard.storage.open_store(pathlib.Path(sys.argv[1]), None, operator.call)
except holecard.errors.HolecardError as error:
    print(error)
"""


def statements(store):
    heard = []
    store._db.set_trace_callback(heard.append)
    return heard


def test_the_files_are_private_even_when_restored_from_a_careless_backup(start, tmp_path):
    start().close()
    (tmp_path / "data" / "holecard.db").chmod(0o644)
    start().create(Change("A", 1, NOON, b""))
    modes = {path.name: stat.S_IMODE(path.stat().st_mode) for path in tmp_path.rglob("*")}
    files = ("holecard.db", "holecard.db-wal", "holecard.db-shm", "holecard.lock")
    assert modes == {"data": 0o700} | dict.fromkeys(files, 0o600)


@pytest.mark.parametrize("name", ["my games", "100% ♠ a?b#c", "a/b/c", "file:x?mode=memory"])
def test_any_folder_name_will_do(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    with closing(open_store((tmp_path / name).relative_to(tmp_path), None, operator.call)) as store:
        assert store.create(Change("A", 1, NOON, b""))
    assert (tmp_path / name / "holecard.db").stat().st_size


def test_a_folder_serves_one_server_at_a_time(start):
    first = start()
    with pytest.raises(HolecardError, match="Another Holecard server is using"):
        start()
    assert first.create(Change("A", 1, NOON, b""))
    first.close()
    assert start().peek("A")


def test_a_file_is_no_folder(start, tmp_path):
    (tmp_path / "data").write_text("notes")
    with pytest.raises(HolecardError, match="not a folder"):
        start()


@pytest.mark.parametrize("protected", [".", "holecard.db"])
def test_data_that_cannot_be_written_is_refused_at_the_start(protected):
    with shared_folder() as folder:
        data = folder / "data"
        open_store(data, None, operator.call).close()
        if os.geteuid() == 0:
            for path in (data, *data.iterdir()):
                os.chown(path, 65534, 65534)
        (data / protected).chmod(0o500)
        said = subprocess.check_output([sys.executable, "-c", OPEN_AS_A_USER, data], text=True)
    assert said.startswith("Cannot ") and str(data) in said


@pytest.mark.parametrize("damage", [lambda _: b"Dear diary\n" * 99, lambda whole: whole[:5000], lambda _: b"x"])
def test_a_file_that_is_no_database_is_refused_and_left_alone(start, tmp_path, damage):
    start().close()
    path = tmp_path / "data" / "holecard.db"
    path.write_bytes(damaged := damage(path.read_bytes()))
    with pytest.raises(HolecardError, match="is damaged, or is not Holecard's"):
        start()
    assert path.read_bytes() == damaged


def test_a_lock_is_waited_for_only_once_and_refuses_until_it_is_gone(start, tmp_path):
    store = start()
    store.create(Change("A", 1, NOON, b"first"))
    store.claim("A")
    with closing(sqlite3.connect(tmp_path / "data" / "holecard.db", isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        for more in ({}, {"members": [("m1", b"")]}):
            with pytest.raises(StoreFailed, match="locked"):
                store.save(Change("A", 2, NOON, b"second", **more))
            assert store._db.execute("PRAGMA busy_timeout").fetchone() == (0,)
        assert store.peek("A").snapshot == b"first"
    store.save(Change("A", 2, NOON, b"second", members=[("m1", b"")]))
    assert store._db.execute("PRAGMA busy_timeout").fetchone() > (0,)


def test_a_plain_move_is_one_statement_that_writes_one_page(start, tmp_path):
    store = start()
    store.create(Change("A", 1, NOON, b"a" * 1000, Listing(b"public", active=True, closed=False)))
    store.claim("A")
    wal = tmp_path / "data" / "holecard.db-wal"
    before, heard = wal.stat().st_size, statements(store)
    store.save(Change("A", 2, NOON + 1, b"b" * 1010))
    assert [statement.split()[0] for statement in heard] == ["BEGIN", "UPDATE", "COMMIT"]
    assert (wal.stat().st_size - before) // 4096 == 1


def test_no_call_does_more_work_with_ten_times_the_rooms_and_history(tmp_path):
    def steps(size):
        with closing(open_store(tmp_path / str(size), None, operator.call)) as store:
            for number in range(size):
                old = Change(f"OLD{number}", 1, NOON - 9999 + number, b"", Listing(b"old", False, False), [("m1", b"")])
                store.create(old)
            store.create(Change("A", 1, NOON, b"", history=[HistoryItem("round", n, b"") for n in range(size)]))
            count = []
            for connection in (store._db, store._reader):
                connection.set_progress_handler(lambda: count.append(1), 1)
            store.claim("A")
            store.save(Change("A", 2, NOON, b""))
            store.save(
                Change("A", 3, NOON, b"", Listing(b"A", True, False), [("m1", b"")], [HistoryItem("deck", 1, b"")])
            )
            store.history("A", "round", size - 20, 10)
            store.listings(10)
            store.count_open(NOON - 100)
            store.unattended()
            store.purge(0)
            store.purge(NOON - 100)
            store.check()
            return len(count)

    assert 0 < steps(500) <= steps(50) * 1.02
