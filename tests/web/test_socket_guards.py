"""What the libraries would do wrong without socket_guards.py and loop/websocket.py, seen from a bare websocket."""

import json
import re
import socket
import sys
import time

import pytest
import websocket

from support.client import eventually
from support.server import Server
from support.websocket_member import WebsocketMember


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), "--no-rate-limits") as running:
        yield running


def metric(server, name):
    return float(re.search(rf"^{name} (\S+)$", server.metrics(), re.MULTILINE)[1])


def talk(host, messages):
    """Make this many states. They grow to 26 KB as the chat fills: 280 KB for the first 20."""
    for _ in range(messages):
        ack = host.send("chat", text="🂡" * 300)
    return ack["seq"]


def test_the_answer_to_a_connection_comes_before_welcome_and_state(server):
    greeting = WebsocketMember(server, server.create()).greeting
    assert [packet[:11] for packet in greeting] == ['40{"sid":"' + greeting[0][10], '42["welcome', '42["state",']


def test_a_refused_client_is_sent_nothing_of_the_room(server):
    room = server.create(password="open")
    stranger = WebsocketMember(server, room, join=False)
    stranger.socket.send("40")
    assert json.loads(stranger.next()[2:])["data"]["code"] == "password_required"
    server.join(room, "Ann", password="open").ok("sit")
    # It is in no room, so the sweep hangs up on it.
    assert stranger.next() in ("", "1")


def test_compression_is_declined(server):
    offer = ["Sec-WebSocket-Extensions: permessage-deflate; client_max_window_bits"]
    assert "sec-websocket-extensions" not in WebsocketMember(server, server.create(), header=offer).socket.getheaders()


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ('["disconnect"]', "unknown_event"),
        ('["connect", {}, {}]', "unknown_event"),
        ("[]", "unknown_event"),
        ('{"a": 1}', "unknown_event"),
        ('["command"]', "bad_command"),
        ('["command", "sit"]', "bad_command"),
        ('["command", {"type": ["sit"]}]', "bad_command"),
        ('["command", {"type": "sit", "seat": NaN}]', "bad_json"),
        ('["command", {"type": "sit", "seat": 1e999}]', "bad_json"),
        ('["command", {"type": "chat", "text": "\\ud83d"}]', "bad_json"),
        ('["command", {"type": "sit", "x": ' + "[" * 7000 + "]" * 7000 + "}]", "too_deep"),
    ],
    ids=lambda value: value[:40],
)
def test_a_malformed_message_gets_its_error_and_the_client_plays_on(server, text, code):
    client = WebsocketMember(server, server.create())
    assert client.call(text)["error"]["code"] == code
    assert client.call('["command", {"type": "sit"}]')["ok"]


def test_binary_parts_are_refused(server):
    client = server.join(server.create(), "Ann")
    assert client.refused("chat", text=b"bytes") == "bad_command"


def test_messages_are_read_however_they_are_cut_up(server):
    client = WebsocketMember(server, server.create())
    frames = b"".join(
        websocket.ABNF.create_frame(text, opcode, final).format()
        for text, opcode, final in [
            ('421["command", {"type": "ping"}]', 1, 1),
            ('422["command", {"type": "chat", "text": "é"}]', 1, 1),
            ('423["command", {"type": ', 1, 0),
            ("", 9, 1),
            (b'"sit"}]', 0, 1),
        ]
    )
    for start in range(0, len(frames), 7):
        client.socket.sock.sendall(frames[start : start + 7])
        time.sleep(0.002)
    assert [client.ack()["ok"] for _ in range(3)] == [True] * 3


