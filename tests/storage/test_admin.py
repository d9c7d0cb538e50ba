"""`holecard rooms`, on both databases."""

import json

import pytest

from holecard.cli.main import run
from holecard.rooms.store import Change
from holecard.storage import admin
from support.classroom import bearer
from support.client import Refused, eventually
from support.server import Server
from support.tournament import hosted


@pytest.fixture
def rooms(tmp_path, capsys):
    def rooms(*arguments, status=0):
        assert run(["rooms", *arguments, "--data", str(tmp_path / "data")]) == status
        printed = capsys.readouterr()
        return printed.out + printed.err

    return rooms


def statuses(text):
    return {room["code"]: room["status"] for room in json.loads(text)["rooms"]}


def test_the_operator_lists_and_closes_rooms_while_the_server_runs(rooms, database, tmp_path):
    flags = ["--database", database] if database else []
    with Server(tmp_path, *flags, "--max-rooms", 3) as server:
        kept, idle = server.create(title="Friday [bold]")["code"], server.create()["code"]
        room, host = hosted(server, agents=2, chips=10_000, games=10_000, lineup=["AlwaysStay"] * 2)
        host.ok("start")
        slow = room["code"]
        assert server.post("/api/rooms", json={"game": "blackjack"}).json()["error"]["code"] == "server_full"

        first, *others = rooms(*flags).splitlines()[1:]
        assert first.split()[:4] == [slow, "poker", "active", "1"]
        assert "Friday [bold]" in "".join(others)
        assert "Nothing was closed" in rooms("close", kept, "ZZZZZZ", *flags, status=2)

        assert rooms("close", slow.lower(), idle, *flags) == f"Room {slow} is closed.\nRoom {idle} is closed.\n"
        assert eventually(lambda: host.heard("removed"))[0]["code"] == "closed"
        assert statuses(rooms("--json", *flags)) == {kept: "open"}
        assert statuses(rooms("--json", "--all", *flags)) == {kept: "open", idle: "closed", slow: "closed"}
        assert rooms("close", slow, *flags) == f"Room {slow} is closed.\n"
        assert "holecard_tournaments 0.0" in server.metrics()
        server.create()


def test_a_room_is_closed_as_soon_as_a_stopped_server_starts(rooms, tmp_path, monkeypatch):
    monkeypatch.setattr("holecard.cli.rooms._WAIT_SECONDS", 0.1)
    assert "no rooms in" in rooms(status=2)
    with Server(tmp_path) as server:
        code = server.create()["code"]
        server.stop()
        assert "No server has answered" in rooms("close", code)
        server.start()
        eventually(lambda: statuses(rooms("--json", "--all")) == {code: "closed"})
        with pytest.raises(Refused, match="closed"):
            server.join(code)


def test_a_table_that_the_operator_closes_after_its_host_stays_closed(rooms, tmp_path):
    with Server(tmp_path) as server:
        room = server.create("holdem")
        reopen = f"/api/rooms/{room['code']}/reopen"
        server.join(room, token=room["token"]).ok("close")
        rooms("close", room["code"])
        assert server.post(reopen, headers=bearer(room["token"])).json()["error"]["code"] == "closed"


def test_the_server_makes_one_key_keeps_it_and_never_logs_it(rooms, database, tmp_path):
    def status(key):
        return server.post("/api/rooms", json={"game": "class"}, headers=bearer(key)).status_code

    flags = ["--database", database] if database else []
    with Server(tmp_path, *flags) as server:
        url, key = rooms("key", *flags).strip().split("/#key=")
        assert (url, status(key), status(key[1:])) == (server.url, 201, 403)
        server.stop()
        server.start()
        assert status(key) == 201
        assert "holecard rooms key" in server.log() and key not in server.log()
    with Server(tmp_path, *flags, "--teacher-key", "given") as server:
        assert (status("given"), status(key)) == (201, 403)
        assert "--teacher-key" in rooms("key", *flags, status=2)


def test_a_new_link_replaces_the_hosts_while_the_server_runs_and_after_the_room_is_closed(rooms, database, tmp_path):
    def new_token():
        url, token = rooms("link", room["code"].lower(), *flags).strip().split("#token=")
        assert url == room["url"]
        return token

    def allowed(token):
        return server.get(f"/api/rooms/{room['code']}/access", headers=bearer(token)).json()["allowed"]

    flags = ["--database", database] if database else []
    with Server(tmp_path, *flags) as server:
        room = server.create(password="open")
        old, bo = server.join(room, "Ann", token=room["token"]), server.join(room, password="open", reconnect=True)
        old.ok("lock", locked=True)
        token = new_token()
        assert eventually(lambda: old.heard("removed"))[0]["code"] == "link_replaced"
        assert (allowed(room["token"]), allowed(token)) == (False, True)
        new = server.join(room, token=token)
        assert bo.wait(lambda state: state["seq"] >= new.state["seq"])["watchers"] == [{"member": "m1", "name": "Ann"}]
        new.ok("close")
        assert (allowed(new_token()), allowed(token)) == (True, False)
        assert "no room" in rooms("link", "ZZZZZZ", *flags, status=2)


def test_a_request_goes_to_the_node_that_has_the_room(start, postgres_url, tmp_path):
    owner, other = start(postgres_url), start(postgres_url)
    owner.create(Change("K7QF2M", 1, 0, b""))
    owner.claim("K7QF2M")
    with admin.connect(tmp_path, postgres_url) as db:
        admin.request_closing(db, ["K7QF2M"])
    assert (owner.requests(), other.requests()) == ([("K7QF2M", "close")], [])
    owner.close()
    assert other.requests() == [("K7QF2M", "close")]
