"""What is particular to the WebAssembly sandbox. test_containment.py has what it shares with bubblewrap."""

import os
import time
from contextlib import closing
from types import SimpleNamespace

import numpy
import psutil
import pytest

from holecard.league.pools import local
from holecard.poker import PokerMaster
from holecard.sandbox import limits
from holecard.sandbox.lineup import seated
from holecard.sandbox.runner.isolation import Isolation
from holecard.sandbox.runner.launcher import RunOptions
from holecard.sandbox.wasm import images, process, runtime
from support.agent_files import agent, league, play, use_isolation, without_bubblewrap, write


@pytest.fixture(autouse=True)
def wasm(monkeypatch):
    use_isolation(monkeypatch, "wasm")


def test_a_league_ends_as_it_does_under_bubblewrap(tmp_path, monkeypatch):
    agent(tmp_path / "odds.py", "return STAY if view.equity() > 0.3 + self.random.random() / 5 else FOLD")
    weights = "import numpy as np\nWEIGHT = np.load('weights.npy').sum() + np.random.rand() / 9"
    agent(tmp_path / "net/net.py", "return STAY if np.random.rand() < WEIGHT else FOLD", top=weights)
    numpy.save(tmp_path / "net/weights.npy", [0.5, 0.25])
    flags = (tmp_path, "--games", 72, "--deals", 12, "--seats", 3, "--seed", 3, "--jobs", 1, "--agent", "Rock")
    report = league(*flags, env=without_bubblewrap())
    use_isolation(monkeypatch, "bubblewrap")
    assert report == {**league(*flags), "isolation": "wasm"}
    assert [one["faults"] for one in report["standings"]] == [0, 0, 0]


def test_what_is_not_there_gets_one_message_with_the_ways_on(tmp_path):
    lacks = """
        if view.number == 1: import torch
        if view.number == 2: import threading; threading.Thread(target=print).start()
        if view.number == 3: import subprocess; subprocess.run(['echo'])
        if view.number == 4: import socket; socket.socket()
        if view.number == 5: import _pyodide_core
        import ctypes; ctypes.memset(0, 0, 0)
    """
    notes = play(agent(tmp_path / "mine.py", lacks), games=6)[1]["mine"].notes
    assert all("Linux" in note.message and "--trusted" in note.message for note in notes[:4]), notes
    assert "only NumPy" in notes[0].message and "no threads" in notes[1].message
    assert [note.message for note in notes[4:]] == ["It called for something outside its sandbox."]


def test_deno_is_a_second_wall_around_javascript(tmp_path):
    secret = write(tmp_path / "secret.txt", "x")
    script = f"""
        const tries = {{
          read: () => Deno.readFileSync({str(secret)!r}), write: () => Deno.writeTextFileSync({str(secret)!r}, "y"),
          network: () => Deno.listen({{ hostname: "127.0.0.1", port: 0 }}), environment: () => Deno.env.get("DENO_DIR"),
          process: () => new Deno.Command("/bin/true").outputSync(), eval: () => eval("1"),
          storage: () => localStorage.setItem("cards", "AS"), nothing: () => {{}},
        }};
        for (const [name, action] of Object.entries(tries)) try {{ action(); console.log(name); }} catch {{}}
    """
    with runtime.start_deno(str(write(tmp_path / "tries.js", script))) as deno:
        assert deno.communicate()[0].split() == [b"nothing"]


def test_a_process_goes_on_from_pass_to_pass_unless_its_memory_grew_after_it_saw_cards(tmp_path):
    # The size of a memory cannot be put back, so it could stand for a card.
    mine = agent(tmp_path / "mine.py", "view.equity(); bytes(100_000_000 * (view.number == 3)); return STAY")
    before = set(psutil.Process().children())
    with seated([mine, "AlwaysStay"]) as lineup:
        seen = []
        for games in (2, 3, 1):
            seen.append(set(psutil.Process().children()) - before)
            list(PokerMaster(2, 100, games, agents=lineup.agents, seed=1).play())
            lineup.agents[0].unload()
            lineup.agents[0].load()
    assert seen[0] == seen[1] != seen[2]


def test_the_bank_and_the_agents_clock_run_slower_alike_and_a_hang_is_told_its_line(tmp_path, monkeypatch):
    monkeypatch.setenv("HOLECARD_THINK_MS", "1")
    monkeypatch.setattr(limits, "BANK_SECONDS", 0.4)
    decide = """
        start = time.time()
        while time.time() < start + (0.15 if view.number == 1 else 9): pass
        return FOLD
    """
    with seated([agent(tmp_path / "mine.py", decide), "AlwaysStay"]) as lineup:
        games = PokerMaster(2, 100, 2, agents=lineup.agents, seed=1).play()
        assert not next(games).faults
        assert next(games).faults[0].message == "It ran out of time (mine.py line 7)."


def test_sleep_is_charged_in_full_though_its_process_loses_the_processor(tmp_path):
    mine = agent(tmp_path / "mine.py", "print('Tired'); time.sleep(0.1); return FOLD")
    before = set(psutil.Process().children())
    with seated([mine, "AlwaysStay"]) as lineup:
        sleeper, (deno,) = lineup.agents[0], set(psutil.Process().children()) - before

        def hold_up(_):
            time.sleep(0.02)
            deno.suspend()
            time.sleep(0.1 * limits.WASM_SLOWNESS)
            deno.resume()

        sleeper.agent_log.keep = hold_up
        sleeper.unload()
        list(PokerMaster(2, 100, 1, agents=lineup.agents, seed=1).play())
        assert sleeper.turns == 1 and sleeper.seconds > 0.05


def test_it_plays_through_threads_as_it_does_on_windows(tmp_path, monkeypatch):
    mine = agent(tmp_path / "mine.py", "print(view.cards); return STAY")
    polled = play(mine)
    monkeypatch.setattr(process, "select", SimpleNamespace())
    assert play(mine) == polled


def test_an_image_that_is_damaged_or_stale_or_cannot_be_kept_is_made_again(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))

    def found_by_the_next_command():
        monkeypatch.setattr(images, "_images", {})
        return images.find("plain")

    assert found_by_the_next_command() is None
    images.keep("plain", b"memory")
    assert found_by_the_next_command() == b"memory"
    [file] = (tmp_path / "holecard/wasm").iterdir()
    for damaged in (b"", file.read_bytes()[:-1]):
        file.write_bytes(damaged)
        assert found_by_the_next_command() is None
    for version in "abcdefgh":
        images.keep("plain", b"memory")
        monkeypatch.setattr(images, "_version", lambda version=version: version)
        assert found_by_the_next_command() is None
    assert len(list(file.parent.iterdir())) == 6
    monkeypatch.setenv("XDG_CACHE_HOME", str(write(tmp_path / "a file", "")))
    images.keep("plain", b"memory")
    assert images.find("plain") == b"memory"


@pytest.mark.parametrize(("free_gigabytes", "seats", "jobs"), [(1, 6, 1), (5, 6, 2), (5, 10, 1), (64, 6, 8)])
def test_the_number_of_jobs_follows_the_free_memory(monkeypatch, free_gigabytes, seats, jobs):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: set(range(8)))
    monkeypatch.setattr(psutil, "virtual_memory", lambda: SimpleNamespace(available=free_gigabytes << 30))
    with closing(local.LocalPool(RunOptions(Isolation.WASM), seats=seats)) as pool:
        assert pool.size() == jobs