@pytest.mark.parametrize("fragments", [1, 20])
def test_a_large_message_ends_the_connection_even_in_fragments(server, fragments):
    client = WebsocketMember(server, server.create())
    part = b"x" * (20_000 // fragments)
    client.socket.sock.sendall(
        b"".join(websocket.ABNF.create_frame(part, int(n == 0), 0).format() for n in range(fragments))
    )
    frame = client.socket.recv_frame()
    assert (frame.opcode, int.from_bytes(frame.data[:2])) == (8, 1009)


@pytest.mark.parametrize("parts", [[b"42\xff"], [b"42\xe2\x82", b"x"], [b"4" * 200 + b"\xed\xa0\x80"]])
def test_text_that_is_not_utf_8_ends_the_connection_with_1007(server, parts):
    client = WebsocketMember(server, server.create())
    for number, part in enumerate(parts, 1):
        client.socket.send_frame(websocket.ABNF.create_frame(part, int(number == 1), int(number == len(parts))))
    frame = client.socket.recv_frame()
    assert (frame.opcode, int.from_bytes(frame.data[:2])) == (8, 1007)


def test_a_large_polling_message_is_refused(server):
    sid = json.loads(server.get("/socket.io/?EIO=4&transport=polling").text[1:])["sid"]
    assert server.post(f"/socket.io/?EIO=4&transport=polling&sid={sid}", data="4" * 20_000).status_code == 413


def test_a_slow_reader_gets_every_state_whole_and_in_order(server):
    room = server.create()
    host = server.join(room, "Ann")
    slow = WebsocketMember(server, room, sockopt=[(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)])
    seqs = [json.loads(slow.greeting[2][2:])[1]["seq"]]
    # More than the kernel holds, and less than that and the backlog together.
    last = talk(host, 26)
    while seqs[-1] < last:
        seqs.append(json.loads(slow.next()[2:])[1]["seq"])
    assert seqs == list(range(seqs[0], last + 1))


def test_a_polling_client_gets_a_long_queue_in_order_and_in_helpings(server):
    room = server.create()
    host = server.join(room, "Ann")
    path = f"/socket.io/?EIO=4&transport=polling&room={room['code']}"
    path += "&sid=" + json.loads(server.get(path).text[1:])["sid"]
    server.post(path, data="40")
    last, seqs = talk(host, 40), [0]
    while seqs[-1] < last:
        packets = server.get(path).text.split("\x1e")
        assert len(packets) <= 16
        seqs += [json.loads(packet[2:])[1]["seq"] for packet in packets if packet.startswith('42["state"')]
    assert seqs[1:] == list(range(last - 40, last + 1))


def test_clients_that_stop_reading_are_dropped_and_the_room_goes_on(server):
    room = server.create()
    host = server.join(room, "Ann")
    deaf = WebsocketMember(server, room, sockopt=[(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)])
    path = f"/socket.io/?EIO=4&transport=polling&room={room['code']}"
    server.post(f"{path}&sid={json.loads(server.get(path).text[1:])['sid']}", data="40")
    host.wait(lambda state: state["spectators"] == 3)
    before = metric(server, "holecard_dropped_clients_total")
    talk(host, 510)
    host.wait(lambda state: state["spectators"] == 1)
    assert metric(server, "holecard_dropped_clients_total") == before + 2
    deaf.socket.shutdown()


@pytest.mark.parametrize(
    "packet", ["", "x", "b!", "9", "4" + "[" * 7000, "4x", "47", b"\x00\x01"], ids=lambda p: repr(p)[:9]
)
def test_what_is_no_packet_harms_nobody_and_leaves_no_connection_behind(server, packet):
    room = server.create()
    host, rude = server.join(room, "Ann"), WebsocketMember(server, room)
    host.wait(lambda state: state["spectators"] == 2)
    rude.socket.send(packet, opcode=2 if isinstance(packet, bytes) else 1)
    rude.socket.shutdown()
    host.wait(lambda state: state["spectators"] == 1, timeout=30)
    assert "Traceback" not in server.log()


def test_commands_sent_while_a_slow_one_is_answered_are_taken_in_order(server):
    room = server.create()
    client = WebsocketMember(server, room, join=False)
    client.socket.send("40" + json.dumps({"name": "Ann", "token": room["token"]}))
    # Hashing a password lets the loop run on.
    commands = [{"type": "options", "options": {"password": "open"}}, {"type": "sit"}, {"type": "ping"}]
    for command in commands:
        client.socket.send("421" + json.dumps(["command", command]))
        time.sleep(0.005)
    first, second, third = (client.ack()["seq"] for _ in commands)
    assert first + 1 == second == third


def test_a_client_that_gives_up_on_an_upgrade_goes_on_polling(server):
    path = f"/socket.io/?EIO=4&room={server.create()['code']}"
    path += "&sid=" + json.loads(server.get(f"{path}&transport=polling").text[1:])["sid"]
    websocket.create_connection(f"ws://127.0.0.1:{server.port}{path}&transport=websocket").shutdown()
    server.post(f"{path}&transport=polling", data="40")
    eventually(lambda: '42["state"' in server.get(f"{path}&transport=polling").text)


def test_pings_keep_those_who_answer_and_drop_those_who_do_not(tmp_path):
    quick = "import holecard.web.app as app; app._PING_SECONDS, app._PONG_SECONDS = 0.1, 3"
    command = [sys.executable, "-c", f"{quick}; import runpy; runpy.run_module('holecard', run_name='__main__')"]
    with Server(tmp_path, command=command) as server:
        room = server.create()
        answering, _silent = WebsocketMember(server, room), WebsocketMember(server, room)
        path = f"/socket.io/?EIO=4&transport=polling&room={room['code']}"
        path += "&sid=" + json.loads(server.get(path).text[1:])["sid"]
        server.post(path, data="40")
        spectators, pings = [], 0
        # Forty pings outlast the time for which Engine.IO would wait with nothing in a session's queue.
        while pings < 40 or spectators[-1] == 3:
            while (packet := answering.socket.recv()) != "2":
                spectators.append(json.loads(packet[2:])[1]["spectators"])
            answering.socket.send("3")
            while "2" not in server.get(path).text.split("\x1e"):
                pass
            server.post(path, data="3")
            pings += 1
            assert pings < 600
        assert spectators[-2:] == [3, 2]
        assert answering.call('["command",{"type":"ping"}]')["ok"]
