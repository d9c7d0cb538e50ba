"""What an earlier release stored opens whole, and can be played on."""

import json
import sqlite3
from contextlib import closing

import pytest

from support.classroom import CALLER, WITH_KEY, bearer
from support.client import Refused
from support.machine import holecard
from support.server import Server
from support.stored_sample import PASSWORD, RELEASES, fetch, play_on, stay_to_the_end

CLOCKS = ("seq", "time", "deadline")


@pytest.fixture(scope="module", params=["format-1", "format-2"])
def release(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("release")
    (folder / "data").mkdir()
    with closing(sqlite3.connect(folder / "data" / "holecard.db")) as db:
        db.executescript((RELEASES / f"{request.param}.sql").read_text(encoding="utf-8"))
    with Server(folder, "--keep-days", 0, *WITH_KEY) as server:
        yield server, json.loads((RELEASES / f"{request.param}.json").read_text(encoding="utf-8"))


def assert_kept(old, new):
    """Everything is as it was, though fields may have been added."""
    if isinstance(old, dict):
        for key in old.keys() - CLOCKS:
            assert_kept(old[key], new[key])
    elif isinstance(old, list):
        for pair in zip(old, new, strict=True):
            assert_kept(*pair)
    else:
        assert new == old


def reopen(release, name):
    server, rooms = release
    room = rooms[name]
    for route, reply in room["routes"].items():
        now = fetch(server, route, room["token"])
        if route.endswith("/ladder"):
            # A student's whole standing is now in their own results.
            own = fetch(server, route.replace("ladder", "results?student=1"), room["token"])["standing"]
            assert own in reply["standings"]
            reply["standings"] = [{key: one[key] for key in now["standings"][0]} for one in reply["standings"]]
        assert_kept(reply, now)
    host = server.join(room, token=room["token"])
    assert_kept(room["state"], host.state)
    assert host.state["seq"] > room["state"]["seq"]
    return host


@pytest.mark.parametrize("rules", ["classic", "casino"])
def test_a_table_goes_on_mid_hand_with_the_deck_that_was_promised(release, rules, tmp_path):
    host = reopen(release, rules)
    while host.table["phase"] != "done":
        play_on(host)
    host.socket.call("command", {"type": "close"})
    history = release[0].get(f"/api/rooms/{host.state['code']}/history", auth=("", PASSWORD))
    (tmp_path / "history.json").write_bytes(history.content)
    assert f"Verified rounds 1 to {host.table['round']}:" in holecard("verify", tmp_path / "history.json").stdout


def test_a_closed_room_stays_closed_and_keeps_its_history(release):
    with pytest.raises(Refused, match="closed"):
        reopen(release, "closed")


def test_a_paused_tournament_can_be_finished(release):
    host = reopen(release, "paused")
    host.ok("finish")
    table = host.wait(lambda state: state["table"]["phase"] == "done")["table"]
    assert (table["played"], sum(row["chips"] for row in table["standings"])) == (4, 1500)


def test_a_finished_tournament_can_be_replayed(release):
    host = reopen(release, "finished")
    last = release[0].get(f"/api/rooms/{host.state['code']}/games/{host.table['played']}").json()["frames"][-1]
    assert {seat["agent"]: seat["chips"] for seat in last["seats"]} == {
        row["agent"]: row["chips"] for row in host.table["standings"]
    }


@pytest.mark.parametrize("release", ["format-2"], indirect=True)
def test_a_holdem_table_goes_on_mid_hand(release, tmp_path):
    host = reopen(release, "holdem")
    stay_to_the_end(host)
    hands = release[0].get(f"/api/rooms/{host.state['code']}/hands.json", headers=bearer(host.token))
    (tmp_path / "hands.json").write_bytes(hands.content)
    assert len(hands.json()["games"]) == 2 and holecard("verify", tmp_path / "hands.json").returncode == 0


@pytest.mark.parametrize("release", ["format-2"], indirect=True)
def test_a_class_keeps_its_files_and_its_ladder(release):
    teacher = reopen(release, "class")
    path = f"/api/rooms/{teacher.state['code']}/submissions/1?student=1"
    assert release[0].get(path, headers=bearer(teacher.token)).content == CALLER
    links = path.replace("submissions/1?student=1", "links")
    assert release[0].get(links, headers=bearer(teacher.token)).json()["hidden"] == 2
    assert len(release[0].post(links, headers=bearer(teacher.token)).json()["students"]) == 2
    assert release[0].get(links, headers=bearer(teacher.token)).json()["hidden"] == 0
