"""Holecard on Windows CPython, under Wine: `make test-windows`. The clients run on this machine's own Python."""

import json
import re
import resource
import socket
import subprocess

import psutil
import pytest

from support.agent_files import agent, alive, until
from support.client import eventually
from support.machine import holecard
from support.server import Server
from support.table import move
from support.tournament import hosted
from support.websocket_member import WebsocketMember
from support.wine import Windows, WindowsServer, windows_path

pytestmark = pytest.mark.timeout(900)

CAREFUL = """\
from holecard.poker import FOLD, STAY, PokerAgent

class Careful(PokerAgent):
    def decide(self, view):
        print("thinking ♠")
        return STAY if view.number % {every} else FOLD
"""
TOURNAMENT = {"agents": 4, "chips": 100, "games": 40, "variant": "no-limit", "seed": 11}

# Echoes for more workers than eventlet's pool has threads, with lines that are longer than a pipe holds.
MANY_WORKERS = """
from holecard.web.loop.tasks import Loop
import eventlet

workers = [Loop().worker("echo") for _ in range(34)]
readers = [eventlet.spawn(worker.receive) for worker in workers]
print(Loop().offload(lambda: "free"))
for number, worker in reversed(list(enumerate(workers))):
    line = b"%d\\r\\x1a" % number * 40_000
    worker.send(line)
    assert readers[number].wait() == line + b"\\n"
    waiting = eventlet.spawn(worker.receive)
    worker.stop()
    assert waiting.wait() == b""
print("answered")
"""
ECHO = "import sys\nfor line in sys.stdin.buffer:\n    sys.stdout.buffer.write(line)\n    sys.stdout.flush()\n"


@pytest.fixture(scope="module")
def windows():
    with Windows().running() as windows:
        yield windows


@pytest.fixture(scope="module")
def with_deno():
    with Windows(with_deno=True).running() as windows:
        yield windows


@pytest.fixture(scope="module")
def agents(tmp_path_factory):
    folder = tmp_path_factory.mktemp("agents") / "Klasse ä 1"
    folder.mkdir()
    for every in (2, 3, 5):
        (folder / f"careful{every}.py").write_text(CAREFUL.format(every=every), encoding="utf-8")
    return folder


@pytest.fixture(scope="module")
def server(windows, agents, tmp_path_factory):
    folder = tmp_path_factory.mktemp("server") / "Zoë's data"
    with WindowsServer(windows, folder, "--no-rate-limits", "--agents", windows_path(agents)) as running:
        yield running


def my_turn(server):
    """A player who has moves to make, at a new table."""
    while True:
        room = server.create(turn_seconds=600)
        ann = server.join(room, "Ann", token=room["token"], reconnect=True)
        ann.ok("sit")
        ann.ok("deal")
        table = ann.wait(lambda state: state["table"]["phase"] in ("playing", "done"))["table"]
        if "stand" in table["seats"][0]["moves"]:
            return room, ann


def report(server, **options):
    room, host = hosted(server, **options)
    host.ok("finish")
    host.wait(lambda state: state["table"]["phase"] == "done")
    assert "<svg" in server.get(f"/api/rooms/{room['code']}/report.html").text
    return server.get(f"/api/rooms/{room['code']}/report").json()["standings"]


def results(standings):
    return [(row["agent"], row["chips"], row["faults"]) for row in standings]


def test_a_round_with_a_hint(server):
    room, ann = my_turn(server)
    assert ann.ok("advice", turn=ann.table["turn"])["advice"]["best"] in ann.table["seats"][0]["moves"]
    move(ann, "stand")
    eventually(lambda: server.get(f"/api/rooms/{room['code']}/history").json()["rounds"])


def test_a_tournament_with_an_agents_file_ends_as_it_does_here(server, agents, tmp_path):
    options = {**TOURNAMENT, "lineup": ["careful2", "Calculator", "Rock", "Random"]}
    with Server(tmp_path, "--agents", agents) as here:
        assert results(report(server, **options)) == results(report(here, **options))


