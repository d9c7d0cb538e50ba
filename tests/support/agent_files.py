"""Agent files for tests, and ways to watch their processes."""

import json
import os
import textwrap
import time
from concurrent.futures import Future

import psutil
import pytest

from holecard.errors import HolecardError
from holecard.poker import PokerMaster
from holecard.sandbox.lineup import seated
from holecard.sandbox.runner.isolation import Isolation, choose_isolation
from support.machine import holecard

IMPORTS = "import os, random, sys, time\nfrom holecard.poker import FOLD, STAY, PokerAgent, raise_to\n"


def source(decide="return STAY", remember=None, top=""):
    """Without `top`, the first line of `decide` is line 6."""
    text = f"{IMPORTS}{top}\nclass Agent(PokerAgent):\n    def decide(self, view):\n{_body(decide)}"
    return text + (f"    def remember(self, hand):\n{_body(remember)}" if remember else "")


def _body(code):
    return textwrap.indent(textwrap.dedent(code).strip("\n"), " " * 8) + "\n"


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def agent(path, *parts, **named):
    return write(path, source(*parts, **named))


def use_isolation(monkeypatch, level):
    """Returns what to pass as `trusted`."""
    if level == Isolation.TRUSTED:
        return True
    monkeypatch.setenv("HOLECARD_ISOLATION", level)
    try:
        choose_isolation()
    except HolecardError as error:
        pytest.skip(error.message)
    return False


def without_bubblewrap():
    """The environment of a command on a laptop."""
    return {name: value for name, value in os.environ.items() if name != "HOLECARD_ISOLATION"} | {"PATH": ""}


def without_sandboxes(folder):
    write(folder / "no-deno/deno.py", "raise ImportError")
    return without_bubblewrap() | {"PYTHONPATH": str(folder / "no-deno")}


def play(*wanted, games=5, game="one-chip", seed=7, **seating):
    """A tournament of these and AlwaysStay: the standings by name, the logs by name, and the games."""
    with seated([*wanted, "AlwaysStay"], **seating) as lineup:
        master = PokerMaster(len(lineup.agents), 1000, games, agents=lineup.agents, seed=seed, game=game)
        records = list(master.play())
    standings = {standing.agent: standing for standing in master.report().standings}
    return standings, {agent_log.name: agent_log for agent_log in lineup.agent_logs}, records


def league(folder, *flags, **options):
    run = holecard("league", folder, "--json", *flags, **options)
    assert run.returncode == 0, run.stderr
    return json.loads(run.stdout)


def by_name(report):
    return {standing["agent"]: standing for standing in report["standings"]}


def until(condition, seconds=90):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.05)
    return result


def alive(processes):
    def runs(process):
        try:
            return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    return [process for process in processes if runs(process)]


class Here:
    """A pool that plays each block at once, but lets a league start `size` of them ahead."""

    def __init__(self, play_block, size=1):
        self.play_block, self.size = play_block, lambda: size

    def submit(self, block):
        future = Future()
        future.set_result(self.play_block(block))
        return future
