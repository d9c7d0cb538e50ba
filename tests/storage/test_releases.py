"""What an earlier release stored opens whole, and can be played on."""

import json
import sqlite3
from contextlib import closing

import pytest

from holecard.rooms.classroom.saved import Saved
from holecard.rooms.snapshot import read_snapshot
from holecard.rooms.store import decode_stored
from support.classroom import CALLER, WITH_KEY, bearer
from support.client import Refused
from support.machine import holecard
from support.server import Server
from support.stored_sample import PASSWORD, RELEASES, fetch, play_on, stay_to_the_end

CLOCKS = ("seq", "time", "deadline")


@pytest.fixture(scope="module", params=["format-1", "format-2", "format-3"])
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
        if route.endswith("/ladder") and "against" in reply["standings"][0]:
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


@pytest.mark.parametrize("release", ["format-2", "format-3"], indirect=True)
def test_a_holdem_table_goes_on_mid_hand(release, tmp_path):
    host = reopen(release, "holdem")
    stay_to_the_end(host)
    hands = release[0].get(f"/api/rooms/{host.state['code']}/hands.json", headers=bearer(host.token))
    (tmp_path / "hands.json").write_bytes(hands.content)
    assert len(hands.json()["games"]) == 2 and holecard("verify", tmp_path / "hands.json").returncode == 0
    path = f"/api/rooms/{host.state['code']}"
    [night], ledger = (
        release[0].get(f"{path}/nights").json()["nights"],
        release[0].get(f"{path}/ledger").json()["ledger"],
    )
    assert (night["first_hand"], night["last_hand"], night["open"]) == (1, 2, True)
    assert [row["net"] for row in night["ledger"]] == [row["net"] for row in ledger]


@pytest.mark.parametrize("release", ["format-2"], indirect=True)
def test_a_class_keeps_its_files_and_its_ladder(release):
    teacher = reopen(release, "class")
    path = f"/api/rooms/{teacher.state['code']}/submissions/1?student=1"
    assert release[0].get(path, headers=bearer(teacher.token)).content == CALLER
    links = path.replace("submissions/1?student=1", "links")
    assert release[0].get(links, headers=bearer(teacher.token)).json()["hidden"] == 2
    assert len(release[0].post(links, headers=bearer(teacher.token)).json()["students"]) == 2
    assert release[0].get(links, headers=bearer(teacher.token)).json()["hidden"] == 0


@pytest.mark.parametrize("release", ["format-2"], indirect=True)
def test_a_class_becomes_one_assignment_whose_hand_ins_can_be_graded(release):
    server, room = release[0], release[1]["class"]
    teacher, base = server.join(room, token=room["token"]), f"/api/rooms/{room['code']}"
    assert [(one["assignment"], one["ladder"], one["handed_in"]) for one in teacher.table["assignments"]] == [(1, 1, 1)]
    keys = {"title": "First", "goals": [{"name": "Works", "points": 7}]}
    for path in ("assignments/1", "grades"):
        assert server.post(f"{base}/{path}", json=keys, headers=bearer(teacher.token)).status_code == 201
    teacher.wait(lambda state: state["table"]["assignments"][0]["graded_at"])
    grades = server.get(f"{base}/grades", headers=bearer(teacher.token)).json()["students"]
    assert [(one["version"], one["points"]) for one in grades] == [(1, 7), (None, 0)]


@pytest.mark.parametrize("release", ["format-3"], indirect=True)
def test_a_class_keeps_its_assignments_and_final_grades(release):
    teacher = reopen(release, "class")
    grades = fetch(release[0], f"/api/rooms/{teacher.state['code']}/grades?assignment=2", teacher.token)
    assert (grades["final"], [one["points"] for one in grades["students"]]) == (True, [7, 0])


def test_a_class_keeps_its_deadline_and_the_run_that_it_was_playing():
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript((RELEASES / "format-2.sql").read_text(encoding="utf-8"))
        [old] = [
            one
            for (body,) in db.execute("SELECT snapshot FROM rooms")
            if (one := json.loads(body))["room"]["game"] == "class"
        ]
    run = {"number": 2, "queued_at": 1, "seed": "5", "options": {}, "versions": {"1": 2}, "entries": {"1": 1}}
    old["table"] |= {"deadline_at": 10, "queue": [run]}
    [assignment] = decode_stored(read_snapshot(json.dumps(old).encode()).table, Saved).assignments
    assert (assignment.terms.deadline_at, assignment.queue[0].entries, assignment.works[1].working) == (10, {1: 1}, 1)
