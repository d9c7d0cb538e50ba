"""The files in deploy/, as someone with one machine and a certificate uses them."""

import asyncio
import os
import re
import subprocess
import sys
import threading
from contextlib import contextmanager
from pathlib import Path

import asyncssh
import pytest
import requests
import socketio

from deploy.nginx import Nginx
from deploy.service import free_port
from holecard.cli.socket_client import thread_safe_tls
from support.certificates import self_signed
from support.classroom import CALLER
from support.client import PATIENCE, eventually
from support.databases import shared_folder
from support.machine import HOLECARD, ROOT, program
from support.server import Server
from support.tournament import hosted
from support.tournament_room import invite, reach


class TlsProxy:
    def __init__(self, server, port, certificate):
        self.server, self.url, self.certificate = server, f"https://127.0.0.1:{port}", str(certificate)

    def request(self, method, path, **options):
        return requests.request(method, self.url + path, verify=self.certificate, timeout=PATIENCE, **options)

    def create(self):
        return self.request("POST", "/api/rooms", json={"game": "blackjack"}, headers={"Origin": self.url}).json()

    def connect(self, room, transports, origin, **headers):
        session = requests.Session()
        session.verify, session.trust_env = self.certificate, False
        tls = thread_safe_tls()
        tls.load_verify_locations(self.certificate)
        websocket = {"suppress_origin": True, "sslopt": {"context": tls}}
        options = {"http_session": session, "websocket_extra_options": websocket}
        client, shown = socketio.Client(reconnection=False, handle_sigint=False, **options), threading.Event()
        client.on("state", lambda _: shown.set())
        auth, headers = {"name": "Ann", "token": room["token"]}, {"Origin": origin, **headers}
        client.connect(f"{self.url}?room={room['code']}", headers, auth, transports, wait_timeout=PATIENCE)
        assert shown.wait(PATIENCE)
        return client


@pytest.fixture(scope="module")
def proxy():
    program("nginx", get="apt-get install nginx")
    with shared_folder() as folder, Server(folder, "--trust-proxy") as server:
        certificate, key = self_signed(folder)
        nginx = Nginx(folder, free_port(), [server.port], (certificate, key))
        try:
            nginx.start()
            yield TlsProxy(server, nginx.port, certificate)
        finally:
            nginx.stop()
        access = (folder / "nginx" / "access.log").read_text()
        assert "/api/rooms 201" in access and "sid=" not in access


@pytest.mark.parametrize("transports", [["websocket"], ["polling"], ["polling", "websocket"]], ids="-".join)
def test_a_page_plays_over_tls(proxy, transports):
    client = proxy.connect(proxy.create(), transports, proxy.url)
    assert client.transport() == transports[-1]
    for command in ("sit", "deal", "close"):
        assert client.call("command", {"type": command}, timeout=PATIENCE)["ok"]


@pytest.mark.parametrize("transport", ["websocket", "polling"])
def test_another_sites_page_cannot_connect(proxy, transport):
    with pytest.raises(socketio.exceptions.ConnectionError):
        proxy.connect(proxy.create(), [transport], "https://elsewhere.example")


def test_a_visitor_cannot_choose_their_own_address(proxy):
    room = proxy.create()
    client = proxy.connect(room, ["websocket"], proxy.url, **{"X-Forwarded-For": "192.0.2.1"})
    client.call("command", {"type": "close"}, timeout=PATIENCE)
    (joined,) = eventually(lambda: [x for x in proxy.server.log().splitlines() if f"joined room={room['code']}" in x])
    assert "127.0.0.1" in joined and "192.0.2.1" not in joined


