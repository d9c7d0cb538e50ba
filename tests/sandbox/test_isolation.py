import json
import os
import re
import signal
import socket
import subprocess
import sys
from types import SimpleNamespace

import psutil
import pytest

from holecard.agent_files.discovery import find_agents
from holecard.errors import HolecardError
from holecard.poker import STAY
from holecard.poker.agent import ProxyAgent
from holecard.poker.tournament.seating import seat_agents
from holecard.poker.variants import PRESETS
from holecard.sandbox.child.messages import Packer
from holecard.sandbox.lineup import seated
from holecard.sandbox.runner import forked_pipes, isolation
from support.agent_files import agent, alive, by_name, league, play, until, use_isolation, without_sandboxes, write
from support.machine import HOLECARD, holecard
from support.poker import play_game

LEVELS = ["bubblewrap", "wasm", "limits", "process"]


def attempts(**actions):
    """An agent's body that prints which of these it could do."""
    tries = "".join(f"try: {code}; print('could', {name!r})\nexcept OSError: pass\n" for name, code in actions.items())
    return tries + "return STAY"


def managed(agent_log):
    assert not agent_log.faults, agent_log.text()
    return {line.split()[-1] for line in agent_log.prints().splitlines()}


def test_without_a_sandbox_an_agent_reaches_the_network_and_others_files(tmp_path, monkeypatch):
    """So what test_containment.py tries can succeed."""
    use_isolation(monkeypatch, "limits")
    classmate = agent(tmp_path / "class/bo.py")
    with socket.create_server(("127.0.0.1", 0)) as listener:
        actions = {
            "connect": f"socket.create_connection({listener.getsockname()}).close()",
            "classmate": f"open({str(classmate)!r})",
            "write": f"open({str(tmp_path / 'left')!r}, 'w')",
        }
        spy = agent(tmp_path / "class/spy.py", attempts(**actions), top="import socket")
        assert managed(play(spy, classmate, games=1)[1]["spy"]) == set(actions)


def test_a_hidden_folder_stays_hidden_inside_one_that_is_shown(tmp_path, monkeypatch):
    use_isolation(monkeypatch, "bubblewrap")
    library = tmp_path / "site-packages"
    monkeypatch.setattr(isolation, "_libraries", lambda real=isolation._libraries: [*real(), str(library)])
    files = {"module": library / "module.py", "data": library / "data/db", "bo": library / "class/bo/secret.txt"}
    actions = {name: f"open({str(write(path, 'x'))!r})" for name, path in files.items()}
    actions |= {"copy": "open('out/hands')"}
    agent(library / "class/spy/agent.py", attempts(**actions))
    hidden = [library / "data", library / "class", write(library / "class/spy/out/hands", "x").parent]
    _, agent_logs, _ = play(*find_agents(library / "class").entries, games=1, hidden=hidden)
    assert managed(agent_logs["spy"]) == {"module"}


def test_a_file_cannot_import_one_that_it_plays_against(tmp_path):
    with pytest.raises(HolecardError, match=r"No module named 'bo'.*folder of their own"):
        play(agent(tmp_path / "spy.py", top="import bo"), agent(tmp_path / "bo.py"))


def test_the_seed_is_in_no_command_line_or_environment_that_an_agent_sees(tmp_path, monkeypatch):
    use_isolation(monkeypatch, "bubblewrap")
    monkeypatch.setenv("MY_SEED", "918273645")
    look = """
        for pid in filter(str.isdigit, os.listdir('/proc')):
            print('process', open(f'/proc/{pid}/cmdline').read().replace(chr(0), ' '))
        print(sys.argv, os.environ, sys._getframe(2).f_locals['line'])
        os._exit(0)
    """
    agent(tmp_path / "class/spy.py", look), agent(tmp_path / "class/bo.py")
    league(tmp_path / "class", "--seed", 918273645, "--games", 4, "--out", tmp_path / "out")
    log = (tmp_path / "out/logs/spy.log").read_text()
    assert "fork_server" in log and "PYTHONHASHSEED" in log and "one-chip" in log
    assert "918273645" not in log


class Tap(ProxyAgent):
    """Keeps every line that its process would be sent."""

    def __init__(self):
        self.lines, self.packer = [], Packer(self)

    def decide(self, view):
        self.lines.append(self.packer.view(view, {}))
        return STAY

    def remember(self, hand):
        self.lines.append(self.packer.hand(hand))


