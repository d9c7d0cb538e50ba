import os
import signal

import psutil
import pytest

from holecard.cli.serve import announce
from holecard.web.address import Address
from support.classroom import bearer
from support.machine import holecard
from support.server import FOR_METRICS, Server


def refusal(*arguments):
    done = holecard(*arguments)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1), done.stderr
    return done.stderr


def test_it_listens_on_loopback_and_says_how_to_let_others_in(server):
    listening = [c.laddr.ip for c in psutil.Process(server.pid).net_connections() if c.status == "LISTEN"]
    assert listening == ["127.0.0.1"]
    assert "--host 0.0.0.0" in server.log()
    assert "deprecated" not in server.log()


def test_open_to_the_network_it_prints_the_lan_address_and_a_qr_code(monkeypatch, capsys):
    monkeypatch.setattr("holecard.web.address.lan_address", lambda: "192.168.1.5")
    announce(Address("0.0.0.0", 8000), "")
    printed = capsys.readouterr().out
    assert "http://192.168.1.5:8000" in printed
    assert printed.count("█") > 100


@pytest.mark.parametrize("terminal", [True, False])
def test_only_a_terminal_is_shown_the_teachers_link(monkeypatch, capsys, terminal):
    monkeypatch.setattr("sys.stdout.isatty", lambda: terminal)
    announce(Address("127.0.0.1", 8000), "http://127.0.0.1:8000/#key=secret")
    assert ("#key=secret" in capsys.readouterr().out) == terminal


def test_metrics_need_their_token_and_without_one_there_are_none(server, tmp_path):
    assert [server.get("/metrics", headers=bearer(token)).status_code for token in (None, "guess")] == [401, 403]
    assert "holecard_connections" in server.metrics()
    with Server(tmp_path, env={**os.environ, "HOLECARD_METRICS_TOKEN": ""}) as without:
        assert without.get("/metrics", headers=FOR_METRICS).status_code == 404


def test_a_port_in_use_is_a_clear_error(server, tmp_path):
    assert f"Port {server.port} is already in use" in refusal("serve", "--port", server.port, "--data", tmp_path)


def test_a_second_server_on_the_same_data_is_refused(server):
    assert str(server.data) in refusal("serve", "--port", 0, "--data", server.data)


@pytest.mark.parametrize(
    ("flag", "value"),
    [("--port", "x"), ("--port", "70000"), ("--public-url", "cards.example"), ("--agents", "nowhere")],
)
def test_a_bad_flag_is_named(flag, value, tmp_path):
    assert flag in refusal("serve", "--data", tmp_path, flag, value)


def test_an_unknown_command_is_one_line():
    assert "roulette" in refusal("roulette")


def test_flags_are_also_read_from_the_environment(tmp_path):
    with Server(tmp_path, env={**os.environ, "HOLECARD_PUBLIC_URL": "https://cards.example/"}) as server:
        room = server.create()
        assert room["url"] == f"https://cards.example/r/{room['code']}"
        assert "viewBox" in server.get(f"/r/{room['code']}/qr.svg").text


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
def test_a_signal_stops_it_cleanly_and_clients_find_their_way_back(tmp_path, number):
    with Server(tmp_path) as server:
        ann = server.join(server.create(), "Ann", reconnect=True)
        seq = ann.ok("sit")["seq"]
        server.process.send_signal(number)
        assert server.process.wait(60) == 0
        server.start()
        assert ann.wait(lambda state: state["seq"] > seq)["table"]["seats"][0]["connected"]
