"""`holecard serve --share`, with a stand-in for cloudflared."""

import json
import os
import subprocess

import psutil
import pytest
import requests

from support import stand_in_cloudflared as cloudflared
from support.client import PATIENCE, Client, eventually
from support.machine import HOLECARD, holecard
from support.server import Server


def shared(folder, **environment):
    return Server(folder, "--share", env=cloudflared.install(folder) | environment)


def last_run(folder):
    return json.loads((folder / "run.json").read_text())


def test_friends_play_through_the_tunnel_and_only_the_hosts_link_makes_rooms(tmp_path):
    with shared(tmp_path, TUNNEL_NAME="own", HOLECARD_METRICS_TOKEN="secret") as server:
        run = last_run(tmp_path)
        assert run["arguments"] == ["tunnel", "--config", os.devnull, "--no-autoupdate", "--url", server.url]
        assert not {"TUNNEL_NAME", "HOLECARD_METRICS_TOKEN"} & set(run["environment"])
        address, key = holecard("rooms", "key", "--data", server.data).stdout.strip().split("/#key=")
        assert address == server.url and f"join at {cloudflared.URL}\n" in server.log() and key not in server.log()

        def create(url, key):
            headers = key and {"Authorization": f"Bearer {key}"}
            return requests.post(f"{url}/api/rooms", json={"game": "holdem"}, headers=headers, timeout=PATIENCE)

        for url in (run["proxy"], server.url):
            assert [create(url, wrong).status_code for wrong in (None, "guess")] == [401, 403]
        room = create(run["proxy"], key).json()
        assert room["url"] == f"{cloudflared.URL}/r/{room['code']}"
        friend = Client(run["proxy"], room["code"], "Bo")
        friend.ok("sit")
        friend.close()
        server.wait_for_log(f'name=Bo address="{cloudflared.VISITOR}"')
    assert server.process.returncode == 0 and not psutil.pid_exists(run["pid"])


def test_the_tunnel_ends_when_the_server_is_killed(tmp_path):
    with shared(tmp_path) as server:
        server.kill()
        eventually(lambda: not psutil.pid_exists(last_run(tmp_path)["pid"]))


def test_the_server_says_so_and_stops_when_the_tunnel_ends(tmp_path):
    with shared(tmp_path) as server:
        psutil.Process(last_run(tmp_path)["pid"]).kill()
        assert server.process.wait(PATIENCE) == 2 and "cloudflared has stopped" in server.log()


@pytest.mark.parametrize(
    ("installed", "flags", "cause"),
    [(False, [], "To get it"), (True, [], "no such host"), (True, ["--public-url", "https://a.example"], "not both")],
)
def test_a_tunnel_that_cannot_start_is_one_clear_line(tmp_path, installed, flags, cause):
    environment = cloudflared.install(tmp_path, fails=True) if installed else {**os.environ, "PATH": str(tmp_path)}
    command = [*HOLECARD, "serve", "--share", "--port", "0", "--data", tmp_path / "data", *flags]
    done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=PATIENCE, check=False)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1) and cause in done.stderr
    assert "open at" not in done.stdout
