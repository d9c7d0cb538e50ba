"""What has left a real server leaves its memory too. `python -m benchmarks soak` measures the same in megabytes."""

import json
import signal
import sys

import pytest

from support.client import Refused, eventually
from support.server import Server
from support.websocket_member import WebsocketMember

# Counting also ages what is alive, as time would.
COUNTING_SERVER = """
import collections, gc, json, pathlib, runpy, signal
from holecard.web import socket_guards

def count(*_):
    if gc.isenabled():
        gc.collect()
    # The server freezes what survives a collection, and frozen objects are not listed.
    gc.unfreeze()
    counts = collections.Counter(type(each).__name__ for each in gc.get_objects())
    gc.freeze()
    pathlib.Path("partial").write_text(json.dumps(counts))
    pathlib.Path("partial").replace("counts.json")

socket_guards._HANDSHAKE_SECONDS = 3
signal.signal(signal.SIGUSR1, count)
{setup}
runpy.run_module("holecard", run_name="__main__")
"""


def counting_server(folder, setup=""):
    command = [sys.executable, "-c", COUNTING_SERVER.format(setup=setup)]
    return Server(folder, "--no-rate-limits", command=command, cwd=folder)


def in_memory(server, *classes):
    counts = server.data.parent / "counts.json"
    counts.unlink(missing_ok=True)
    server.process.send_signal(signal.SIGUSR1)
    eventually(counts.exists)
    return [json.loads(counts.read_text()).get(name, 0) for name in classes]


def test_a_connection_is_freed_without_the_cycle_collector_however_it_ends(tmp_path):
    parts = ("Client", "Session", "NonBlockingWebSocket", "_Protocol")
    with counting_server(tmp_path, "gc.disable()") as server:
        room = server.create()
        host = server.join(room, "Host", token=room["token"])
        server.join(room, "Polite").close()
        server.join(room, "Polling", transport="polling").close()
        host.ok("kick", member=server.join(room, "Rude").member)
        WebsocketMember(server, room).socket.shutdown()
        WebsocketMember(server, room).socket.send("not a packet")
        with pytest.raises(Refused):
            server.join("AAAAAA")
        eventually(lambda: in_memory(server, *parts) == [1, 1, 1, 1])


def test_closed_rooms_do_not_pile_up(tmp_path):
    with counting_server(tmp_path) as server:
        for _ in range(2):
            rooms = [server.create() for _ in range(100)]
            sockets = [WebsocketMember(server, room, auth={"token": room["token"]}).socket for room in rooms]
            assert in_memory(server, "Room")[0] >= 100
            for socket in sockets:
                socket.send('421["command", {"type": "close"}]')
                while not socket.recv().startswith('42["removed"'):
                    pass
                socket.shutdown()
        eventually(lambda: in_memory(server, "Room")[0] == 0)
