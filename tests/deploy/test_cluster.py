"""The cluster that `make cluster` starts: PostgreSQL, two nodes and nginx."""

import json
import os
import random
import re
import signal
import subprocess
import sys
from contextlib import closing, suppress
from http.client import HTTPConnection
from pathlib import Path

import psutil
import pytest
import requests

from support.classroom import CALLER, KEY, WITH_KEY, bearer, zipped
from support.client import PATIENCE, Client, eventually
from support.databases import require_postgres
from support.machine import ROOT, program
from support.server import FOR_METRICS

NODES = ("node1", "node2")


class Cluster:
    def __init__(self):
        command = [sys.executable, "-m", "deploy.cluster", "--port", "0", *WITH_KEY]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        self.process = subprocess.Popen(command, cwd=ROOT, text=True, start_new_session=True, **pipes)
        self.urls, self.logs, self.clients = {}, {}, []

    def hear(self, words):
        while words not in self._line():
            pass

    def do(self, action, service):
        print(action, service, file=self.process.stdin, flush=True)
        assert self._line().startswith(f"{service} is {'up' if action == 'start' else 'down'}")

    def get(self, path, at="nginx", **options):
        return requests.get(self.urls[at] + path, timeout=PATIENCE, **options)

    def create(self, game="blackjack", at="nginx", **options):
        reply = requests.post(f"{self.urls[at]}/api/rooms", json={"game": game, "options": options}, timeout=PATIENCE)
        assert reply.status_code == 201, reply.text
        return reply.json()

    def join(self, code, name=None, at="nginx", **options):
        self.clients.append(Client(self.urls[at], code, name, **{"reconnect": True} | options))
        return self.clients[-1]

    def opened(self, code):
        """The nodes that have claimed the room, in order, as their logs tell."""
        lines = [(line, node) for node in NODES for line in self.logs[node].read_text().splitlines()]
        claims = [(int(m[1]), node) for line, node in lines if (m := re.search(rf"opened room={code} seq=(\d+)", line))]
        return [node for _, node in sorted(claims)]

    def figure(self, node, name):
        metrics = self.get("/metrics", node, headers=FOR_METRICS).text
        return float(re.search(rf"^holecard_{name} (\S+)", metrics, re.MULTILINE)[1])

    def _line(self):
        line = self.process.stdout.readline()
        assert line, "the cluster has ended"
        if up := re.match(r"(\w+) is up at (\S+), pid \d+, log (.*)", line):
            self.urls[up[1]], self.logs[up[1]] = f"http://{up[2]}", Path(up[3])
        return line


@pytest.fixture(scope="module")
def running():
    require_postgres()
    program("nginx", get="apt-get install nginx")
    cluster = Cluster()
    try:
        cluster.hear("Ctrl-C stops")
        yield cluster
        logs = "".join(cluster.logs[node].read_text() for node in NODES)
        services = psutil.Process(cluster.process.pid).children(recursive=True)
        cluster.process.terminate()
        assert cluster.process.wait(PATIENCE) == 0
        eventually(lambda: not any(map(alive, services)))
        assert not cluster.logs["nginx"].parent.exists()
        assert "Traceback" not in logs, logs
    finally:
        with suppress(ProcessLookupError):
            os.killpg(cluster.process.pid, signal.SIGTERM)


@pytest.fixture
def cluster(running):
    for service in ("postgres", *NODES):
        running.do("start", service)
    eventually(lambda: all(running.get("/healthz", node).ok for node in NODES))
    yield running
    while running.clients:
        running.clients.pop().close()


def alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


def other(node):
    return NODES[node == NODES[0]]


def mid_hand(cluster, transport="polling"):
    """Ann on a websocket and Bo on `transport`, with a move just acknowledged and the hand not over."""
    room = cluster.create(turn_seconds=600)
    players = [cluster.join(room["code"], "Ann", token=room["token"])]
    players.append(cluster.join(room["code"], "Bo", transport=transport))
    for player in players:
        player.ok("sit")
    while move(players) != "stand" or players[0].table["phase"] != "playing":
        pass
    return room["code"], players


