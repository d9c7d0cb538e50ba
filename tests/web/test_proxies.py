import json
import resource
import socket
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
import requests
import websocket

from support.client import PATIENCE, eventually
from support.machine import holecard
from support.proxy import Proxy
from support.server import Server
from support.websocket_member import WebsocketMember

PUBLIC = "https://xn--krten-gra.example"
TABLE = {"game": "blackjack"}
POLL = "/socket.io/?EIO=4&transport=polling"
CHUNKED = b"POST /api/rooms HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\n"

IMPATIENT_SERVER = """
import runpy, holecard.web.socket_guards as guards, holecard.web.loop.websocket as websocket
guards._SILENT_SECONDS = websocket._UPGRADE_SECONDS = 2
runpy.run_module("holecard", run_name="__main__")
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), "--public-url", "https://Kärten.example:443") as running:
        yield running


@pytest.fixture(scope="module")
def tunnel(server):
    with Proxy(rewrites_host=True, chunks=True) as proxy:
        proxy.target = server.port
        yield proxy


def post(proxy, path, origin=PUBLIC, **options):
    return requests.post(proxy.url + path, headers={"Origin": origin}, timeout=PATIENCE, **options)


def polling_member(server):
    path = f"{POLL}&room={server.create()['code']}"
    path += "&sid=" + json.loads(server.get(path).text[1:])["sid"]
    server.post(path, data="40")
    eventually(lambda: '42["state"' in server.get(path).text)
    return path


def test_rooms_and_sockets_work_from_the_public_address(server, tunnel):
    room = post(tunnel, "/api/rooms", json=TABLE).json()
    assert WebsocketMember(tunnel, room, origin=PUBLIC).call('["command", {"type": "sit"}]')["ok"]
    path = f"{POLL}&room={room['code']}"
    path += "&sid=" + json.loads(requests.get(tunnel.url + path, headers={"Origin": PUBLIC}).text[1:])["sid"]
    assert post(tunnel, path, data='40{"name": "Sent in chunks"}').ok
    eventually(lambda: "Sent in chunks" in server.get(path).text)


@pytest.mark.parametrize(
    "origin", ["https://other.example", PUBLIC.replace("https", "http"), f"{PUBLIC}:8443", f"{PUBLIC}.other.example"]
)
def test_any_other_site_is_refused_and_logged_once_with_the_cure(server, tunnel, origin):
    room = server.create()
    assert post(tunnel, "/api/rooms", origin, json=TABLE).json()["error"]["code"] == "bad_origin"
    with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
        WebsocketMember(tunnel, room, origin=origin)
    server.wait_for_log(f"room={server.create()['code']}")
    (line,) = [line for line in server.log().splitlines() if f'bad_origin origin="{origin}"' in line]
    assert "--public-url" in line


@pytest.mark.parametrize(("size", "status"), [(16_384, 201), (16_385, 413), (30_000, 413)])
def test_a_body_in_chunks_has_the_same_limit(server, tunnel, size, status):
    body = json.dumps(TABLE).ljust(size)
    assert (
        post(tunnel, "/api/rooms", data=body).status_code == server.post("/api/rooms", data=body).status_code == status
    )


@pytest.mark.parametrize("body", [b"zz\r\n{}\r\n0\r\n\r\n", b"0" * 90_000], ids=["bad size", "endless size"])
def test_broken_chunks_are_refused_and_end_the_connection(server, body):
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as client, client.makefile("rb") as reply:
        client.sendall(CHUNKED + body + b"GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n")
        said = reply.read()
    assert said.startswith(b"HTTP/1.1 400") and b"200 OK" not in said


def test_polls_wait_as_usual_while_an_upgrade_is_silent(server):
    path = polling_member(server)
    silent = websocket.create_connection(f"ws://127.0.0.1:{server.port}{path.replace('polling', 'websocket')}")
    with ThreadPoolExecutor() as threads:
        poll = threads.submit(server.get, path)
        with pytest.raises(TimeoutError):
            poll.result(0.7)
        server.post(path, data='421["command", {"type": "ping"}]')
        assert poll.result().text.startswith("431")
    silent.shutdown()


def test_an_upgrade_goes_through_even_if_a_new_poll_has_begun(server):
    path = polling_member(server)
    upgrade = websocket.create_connection(f"ws://127.0.0.1:{server.port}{path.replace('polling', 'websocket')}")
    upgrade.send("2probe")
    assert (upgrade.recv(), server.get(path).text, server.get(path).text) == ("3probe", "6", "6")
    upgrade.send("5")
    upgrade.send('421["command", {"type": "ping"}]')
    eventually(lambda: upgrade.recv().startswith("431"))


def test_polling_lives_on_however_an_upgrade_fails(tmp_path):
    with Server(tmp_path, command=[sys.executable, "-c", IMPATIENT_SERVER]) as server:
        paths, upgrades = [], []
        for frames, hangs_up in [([], False), ([], True), (["2probe"], False), (["2probe"], True), (["x"], False)]:
            paths.append(path := polling_member(server))
            url = f"ws://127.0.0.1:{server.port}{path.replace('polling', 'websocket')}"
            upgrades.append(upgrade := websocket.create_connection(url))
            for frame in frames:
                upgrade.send(frame)
            if hangs_up:
                upgrade.shutdown()
        # Once this later websocket has been dropped for its silence, the earlier ones would have been.
        silent = WebsocketMember(server, server.create())
        eventually(lambda: silent.next() in ("", "1"))
        for path in paths:
            assert server.post(path, data='421["command", {"type": "ping"}]').ok
            eventually(lambda path=path: '431[{"ok":true' in server.get(path).text)


def test_a_server_that_is_short_of_files_says_that_it_is_full_and_recovers(tmp_path):
    def few_files():
        resource.setrlimit(resource.RLIMIT_NOFILE, (96, 96))

    with Server(tmp_path, preexec_fn=few_files) as server:
        room = server.create()
        crowd = [WebsocketMember(server, room).socket for _ in range(72)]
        assert server.get(POLL).json()["error"]["code"] == "server_full"
        (tmp_path / "mine.py").write_text(
            "from holecard.poker import *\nclass Mine(PokerAgent):\n    def decide(self, view): return STAY\n"
        )
        said = holecard("agent", tmp_path / "mine.py", "--join", f"{server.url}/r/{room['code']}#invitation=x").stderr
        assert "all the people it can take" in said
        crowd += [socket.create_connection(("127.0.0.1", server.port)) for _ in range(40)]
        for end in crowd:
            end.close()
        eventually(lambda: server.get(POLL).ok)
