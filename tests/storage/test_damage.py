"""A real server, on a database file that has been damaged."""

import shutil
import sqlite3
from contextlib import closing
from random import Random

import pytest

from holecard.errors import HolecardError
from holecard.rooms.store import Change
from support.client import Refused
from support.machine import holecard
from support.server import Server

PAGE = 4096


@pytest.fixture(scope="module")
def evening(tmp_path_factory):
    """A stopped server's data, with enough rooms for many pages. One room is too large for a single page."""
    with Server(tmp_path_factory.mktemp("evening"), "--no-rate-limits") as server:
        codes = [server.create(title=f"Table number {number}.")["code"] for number in range(40)]
        talker = server.join(codes[5], "Ann")
        for _ in range(8):
            talker.ok("chat", text="🂡" * 300)
    return server.data, codes


@pytest.fixture
def path(evening, tmp_path):
    return shutil.copytree(evening[0], tmp_path / "data") / "holecard.db"


def overwrite_pages(path, holding):
    content = bytearray(path.read_bytes())
    starts = [start for start in range(0, len(content), PAGE) if holding in content[start : start + PAGE]]
    assert starts
    for start in starts:
        content[start : start + PAGE] = Random(start).randbytes(PAGE)
    path.write_bytes(content)


@pytest.mark.parametrize("lost", [1, 100, 2000, PAGE, 3 * PAGE])
def test_a_file_that_is_cut_short_is_refused_and_left_alone(start, path, lost):
    path.write_bytes(short := path.read_bytes()[:-lost])
    with pytest.raises(HolecardError, match=f"last {lost:,} bytes are missing.*restore a backup") as refusal:
        start()
    assert str(path) in refusal.value.message
    assert path.read_bytes() == short


def test_the_server_does_not_start_on_it_and_it_replaces_no_backup(path, tmp_path):
    assert holecard("backup", tmp_path / "copy.db", "--data", path.parent).returncode == 0
    good = (tmp_path / "copy.db").read_bytes()
    path.write_bytes(path.read_bytes()[:-100])
    for command in (["serve", "--port", 0], ["backup", tmp_path / "copy.db"]):
        ended = holecard(*command, "--data", path.parent)
        assert (ended.returncode, ended.stderr.count("\n"), str(path) in ended.stderr) == (2, 1, True)
    assert (tmp_path / "copy.db").read_bytes() == good


@pytest.mark.parametrize("log_has_the_page", [True, False])
def test_after_a_crash_a_short_file_opens_only_if_the_log_has_what_is_missing(start, path, tmp_path, log_has_the_page):
    crashed = tmp_path / "crashed"
    store = start()
    if log_has_the_page:
        store.create(Change("LARGE", 1, 0, b"x" * 50_000))
        with closing(sqlite3.connect(path)) as db:
            db.execute("PRAGMA wal_checkpoint(PASSIVE)")
    else:
        with closing(sqlite3.connect(path)) as db:
            db.execute("PRAGMA user_version = 0")
    shutil.copytree(path.parent, crashed)
    store.close()
    shutil.copytree(crashed, path.parent, dirs_exist_ok=True)
    path.write_bytes(path.read_bytes()[:-2000])
    if log_has_the_page:
        assert start().peek("LARGE").snapshot == b"x" * 50_000
    else:
        with pytest.raises(HolecardError, match="bytes are missing"):
            start()


def test_an_empty_file_gets_a_warning_and_a_new_folder_none(tmp_path):
    with Server(tmp_path) as server:
        server.stop()
        assert "WARNING" not in server.log()
        (server.data / "holecard.db").write_bytes(b"")
        server.start().create()
        server.wait_for_log(f"WARNING database_empty {server.data / 'holecard.db'} was there, but empty")


@pytest.mark.parametrize("damage", ["a page of rooms", "the end of one large room"])
def test_garbage_pages_are_named_once_and_whole_rooms_go_on(evening, path, tmp_path, damage):
    codes = evening[1]
    if damage == "a page of rooms":
        broken = codes[20]
        overwrite_pages(path, b"Table number 20.")
    else:
        broken = codes[5]
        # SQLite itself sees nothing wrong with the last page of a long value: the one that points to no next page.
        content = path.read_bytes()
        pages = [content[start : start + PAGE] for start in range(0, len(content), PAGE)]
        for page in pages:
            if page.startswith(bytes(4)) and "🂡".encode() * 9 in page:
                overwrite_pages(path, page)
    with Server(tmp_path) as server:
        with pytest.raises(Refused) as refused:
            server.join(broken)
        from_route = server.get(f"/api/rooms/{broken}/history").json()["error"]
        for error in (from_route, vars(refused.value)):
            assert error["code"] == "damaged" and "again" not in error["message"]
        page = server.get(f"/r/{broken}")
        assert page.headers["Content-Type"].startswith("text/html") and "must restore a backup" in page.text
        server.join(codes[39], "Bo").ok("sit")
        server.wait_for_log("name=Bo")
        (line,) = [line for line in server.log().splitlines() if str(path) in line]
        assert "restore a backup" in line


def test_macos_is_asked_for_real_flushes(start):
    assert start()._db.execute("PRAGMA fullfsync").fetchone() == (1,)
