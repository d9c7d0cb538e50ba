import json
import os
import socket
import subprocess
import sys
from contextlib import ExitStack

import psutil
import pytest

from holecard.cli.main import run
from holecard.league.pools import dask as dask_pool
from support.agent_files import agent, alive, league, until, write
from support.machine import HOLECARD

distributed = pytest.importorskip("distributed", reason="needs the extra: pip install '.[dask]'")
LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


@pytest.fixture
def start(tmp_path):
    with ExitStack() as stack:

        def start(*command, **options):
            env = {**os.environ, "DASK_TEMPORARY_DIRECTORY": str(tmp_path / "dask")}
            process = stack.enter_context(subprocess.Popen(command, stderr=subprocess.DEVNULL, env=env, **options))
            stack.callback(process.kill)
            return process

        yield start


def test_a_cluster_that_loses_a_worker_gives_the_same_ranking_as_this_machine(tmp_path, start):
    folder, found = tmp_path / "class", tmp_path / "scheduler.json"
    agent(folder / "ann/agent.py", "return STAY if random.random() < helper.SHARE else FOLD", top="import helper")
    write(folder / "ann/helper.py", "SHARE = float(open('data/share').read())"), write(folder / "ann/data/share", "0.8")
    # Its pauses make the league last until a worker has been killed.
    agent(folder / "bo.py", "time.sleep(0.005)\nreturn STAY if next(iter(set(view.cards))).rank > 5 else FOLD")
    agent(folder / "boom.py", "1 / 0"), agent(folder / "unloadable.py", top="import no_such_module")
    rules = write(tmp_path / "three.toml", 'hole_cards = 3\nbetting = "one-chip"')
    flags = ["--games", "240", "--seed", "5", "--game", rules]
    expected = league(folder, *flags, "--out", tmp_path / "local")

    dask = [sys.executable, "-m", "dask"]
    start(*dask, "scheduler", *LOOPBACK, "--port", "0", "--scheduler-file", found)
    address = json.loads(until(lambda: found.exists() and found.read_text().endswith("}") and found.read_text()))[
        "address"
    ]
    workers = {
        name: start(*dask, "worker", address, *LOOPBACK, "--no-nanny", "--nthreads", "1", "--name", name)
        for name in ("lost", "kept")
    }
    with distributed.Client(address, timeout=60) as watcher:
        watcher.wait_for_workers(2, timeout=120)
    out = tmp_path / "remote"
    command = start(*HOLECARD, "league", folder, *flags, "--scheduler", address, "--json", "--out", out, stdout=-1)

    until(lambda: any(draft.stat().st_size for draft in out.glob(".hands*")))
    # The workers can only be playing from what they were sent.
    folder.rename(tmp_path / "gone")
    agents = until(lambda: psutil.Process(workers["lost"].pid).children(recursive=True))
    workers["lost"].kill()
    assert command.poll() is None
    assert json.loads(command.stdout.read()) == expected
    assert (out / "hands.jsonl").read_bytes() == (tmp_path / "local/hands.jsonl").read_bytes()
    until(lambda: not alive(agents) and not psutil.Process(workers["kept"].pid).children())


def test_an_address_where_no_scheduler_answers_is_refused(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(dask_pool, "CONNECT_SECONDS", 0.3)
    agent(tmp_path / "ann.py")
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        assert run(["league", str(tmp_path), "--scheduler", f"tcp://127.0.0.1:{deaf.getsockname()[1]}"]) == 2
    assert "No Dask scheduler answers" in capsys.readouterr().err


@pytest.mark.parametrize("address", ["", "8786", "tcp://", "tcp://:x", "http://", "inproc://x", "a://b://c"])
def test_a_malformed_address_is_refused_before_dask_is_given_it(tmp_path, monkeypatch, capsys, address):
    monkeypatch.delattr(distributed, "Client")
    agent(tmp_path / "ann.py")
    assert run(["league", str(tmp_path), "--scheduler", address]) == 2
    assert "such as tcp://HOST:8786" in capsys.readouterr().err
