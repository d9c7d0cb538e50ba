"""Unless the operator asks, only rooms in which nothing was played or handed in are deleted."""

import json
import sqlite3
from contextlib import closing

import pytest

from holecard.rooms.all_kinds import KINDS
from holecard.rooms.registry import Registry
from holecard.rooms.settings import Settings
from holecard.rooms.store import Change, HistoryItem
from support.fake_clock import FakeRuntime, FakeServer, stack_decks
from support.stored_sample import RELEASES

YEAR = 365 * 24 * 60 * 60


def test_the_store_spares_rooms_with_history_or_play_and_looks_at_each_once(store):
    for code, kind in {"EMPTY": "announcement", "BEGUN": "announcement", "HANDED_IN": "file/1"}.items():
        store.create(Change(code, 1, 0, code.encode(), history=[HistoryItem(kind, 1, b"")]))
    assert [store.purge(1, lambda snapshot: snapshot == b"BEGUN") for _ in range(2)] == [3, 0]
    assert [code for code in ("EMPTY", "BEGUN", "HANDED_IN") if store.peek(code)] == ["BEGUN", "HANDED_IN"]
    assert store.purge(1) == 2


def test_a_table_that_was_left_in_its_first_round_stays_and_one_that_never_dealt_goes(tmp_path, monkeypatch):
    stack_decks(monkeypatch, "2S 4H 10D 3D")
    server = FakeServer(tmp_path, keep_days=None)
    [ann], [bo] = server.seated("Ann"), server.seated("Bo")
    ann.ok("deal")
    bo.ok("close")
    server.restart(after=YEAR)
    server.registry.purge()
    assert server.store.history(ann.room.code, "round", 0, 1) == []
    assert [bool(server.store.peek(one.room.code)) for one in (ann, bo)] == [True, False]
    server.store.close()


@pytest.mark.parametrize("release", ["format-1", "format-2"])
def test_every_room_that_a_release_stored_stays(start, tmp_path, release):
    (tmp_path / "data").mkdir()
    with closing(sqlite3.connect(tmp_path / "data" / "holecard.db")) as db:
        db.executescript((RELEASES / f"{release}.sql").read_text(encoding="utf-8"))
    store = start()
    Registry(store, FakeRuntime(100 * YEAR), Settings(), KINDS).purge()
    rooms = json.loads((RELEASES / f"{release}.json").read_text(encoding="utf-8"))
    assert rooms and all(store.peek(room["code"]) for room in rooms.values())