def move(players):
    """Stand or deal, and wait until everyone has seen it."""
    table = max((player.state for player in players), key=lambda state: state["seq"])["table"]
    kind, fields = ("deal", {}) if table["active"] is None else ("stand", {"turn": table["turn"]})
    seq = players[table["active"] or 0].ok(kind, **fields)["seq"]
    for player in players:
        player.wait(lambda state: state["seq"] >= seq)
    return kind


def wait_until_back(players, times, old_seq):
    for player in players:
        player.until(lambda player=player: len(player.heard("welcome")) > times)
        # The new state comes after the welcome, and the old one also shows everyone as connected.
        player.wait(lambda state: state["seq"] > old_seq)
    seq = max(player.state["seq"] for player in players)
    for player in players:
        player.wait(lambda state: state["seq"] >= seq and all(seat["connected"] for seat in state["table"]["seats"]))


def hand(player):
    return player.table | {"deadline": None}


def test_rooms_made_on_either_node_are_listed_and_reachable_through_both(cluster):
    rooms = [cluster.create(at=node, public=True, title=node) for node in NODES]
    for at in (*NODES, "nginx"):
        assert {room["code"] for room in rooms} <= {
            room["code"] for room in cluster.get("/api/rooms", at).json()["rooms"]
        }
        for room, title in zip(rooms, NODES, strict=True):
            assert cluster.get(f"/api/rooms/{room['code']}/history", at).json()["rounds"] == []
            host = cluster.join(room["code"], "Ann", at, token=room["token"], reconnect=False)
            host.ok("chat", text=at)
            assert (host.state["host"], host.state["options"]["title"]) == (host.member, title)
    assert [message["text"] for message in host.state["chat"]] == [*NODES, "nginx"]


def test_a_large_upload_reaches_the_node_that_has_the_class(cluster):
    def post(path, token, **options):
        reply = requests.post(f"{cluster.urls['nginx']}/api/rooms{path}", headers=bearer(token), timeout=60, **options)
        assert reply.status_code == 201, reply.text
        return reply.json()

    room = post("", KEY, json={"game": "class"})
    teacher = cluster.join(room["code"], token=room["token"])
    claims = eventually(lambda: cluster.opened(room["code"]))
    (ann,) = post(f"/{room['code']}/students", room["token"], json={"names": ["Ann"]})["students"]
    large = zipped({"agent.py": CALLER, "table.bin": random.Random(1).randbytes(2_000_000)})
    for _ in range(3):
        post(f"/{room['code']}/submissions?name=bot.zip", ann["token"], data=large)
        post(f"/{room['code']}/report?name=report.pdf", ann["token"], data=large)
    for _ in range(2):
        post(f"/{room['code']}/teams", room["token"], json={"teams": []})
    teacher.wait(lambda state: state["table"]["handed_in"] == 1)
    assert cluster.opened(room["code"]) == claims


def test_a_newcomer_gets_in_whenever_the_news_of_a_takeover_arrives(cluster):
    room = cluster.create()
    for node in NODES * 100:
        host = cluster.join(room["code"], "Ann", node, token=room["token"], reconnect=False)
        assert host.state["host"] == host.member


def test_rooms_are_shared_out_and_every_spelling_of_a_code_reaches_the_same_node(cluster):
    homes = []
    while len(homes) < 8 or len(set(homes)) < 2:
        assert len(homes) < 60
        code = cluster.create()["code"]
        for spelling in (code, code.lower(), code.capitalize()):
            cluster.join(spelling)
        (home,) = eventually(lambda code=code: cluster.opened(code))
        homes.append(home)


