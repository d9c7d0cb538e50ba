"""SQLite's log is copied into the database beside the writes."""

import itertools
import os
import random
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing

import pytest

from holecard.rooms.store import Change
from holecard.storage import checkpoints, folder

NOON = 1_800_000_000.0
LOG_BYTES = 1 << 20
ROOMS = [f"ROOM{number}" for number in range(20)]

# It prints each change once it is stored. A snapshot says which room and `seq` it belongs to.
WRITE_UNTIL_KILLED = f"""
import itertools, pathlib, sys
from holecard.rooms.store import Change
from holecard.storage import checkpoints, folder, open_store
checkpoints.LOG_BYTES = folder.LOG_BYTES = {LOG_BYTES}
store = open_store(pathlib.Path(sys.argv[1]), None, lambda call: call())
seqs = {{code: store.claim(code).seq for code in {ROOMS}}}
for code in itertools.cycle(seqs):
    seqs[code] += 1
    store.save(Change(code, seqs[code], {NOON}, f"{{code}} {{seqs[code]}};".encode() * 300))
    sys.stdout.write(f"{{code}} {{seqs[code]}}\\n")
    sys.stdout.flush()
"""


def snapshot(code, seq):
    return f"{code} {seq};".encode() * 300


class Writer:
    def __init__(self, store, data):
        self.store, self.data = store, data
        self.seqs = dict.fromkeys(ROOMS, 1)
        self._codes = itertools.cycle(ROOMS)
        for code in ROOMS:
            store.create(Change(code, 1, NOON, snapshot(code, 1)))
            store.claim(code)
        assert self.log_bytes() < LOG_BYTES

    def write(self):
        code = next(self._codes)
        self.seqs[code] += 1
        self.store.save(Change(code, self.seqs[code], NOON, snapshot(code, self.seqs[code])))

    def log_bytes(self):
        return (self.data / "holecard.db-wal").stat().st_size

    def fill_log(self):
        while self.log_bytes() <= LOG_BYTES:
            self.write()

    def let_log_start_again(self):
        """One write to start the thread, one to end its work, and one that finds the log copied."""
        for _ in range(3):
            self.store._checkpoints.wait()
            self.write()
            if self.log_bytes() <= LOG_BYTES:
                return True
        return False


@pytest.fixture
def writer(start, tmp_path, monkeypatch):
    for module in (checkpoints, folder):
        monkeypatch.setattr(module, "LOG_BYTES", LOG_BYTES)
    return Writer(start(), tmp_path / "data")


def stored_seqs(data):
    with closing(sqlite3.connect(data / "holecard.db")) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        rooms = db.execute("SELECT code, seq, snapshot FROM rooms").fetchall()
    assert all(stored == snapshot(code, seq) for code, seq, stored in rooms)
    return {code: seq for code, seq, _ in rooms}


def test_the_log_starts_again_under_writes_that_never_pause(writer):
    for _ in range(5):
        writer.fill_log()
        while writer.log_bytes() > LOG_BYTES:
            writer.write()
            assert writer.log_bytes() < 1 << 30
    assert stored_seqs(writer.data) == writer.seqs


def test_writes_go_on_while_the_disk_is_slow(writer, monkeypatch):
    waiting, done = threading.Event(), threading.Event()

    def slow_fsync(_):
        waiting.set()
        assert done.wait(30)

    monkeypatch.setattr(os, "fsync", slow_fsync)
    writer.fill_log()
    assert waiting.wait(30)
    for _ in range(600):
        writer.write()
    assert writer.log_bytes() > 2 * LOG_BYTES
    done.set()
    assert writer.let_log_start_again()
    assert stored_seqs(writer.data) == writer.seqs


def test_no_checkpoint_begins_on_a_log_that_a_write_could_start_again(writer):
    heard = []
    writer.store._checkpoints._db.set_trace_callback(heard.append)
    writer.fill_log()
    writer.store._checkpoints.wait()
    assert sum("wal_checkpoint" in statement for statement in heard) == 1


def test_a_backup_holds_the_log_only_while_it_reads(writer):
    with closing(sqlite3.connect(writer.data / "holecard.db", isolation_level=None)) as reader:
        reader.execute("BEGIN")
        before = reader.execute("SELECT * FROM rooms").fetchall()
        writer.fill_log()
        assert not writer.let_log_start_again()
        assert reader.execute("SELECT * FROM rooms").fetchall() == before
    assert writer.let_log_start_again()
    assert stored_seqs(writer.data) == writer.seqs


def test_closing_during_a_checkpoint_leaves_everything_in_the_one_file(writer):
    writer.fill_log()
    writer.store.close()
    assert not list(writer.data.glob("holecard.db-*"))
    assert stored_seqs(writer.data) == writer.seqs


@pytest.mark.timeout(3600)
def test_a_kill_during_checkpoints_loses_nothing(writer, long_run):
    writer.store.close()
    chance, acknowledged = random.Random(5), dict(writer.seqs)
    for _ in range(500 if long_run else 4):
        command = [sys.executable, "-c", WRITE_UNTIL_KILLED, writer.data]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
            lines = list(itertools.islice(process.stdout, chance.randrange(300, 3000)))
            assert process.poll() is None
            process.kill()
            lines += process.stdout
        acknowledged |= {code: int(seq) for code, seq in map(str.split, lines)}
        stored = stored_seqs(writer.data)
        assert all(stored[code] >= acknowledged[code] for code in ROOMS)
        assert sum(stored.values()) - sum(acknowledged.values()) in (0, 1)
        acknowledged = stored
