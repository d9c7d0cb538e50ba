"""A change is on the disk before anyone hears of it, and only those who change something wait for the disk."""

import os
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from holecard.storage.backup import back_up
from support import slow_disk_server
from support.client import eventually
from support.server import Server


def test_while_the_disk_is_slow_nothing_is_shown_early_and_the_server_goes_on(tmp_path):
    brake = tmp_path / "brake"
    command = [sys.executable, slow_disk_server.__file__, str(brake)]
    with Server(tmp_path, command=command) as server, ThreadPoolExecutor() as threads:
        room = server.create()
        ann, bo = server.join(room, "Ann", token=room["token"]), server.join(server.create(), "Bo")
        heard = len(ann.events)
        brake.touch()
        try:
            ack = threads.submit(ann.send, "options", options={"public": True})
            eventually(brake.read_text)
            assert bo.send("ping")["ok"] and bo.send("people")["total"] == 2
            assert server.get(f"/r/{room['code']}").ok
            assert server.get("/api/rooms").json() == {"rooms": []}
            assert not ack.done() and len(ann.events) == heard
        finally:
            brake.unlink()
        assert ack.result()["ok"]
        assert len(server.get("/api/rooms").json()["rooms"]) == 1


def test_sqlite_syncs_every_commit_and_the_folders_of_new_files(start, tmp_path, monkeypatch):
    synced = []
    monkeypatch.setattr(os, "fsync", lambda descriptor: synced.append(os.fstat(descriptor).st_ino))
    store = start()
    assert [store._db.execute(f"PRAGMA {name}").fetchone()[0] for name in ("synchronous", "fullfsync")] == [2, 1]
    assert {tmp_path.stat().st_ino, (tmp_path / "data").stat().st_ino} <= set(synced)
    back_up(tmp_path / "data", copy := tmp_path / "copy.db")
    assert synced[-2:] == [Path(path).stat().st_ino for path in (copy, tmp_path)]


def test_postgres_waits_for_the_disk_even_where_its_default_is_not_to(start, postgres_url):
    store = start(f"{postgres_url}%20-csynchronous_commit%3Doff")
    assert store._run(lambda connection: connection.execute("SHOW synchronous_commit").fetchall()) == [("on",)]