@pytest.mark.parametrize(
    "query", ["", "room=&room=K7QF2M", "room=%4B7QF2M", "r%6Fom=K7QF2M&room=AAAAAA", "ROOM=K7QF2M"]
)
def test_a_socket_that_cannot_be_routed_is_refused(cluster, query):
    # Not with requests, which would decode the escapes before sending them.
    with closing(HTTPConnection(cluster.urls["nginx"].removeprefix("http://"), timeout=PATIENCE)) as connection:
        connection.request("GET", f"/socket.io/?EIO=4&transport=polling&{query}")
        reply = connection.getresponse()
        assert (reply.status, json.load(reply)["error"]["code"]) == (400, "bad_request")


@pytest.mark.parametrize("transport", ["websocket", "polling"])
def test_players_outlive_their_node_and_move_back_together_when_it_returns(cluster, transport):
    code, players = mid_hand(cluster, transport)
    (home,) = eventually(lambda: cluster.opened(code))
    before, seq = hand(players[0]), players[0].state["seq"]

    cluster.do("kill", home)
    wait_until_back(players, 1, seq)
    assert [hand(player) for player in players] == [before, before]
    assert players[0].state["seq"] > seq
    move(players)
    assert players[0].table["fair"]["last"]["commitment"] == before["fair"]["current"]["commitment"]

    cluster.do("start", home)
    if transport == "websocket":
        move(players)
        eventually(lambda: cluster.opened(code) == [home, other(home)])
    seq = players[0].state["seq"]
    # A newcomer, like Bo's next poll, is routed to the node that has returned, and must bring the others along.
    cy = cluster.join(code, "Cy")
    wait_until_back(players, 2, seq)
    for _ in range(6):
        move(players)
    cy.wait(lambda state: state["seq"] == players[0].state["seq"])
    eventually(lambda: cluster.figure(other(home), "connections") == 0)
    assert eventually(lambda: cluster.opened(code)[2:]) == [home]
    assert not cy.heard("disconnect")

    # With two writers, one number would have been given to two different states.
    states = {}
    for state in (state for client in (*players, cy) for state in client.heard("state")):
        assert states.setdefault(state["seq"], state) == state


def test_a_tournament_that_nobody_watches_outlives_its_node(cluster):
    room = cluster.create("poker", games=1000, chips=10_000)
    host = cluster.join(room["code"], token=room["token"], reconnect=False)
    host.ok("speed", factor=1000)
    host.ok("start")
    host.wait(lambda state: state["table"]["played"])
    (home,) = eventually(lambda: cluster.opened(room["code"]))
    cluster.do("kill", home)

    def played():
        return cluster.get(f"/api/rooms/{room['code']}/report").json()["games"]

    stopped_at = played()
    assert stopped_at >= host.table["played"]
    eventually(lambda: played() > stopped_at)
    assert eventually(lambda: cluster.opened(room["code"])[1:]) == [other(home)]
    cluster.join(room["code"], token=room["token"]).ok("pause")


def test_losing_the_database_refuses_moves_and_then_recovers(cluster):
    code, players = mid_hand(cluster)
    bo = players[1]
    before = bo.state

    cluster.do("kill", "postgres")
    assert bo.refused("hit", turn=bo.table["turn"]) == "unavailable"
    assert [cluster.get("/healthz", node).status_code for node in NODES] == [503, 503]
    assert cluster.get("/api/rooms").json()["error"]["code"] == "unavailable"

    cluster.do("start", "postgres")
    eventually(lambda: all(cluster.get("/healthz", node).ok for node in NODES))
    assert bo.table["seats"] == before["table"]["seats"]
    # The change between them gives the turn its full time again.
    assert bo.ok("stand", turn=before["table"]["turn"])["seq"] == before["seq"] + 2
    recorded = cluster.get(f"/api/rooms/{code}/history").json()["rounds"][-1]
    assert recorded["seats"][1]["hands"][0]["cards"] == before["table"]["seats"][1]["hands"][0]["cards"]
    assert not any(player.heard("disconnect") for player in players)