def test_what_a_process_is_sent_does_not_depend_on_cards_that_its_seat_may_not_know():
    def sent(folded, shown):
        tap = Tap()
        players = seat_agents(["AlwaysStay", tap, "AlwaysFold"])
        deck = f"AS AD {folded} {shown} 2C 7D 9H JS 3D"
        play_game(players, [9, 9, 9], button=0, variant=PRESETS["one-chip"], seed=1, number=1, deck=deck)
        return tap.lines

    *views, hand = sent("KS KD", "QS QD")
    assert sent("4H 5H", "QS QD") == [*views, hand]
    *same_views, other_hand = sent("KS KD", "8S 8D")
    assert same_views == views and other_hand != hand


@pytest.mark.parametrize("game", ["one-chip", "no-limit"])
def test_an_agent_sees_the_same_in_its_own_process_as_in_ours(tmp_path, game):
    tell = "print(crc32(repr([getattr(seen, n) for n in dir(seen) if n[0] != '_' and n not in SKIP]).encode()))"
    top = "from zlib import crc32\nSKIP = 'check equity count index draws'.split()"
    mine = agent(tmp_path / "mine.py", f"seen = view; {tell}; return STAY", f"seen = hand; {tell}", top)
    here, there = (play(mine, "Bully", "Random", games=15, game=game, trusted=it)[1]["mine"] for it in (True, False))
    assert here.prints() == there.prints()
    assert len(set(here.prints().splitlines())) > 30 and not here.faults


@pytest.mark.parametrize("level", ["bubblewrap", "limits"])
def test_what_an_agent_started_ends_with_it(tmp_path, monkeypatch, level):
    use_isolation(monkeypatch, level)
    mine = agent(tmp_path / "mine.py", top="if not os.fork():\n    os.setsid(); time.sleep(200); os._exit(0)")
    before = psutil.Process().children()
    with seated([mine]):
        new = set(psutil.Process().children()) - set(before)
        started = new | {below for one in new for below in one.children(recursive=True)}
    assert len(started) >= 3
    assert not alive(started)


@pytest.mark.parametrize(
    "greed",
    [
        "for _ in range(300): os.fork() or time.sleep(60)",
        "import mmap; kept = mmap.mmap(-1, 1200 << 20)\nfor at in range(0, len(kept), 4096): kept[at] = 1",
    ],
    ids=["processes", "shared memory"],
)
def test_a_sandbox_is_emptied_when_it_passes_a_limit_that_the_system_does_not_hold(tmp_path, monkeypatch, greed):
    use_isolation(monkeypatch, "bubblewrap")
    monkeypatch.setenv("HOLECARD_THINK_MS", "6000")
    _, agent_logs, _ = play(agent(tmp_path / "greedy.py", f"{greed}\ntime.sleep(60)"), games=1)
    assert re.search("256 processes|1024 MB of memory", agent_logs["greedy"].first_fault)


def test_an_agent_in_a_sandbox_can_still_use_threads_and_run_programs(tmp_path, monkeypatch):
    use_isolation(monkeypatch, "bubblewrap")
    body = "ThreadPoolExecutor().submit(os.system, 'echo shell').result(); subprocess.run(['echo', 'program'])"
    top = "import subprocess; from concurrent.futures import ThreadPoolExecutor"
    _, agent_logs, _ = play(agent(tmp_path / "mine.py", f"{body}\nreturn FOLD", top=top), games=1)
    assert managed(agent_logs["mine"]) == {"shell", "program"}


@pytest.mark.parametrize(("platform", "loaded_before_the_fork"), [("linux", True), ("darwin", False)])
def test_on_macos_no_process_is_forked_after_numpy_has_loaded(tmp_path, monkeypatch, platform, loaded_before_the_fork):
    use_isolation(monkeypatch, "limits")
    monkeypatch.setattr(forked_pipes, "sys", SimpleNamespace(platform=platform))
    mine = agent(tmp_path / "mine.py", top="import numpy")
    before = set(psutil.Process().children())
    with seated([mine]):
        (fork_server,) = set(psutil.Process().children()) - before
        assert any("numpy" in part.path for part in fork_server.memory_maps()) == loaded_before_the_fork