def test_the_agent_command_plays_over_tls_without_losing_its_connection(proxy, tmp_path):
    room, host = hosted(proxy.server, agents=2, chips=10_000, games=100, lineup=["AlwaysStay"], remote=["Ann"])
    url = invite(proxy.server, room, host, 1).replace(proxy.server.url, proxy.url)
    (tmp_path / "mine.py").write_bytes(CALLER)
    command = *HOLECARD, "agent", tmp_path / "mine.py", "--join", url
    assert subprocess.run(command, capture_output=True).returncode == 2, "it trusted an unknown certificate"
    trusting = {**os.environ, "SSL_CERT_FILE": proxy.certificate, "REQUESTS_CA_BUNDLE": proxy.certificate}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=trusting) as agent:
        try:
            assert agent.stdout.readline().startswith("Seated as Ann")
            host.ok("finish")
            reach(host, phase="done")
            assert re.fullmatch(r"The tournament is over after 100 games\. .* and 0 faults\.\n", agent.stdout.read())
        finally:
            agent.kill()


def test_a_rooms_link_is_the_sites_own(proxy):
    host = {"Host": "cards.example"}
    room = proxy.request("POST", "/api/rooms", json={"game": "blackjack"}, headers=host).json()
    assert room["url"] == f"https://cards.example/r/{room['code']}"


class ForwardsPorts(asyncssh.SSHServer):
    def begin_auth(self, _username):
        return False

    def server_requested(self, host, _port):
        return host == "127.0.0.1"


@contextmanager
def ssh_tunnel(folder, far_port, near_port):
    """OpenSSH's own client, with the command of docs/hosts/hosting.md, to an SSH server on loopback."""
    key, port, loop = asyncssh.generate_private_key("ssh-ed25519"), free_port(), asyncio.new_event_loop()

    async def listen():
        return await asyncssh.create_server(ForwardsPorts, "127.0.0.1", port, server_host_keys=[key])

    listener = loop.run_until_complete(listen())
    threading.Thread(target=loop.run_forever, daemon=True).start()
    (folder / "known_hosts").write_bytes(f"[127.0.0.1]:{port} ".encode() + key.export_public_key())
    isolated = f"-F none -p {port} -o UserKnownHostsFile={folder}/known_hosts -o PubkeyAuthentication=no"
    documented = (
        f"-N -o ExitOnForwardFailure=yes -o ServerAliveInterval=20 -R 127.0.0.1:{far_port}:127.0.0.1:{near_port}"
    )
    command = [program("ssh", get="apt-get install openssh-client"), *isolated.split(), *documented.split()]
    with subprocess.Popen([*command, "you@127.0.0.1"], stdin=subprocess.DEVNULL) as ssh:
        try:
            yield
        finally:
            ssh.terminate()
            loop.call_soon_threadsafe(listener.close)
            loop.call_soon_threadsafe(loop.stop)


@pytest.mark.parametrize("transport", ["websocket", "polling"])
def test_a_laptop_serves_through_an_ssh_tunnel_to_nginx(proxy, transport):
    port, far_port = free_port(), free_port()
    with (
        shared_folder() as folder,
        Server(folder, "--trust-proxy", "--public-url", f"https://127.0.0.1:{port}") as laptop,
    ):
        certificate = Path(proxy.certificate)
        nginx = Nginx(folder, port, [far_port], (certificate, certificate.with_name("key.pem")))
        public = TlsProxy(laptop, port, certificate)
        try:
            nginx.start()
            with ssh_tunnel(folder, far_port, laptop.port):
                eventually(lambda: public.request("GET", "/healthz").ok)
                assert laptop.create()["url"].startswith(public.url)
                client = public.connect(public.create(), [transport], public.url)
                for command in ("sit", "deal", "close"):
                    assert client.call("command", {"type": command}, timeout=PATIENCE)["ok"]
        finally:
            nginx.stop()


def test_systemd_accepts_the_service(tmp_path):
    analyze = program("systemd-analyze", get="apt-get install systemd")
    unit = (ROOT / "deploy" / "holecard.service").read_text()
    assert "\nOOMPolicy=continue\n" in unit
    (tmp_path / "holecard.service").write_text(unit.replace("/opt/holecard/bin", str(Path(sys.executable).parent)))
    checked = subprocess.run([analyze, "verify", tmp_path / "holecard.service"], capture_output=True, text=True)
    assert (checked.returncode, [line for line in checked.stderr.splitlines() if "holecard" in line]) == (0, [])
