import io
import json
import re
import zipfile

import psutil
import pytest

from support.classroom import KEY, WITH_KEY, bearer
from support.client import eventually
from support.server import Server
from support.tournament import hosted, step
from support.tournament_room import downloaded_games, living, reach, route, workers

HEAD = "from holecard.poker import FOLD, STAY, PokerAgent\n\nclass Mine(PokerAgent):\n"
AGENTS = {
    "Zoë <b>.py": '    """Always in."""\n    def decide(self, view):\n        print("thinking")\n        return STAY\n',
    "rock.py": "    def decide(self, view):\n        return FOLD\n",
    "raises.py": "    def decide(self, view):\n        raise KeyError(view.cards)\n",
    "late.py": "    import no_such_module\n    def decide(self, view):\n        return STAY\n",
    "hangs.py": "    def decide(self, view):\n        while True:\n            __import__('time').sleep(1)\n",
    "typo.py": "    def decide(self, view)\n",
    "counts.py": (
        "    asked = 0\n    def decide(self, view):\n        self.asked += 1\n"
        "        return STAY if self.asked % 7 and self.random.random() < 0.9 else FOLD\n"
    ),
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("class")
    for name, body in AGENTS.items():
        (folder / name).write_text(HEAD + body, encoding="utf-8")
    return folder


@pytest.fixture(scope="module")
def server(tmp_path_factory, folder):
    with Server(tmp_path_factory.mktemp("server"), "--agents", folder, *WITH_KEY) as running:
        yield running


def test_the_list_has_every_kind_of_agent_and_no_path(server, folder):
    assert "no_such_module" not in server.get("/api/agents").text
    reply = server.get("/api/agents", headers=bearer(KEY))
    agents = {agent["name"]: agent for agent in reply.json()["agents"]}
    assert agents["Zoë <b>"] == {"name": "Zoë <b>", "kind": "folder", "description": "Always in."}
    assert [agents[name]["kind"] for name in ("Rock", "rock 2", "AlwaysFold")] == ["built-in", "folder", "baseline"]
    assert all(agent["description"] for agent in agents.values() if agent["kind"] != "folder")
    reasons = {rejected["file"]: rejected["reason"] for rejected in reply.json()["rejected"]}
    assert list(reasons) == ["typo.py", "late.py"]
    assert "No module named 'no_such_module'" in reasons["late.py"]
    assert ("late" in agents, agents["Champion"]["kind"]) == (False, "built-in")
    assert folder.name not in reply.text


def test_a_line_up_takes_names_and_never_paths(server, folder, tmp_path):
    outside = tmp_path / "outside.py"
    outside.write_text(HEAD + AGENTS["rock.py"])
    for name in (str(outside), str(folder / "rock.py"), "rock.py", f"../{tmp_path.name}/outside", "typo"):
        reply = server.post("/api/rooms", json={"game": "poker", "options": {"lineup": [name]}})
        assert (reply.status_code, reply.json()["error"]["code"]) == (400, "bad_lineup")


def test_files_play_beside_built_ins_and_broken_ones_spoil_nothing(server, folder):
    room, host = hosted(server, games=30, lineup=["Zoë <b>", "Zoë <b>", "raises", "late", "rock 2", "Rock"])
    names = [seat["agent"] for seat in host.table["seats"]]
    host.ok("finish")
    assert [seat["agent"] for seat in reach(host, phase="done")["seats"]] == names
    report = route(server, room, "report")
    rows = {row["agent"]: row for row in report.json()["standings"]}
    assert report.json()["games"] == 30
    assert (rows["raises"]["retired"], rows["late"]["retired"], rows["Zoë <b> 2"]["faults"]) == (True, True, 0)
    assert {fault["agent"] for fault in report.json()["faults"]} == {"raises", "late"}
    assert report.json()["isolation"] in ("bubblewrap", "wasm")
    page = route(server, room, "report.html").text
    assert "Zoë &lt;b&gt;" in page
    assert f"holecard replay {room['code']}-hands.jsonl --number" in page
    assert folder.name not in report.text + page + route(server, room, "hands.jsonl").text
    eventually(lambda: not workers(server))


@pytest.mark.parametrize("variant", ["one-chip", "no-limit"])
def test_a_new_worker_gives_an_agent_back_what_it_noted_while_deciding(server, variant):
    results = []
    for interrupted in (False, True):
        room, host = hosted(server, agents=3, games=20, lineup=["AlwaysStay", "counts"], seed=2, variant=variant)
        for _ in range(3):
            step(host, game=True)
        if interrupted:
            [worker] = workers(server)
            worker.kill()
        host.ok("finish")
        reach(host, phase="done")
        results.append(downloaded_games(server, room))
        eventually(lambda: not workers(server))
    assert results[0] == results[1]


def test_a_file_that_has_gone_is_reported_and_can_be_put_back(server, folder):
    file = folder / "newcomer.py"
    file.write_text(HEAD + AGENTS["rock.py"])
    _, host = hosted(server, games=2, lineup=["newcomer"])
    file.unlink()
    host.ok("start")
    assert "newcomer" in reach(host, phase="paused")["error"]["message"]
    file.write_text(HEAD + AGENTS["rock.py"])
    host.ok("finish")
    reach(host, phase="done")


def test_no_process_outlives_the_server_even_while_an_agent_hangs(tmp_path, folder):
    with Server(tmp_path, "--agents", folder) as server:
        _, host = hosted(server, lineup=["hangs"])
        host.ok("start")
        eventually(lambda: len(psutil.Process(server.pid).children(recursive=True)) >= 3)
        family = psutil.Process(server.pid).children(recursive=True)
        server.kill()
        eventually(lambda: not living(family))


def logs_in(zipped):
    with zipfile.ZipFile(io.BytesIO(zipped)) as files:
        return {name: files.read(name).decode() for name in files.namelist()}


def test_the_teacher_alone_gets_prints_and_tracebacks_even_after_closing(server):
    room, host = hosted(server, agents=4, games=3, lineup=["Zoë <b>", "raises", "rock 2"], seed=1, key=KEY)
    guest = server.join(room, "Bo")
    host.ok("finish")
    reach(host, phase="done")
    assert "thinking" not in json.dumps(guest.heard("state")) + route(server, room, "report").text
    host.ok("promote", member=guest.member)
    guest.send("close")
    as_host, as_guest = ({"Authorization": f"Bearer {token}"} for token in (room["token"], guest.token))
    for headers in ({}, as_guest):
        assert route(server, room, "agent-logs.zip", headers=headers).status_code == 403
        assert "agent-logs.zip" not in route(server, room, "overview", headers=headers).json()["downloads"]
    overview = route(server, room, "overview", headers=as_host).json()
    assert "agent-logs.zip" in overview["downloads"]
    assert sorted(overview["opponents"]) == ["Climber", "Zoë <b>", "raises", "rock 2"]
    logs = logs_in(route(server, room, "agent-logs.zip", headers=as_host).content)
    assert list(logs) == ["1-Zoë _b_.log", "2-raises.log", "3-rock 2.log"]
    assert "thinking\n" in logs["1-Zoë _b_.log"]
    assert "raise KeyError(view.cards)" in logs["2-raises.log"]


@pytest.mark.parametrize("key", [None, "guess", KEY])
def test_a_files_errors_are_in_no_route_or_event_but_the_teachers(server, key):
    room, host = hosted(server, agents=3, games=2, lineup=["raises", "late"], variant="no-limit", key=key)
    host.ok("finish")
    reach(host, phase="done")
    paths = ["report", "games", "games/1", "hands.jsonl", "report.html", "hands.phhs", "standings.csv", "overview"]

    def telling(token):
        replies = {path: route(server, room, path, headers=bearer(token)) for path in paths}
        assert all(reply.ok for reply in replies.values())
        return [path for path, reply in replies.items() if re.search("KeyError|no_such_module", reply.text)]

    assert telling(None) == []
    assert telling(room["token"]) == (paths[:4] if key == KEY else [])
    logs = route(server, room, "agent-logs.zip", headers=bearer(room["token"]))
    assert logs.status_code == (200 if key == KEY else 403)
    assert not re.search("KeyError|no_such_module", json.dumps([host.events, host.send("announcements")]))


def test_a_holdem_table_says_that_a_file_does_not_load_and_not_why(server):
    room = server.create("holdem", lineup=["late"], speed=10)
    host = server.join(room, "Ann", token=room["token"])
    host.ok("sit")
    host.ok("deal")
    while not any(seat.get("error") for seat in host.table["seats"]):
        seq = host.state["seq"]
        host.send("move", move="stay", turn=host.table["turn"])
        host.until(lambda: host.state["seq"] > seq)  # noqa: B023
    assert "no_such_module" not in json.dumps([host.events, host.send("announcements")])


def test_a_log_is_bounded_and_a_new_worker_repeats_none_of_it(clocked):
    body = "    def decide(self, view):\n        print(view.number, view.round, 'x' * 4000)\n        return STAY\n"
    (clocked.agents / "loud.py").write_text(HEAD + body)
    host = clocked.hosted(agents=2, games=20, lineup=["loud", "AlwaysStay"])
    host.ok("step", game=True)
    clocked.wait(60)
    host.ok("finish")
    clocked.wait(60)
    [log] = logs_in(clocked.results().agent_logs()).values()
    assert (len(clocked.started), log.count(" 1 preflop"), log.count(" 20 river")) == (2, 1, 1)
    assert len(log) < 50_000


@pytest.mark.parametrize("name", ["mine", "Rock"])
def test_a_seated_file_that_gains_a_syntax_error_is_retired_with_the_error(clocked, name):
    file = clocked.agents / f"{name}.py"
    file.write_text(HEAD + AGENTS["Zoë <b>.py"])
    host = clocked.hosted(agents=2, games=4, lineup=["mine" if name == "mine" else "Rock 2", "AlwaysStay"])
    host.ok("step", game=True)
    file.write_text(HEAD + AGENTS["typo.py"])
    clocked.wait(60)
    host.ok("step")
    assert (host.table["number"], host.table["seats"][0]["retired"]) == (2, False)
    host.ok("step", game=True)
    assert host.table["seats"][0]["retired"]
    host.ok("finish")
    clocked.wait(60)
    assert (host.table["phase"], host.table["played"], host.table["seats"][0]["retired"]) == ("done", 4, True)
    assert {row["seat"]: row["retired_in"] for row in host.table["standings"]} == {0: 2, 1: None}
    [fault] = clocked.results().report().faults
    assert "SyntaxError" in fault.message
    [log] = logs_in(clocked.results().agent_logs()).values()
    assert "thinking" in log
    assert "SyntaxError" in log


def test_a_file_is_offered_again_once_it_loads(server, folder):
    def offered():
        return "mended" in [agent["name"] for agent in server.get("/api/agents").json()["agents"]]

    (folder / "mended.py").write_text(HEAD + AGENTS["late.py"])
    assert not offered()
    (folder / "mended.py").write_text(HEAD + AGENTS["rock.py"])
    assert offered()
    (folder / "mended.py").unlink()