def is_in_its_loop(process):
    try:
        return process.memory_info().rss > 580_000_000 if process.name() == "deno" else process.num_threads() > 12
    except psutil.NoSuchProcess:
        return False


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("signal_number", [signal.SIGINT, signal.SIGKILL])
def test_nothing_is_left_after_ctrl_c_or_a_killed_parent(tmp_path, monkeypatch, level, signal_number):
    use_isolation(monkeypatch, level)
    # The threads show from outside that the agent has reached its loop.
    hang = "for _ in range(12): _thread.start_new_thread(time.sleep, (1000,))\nwhile True: time.sleep(0.01)"
    if level == "wasm":
        # There the memory shows it, and the loop is one that Python itself could not leave.
        hang = "kept = b'x' * 400_000_000\n10**10**9"
    for name in ("ann", "bo"):
        agent(tmp_path / "class" / f"{name}.py", hang, top="import _thread")
    (tmp_path / "tmp").mkdir()
    with subprocess.Popen(
        [*HOLECARD, "league", tmp_path / "class", "--jobs", "1"],
        env={**os.environ, "TMPDIR": str(tmp_path / "tmp"), "HOLECARD_THINK_MS": "20000"},
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as command:
        parent = psutil.Process(command.pid)
        until(lambda: any(is_in_its_loop(child) for child in parent.children(recursive=True)))
        family = parent.children(recursive=True)
        (os.killpg if signal_number == signal.SIGINT else os.kill)(command.pid, signal_number)
        assert command.stderr.read() == b""
    assert command.returncode == (130 if signal_number == signal.SIGINT else -signal_number)
    until(lambda: not alive(family), seconds=20)
    assert not list((tmp_path / "tmp").iterdir())


WITHOUT_UNIX = """
import os, select, signal, socket, sys
sys.modules["resource"] = sys.modules["fcntl"] = None
del os.fork, os.killpg, os.sched_getaffinity, os.sched_setaffinity, select.poll, signal.SIGUSR1, socket.send_fds
"""


def test_a_league_runs_where_python_has_nothing_of_unix(tmp_path):
    write(tmp_path / "site/sitecustomize.py", WITHOUT_UNIX)
    agent(tmp_path / "class/ann.py"), agent(tmp_path / "class/bo.py", "os._exit(1)"), agent(tmp_path / "class/cy.py")
    env = {**os.environ, "PYTHONPATH": str(tmp_path / "site"), "PATH": str(tmp_path / "no programs")}
    report = league(tmp_path / "class", "--games", 4, env={**env, "HOLECARD_ISOLATION": "process"})
    assert report["isolation"] == "process"
    assert [(one["retired"], one["games"]) for one in by_name(report).values()] == [(False, 4)] * 2
    assert "exited with status 1" in report["rejected"][0]["reason"]


def test_where_no_sandbox_works_a_command_stops_and_says_how_to_go_on(tmp_path):
    write(tmp_path / "bin/bwrap", "#!/bin/sh\necho 'no user namespaces' >&2; exit 1").chmod(0o755)
    mine = agent(tmp_path / "class/ann.py", top=f"open({str(tmp_path / 'ran')!r}, 'w')")
    env = {**without_sandboxes(tmp_path), "PATH": str(tmp_path / "bin")}
    for command in (["league", mine.parent], ["check", mine]):
        stopped = holecard(*command, env=env)
        assert (stopped.returncode, stopped.stdout) == (2, "")
        assert all(words in stopped.stderr for words in ("no user namespaces", "Deno", "HOLECARD_ISOLATION=process"))
    insisted = holecard("check", mine, env={**env, "HOLECARD_ISOLATION": "bubblewrap"})
    assert insisted.returncode == 2 and "no user namespaces" in insisted.stderr
    assert not (tmp_path / "ran").exists()
    assert "Isolation: limits" in holecard("check", mine, env={**env, "HOLECARD_ISOLATION": "limits"}).stdout


def test_an_agents_process_loads_nothing_of_the_server_or_the_console():
    code = "import holecard.sandbox.child.fork_server.server, json, sys; print(json.dumps(list(sys.modules)))"
    loaded = json.loads(subprocess.check_output([sys.executable, "-c", code]))
    assert not {"flask", "eventlet", "jinja2", "rich", "typer", "chardet", "numpy"} & set(loaded)