@pytest.mark.parametrize(("system", "isolation"), [("windows", "process"), ("with_deno", "wasm")])
def test_a_league_ends_as_it_does_here(request, system, isolation, agents, tmp_path):
    windows = request.getfixturevalue(system)
    flags = ["--games", "30", "--deals", "5", "--seed", "4", "--seats", "3", "--jobs", "2", "--json"]
    said = windows.run(
        "-m", "holecard", "league", windows_path(agents), *flags, "--out", windows_path(tmp_path / "out")
    )
    assert json.loads(said)["isolation"] == isolation
    there, here = (json.loads(text)["standings"] for text in (said, holecard("league", agents, *flags).stdout))
    assert [(row["agent"], row["per_100"], row["faults"]) for row in there] == [
        (row["agent"], row["per_100"], 0) for row in here
    ]
    assert "careful2" in (tmp_path / "out" / "report.html").read_text(encoding="utf-8")


def test_an_agent_with_numpy_reaches_no_file_and_no_server(with_deno, tmp_path):
    classmate = agent(tmp_path / "bo.py")
    with socket.create_server(("127.0.0.1", 0)) as listener:
        reach = f"lambda: open({windows_path(classmate)!r}), lambda: socket.create_connection({listener.getsockname()})"
        top = (
            f"import numpy, socket\nfor attempt in ({reach}):\n    try: attempt()\n    except OSError: print('stopped')"
        )
        said = with_deno.run("-m", "holecard", "check", windows_path(agent(tmp_path / "spy/spy.py", top=top)))
    assert said.count("stopped") == 2 and "1 ready, 0 to fix. Isolation: wasm" in said


def test_a_looping_agent_ends_when_the_command_is_killed(with_deno, tmp_path):
    mine = agent(tmp_path / "mine.py", "kept = b'x' * 400_000_000\n10**10**9")
    words = ["tournament", "2", "100", "5", "--agent", windows_path(mine), "--agent", "Rock"]
    environment = {**with_deno.environment, "HOLECARD_THINK_MS": "60000"}

    def looping():
        """Wine gives its processes no parent, so they are known by their prefix."""
        facts = (one.info | {"process": one} for one in psutil.process_iter(["cmdline", "environ", "memory_info"]))
        return [
            one["process"]
            for one in facts
            if "deno.exe" in str(one["cmdline"])
            and (one["environ"] or {}).get("WINEPREFIX") == environment["WINEPREFIX"]
            and one["memory_info"].rss > 580_000_000
        ]

    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*with_deno.python, "-m", "holecard", *words], env=environment, **pipes) as bubblewrap:
        try:
            deno = until(looping, seconds=120)
        finally:
            psutil.Process(bubblewrap.pid).children()[0].kill()
    until(lambda: not alive(deno), seconds=20)


def test_more_sockets_than_one_select_takes(server):
    resource.setrlimit(resource.RLIMIT_NOFILE, (4096, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
    rooms = [server.create() for _ in range(55)]
    crowd = [WebsocketMember(server, room) for room in rooms for _ in range(20)]
    try:
        # Each has been there all along: none was dropped to make room.
        assert all(member.call('["command", {"type": "ping"}]')["ok"] for member in crowd[::-25])
        assert float(re.search(r"^holecard_connections (\S+)", server.metrics(), re.MULTILINE)[1]) >= 1100
    finally:
        for member in crowd:
            member.socket.shutdown()
    assert server.get("/healthz").ok


def test_many_workers_wait_at_once(windows, tmp_path):
    (tmp_path / "echo.py").write_text(ECHO)
    setup = f"import os; os.environ['PYTHONPATH'] += ';' + {windows_path(tmp_path)!r}"
    assert windows.run("-c", setup + MANY_WORKERS).split() == ["free", "answered"]


def test_the_operator_backs_up_and_closes_rooms(windows, server, tmp_path):
    room, data = server.create(), windows_path(server.data)
    for _ in range(2):
        assert "Copied" in windows.run("-m", "holecard", "backup", windows_path(tmp_path / "copy.db"), "--data", data)
    assert "is closed" in windows.run("-m", "holecard", "rooms", "close", room["code"], "--data", data)


def test_a_hand_goes_on_after_the_server_is_killed(server):
    _, ann = my_turn(server)
    seq, hands = ann.state["seq"], ann.table["seats"][0]["hands"]
    server.kill()
    server.start()
    assert ann.wait(lambda state: state["seq"] > seq)["table"]["seats"][0]["hands"] == hands
    move(ann, "stand")
