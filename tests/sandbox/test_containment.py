"""What both sandboxes promise, tried on files and a server that these tests make."""

import os
import socket
import textwrap
from contextlib import closing

import psutil
import pytest

from holecard.agent_files.discovery import agent_files_for
from holecard.league.block import Block, SeatedEntry
from holecard.league.block_run import play_block
from holecard.poker.variants import PRESETS
from holecard.sandbox import limits
from holecard.sandbox.runner.launcher import Launcher, RunOptions
from support.agent_files import agent, play, use_isolation, write
from support.league import play_league


@pytest.fixture(params=["bubblewrap", "wasm"], autouse=True)
def sandbox(request, monkeypatch):
    use_isolation(monkeypatch, request.param)
    monkeypatch.setenv("HOLECARD_THINK_MS", "3000")
    return request.param


def attempts(**actions):
    """An agent's body that prints the name of each of these that raised nothing."""
    tries = (f"try: {code}; print({name!r})\nexcept Exception: pass\n" for name, code in actions.items())
    return "".join(tries) + "return FOLD"


def last_words(agent_log):
    assert not agent_log.faults, agent_log.text()
    return [line.split()[-1] for line in agent_log.prints().splitlines()]


def test_an_agent_reaches_nothing_but_its_own_files(tmp_path, monkeypatch):
    monkeypatch.setenv("MY_SECRET", "swordfish")
    classmate, data = agent(tmp_path / "class/bo.py"), write(tmp_path / "data/holecard.db", "rooms")
    with socket.create_server(("127.0.0.1", 0)) as listener:
        tries = attempts(
            classmate=f"open({str(classmate)!r})",
            data=f"open({str(data)!r})",
            write=f"open({str(tmp_path / 'left')!r}, 'w')",
            library="open(sys.modules['holecard'].__file__, 'a').write('\\n')",
            connect=f"socket.create_connection({listener.getsockname()}).close()",
            environment="os.environ['MY_SECRET']",
            dealer=f"open('/proc/{os.getpid()}/cmdline')",
            shell=f"assert os.system('ls {classmate} 2>&-') == 0",
            javascript="import js",
            bridge="import pyodide_js",
            script="ctypes.CDLL(None).emscripten_run_script",
            own="open(__file__); open('notes.txt', 'w')",
        )
        spy = agent(tmp_path / "class/spy.py", tries, top="import ctypes, socket")
        _, agent_logs, _ = play(spy, classmate, games=1, hidden=[data.parent])
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()
    assert last_words(agent_logs["spy"]) == ["own"]
    assert not (tmp_path / "class/notes.txt").exists() and not (tmp_path / "left").exists()


# Each prints 0 unless an earlier pass has left its mark there.
MARKS = """
    print(len(SEEN)); SEEN.append(1)
    print(int(hasattr(random, 'mark'))); random.mark = 1
    print(int('MARK' in os.environ)); os.environ['MARK'] = '1'
    print(int(open(__file__).read().endswith('#'))); open(__file__, 'a').write('#')
    library = sys.modules['holecard'].__file__
    print(int(os.stat(library).st_mtime == 7))
    try: os.utime(library, (7, 7))
    except OSError: pass
    for place in ('mark', '/tmp/mark', '/mark', '/dev/shm/mark', os.path.dirname(library) + '/mark'):
        print(int(os.path.exists(place)))
        try: open(place, 'w').close()
        except OSError: pass
    try: os.fstat(77); print(1)
    except OSError: print(0); os.dup2(1, 77)
    print(int(os.getcwd() == '/dev')); os.chdir('/dev')
    return FOLD
"""


def passes(path):
    """What the agent printed in three passes of one game."""
    others = SeatedEntry("a", "AlwaysStay"), SeatedEntry("b", "AlwaysStay")
    block = Block(PRESETS["one-chip"], "seed", (SeatedEntry("mine", agent_files_for(path)), *others), 1, 3)
    with closing(Launcher(RunOptions.here())) as launcher:
        return last_words(play_block(block, launcher).agent_logs["mine"])


@pytest.mark.parametrize("loading", ["", "time.sleep(0.1)"], ids=["quick to load", "kept as a template"])
def test_an_agent_carries_nothing_into_the_next_pass(tmp_path, loading):
    assert passes(agent(tmp_path / "mine.py", MARKS, top=f"SEEN = []; {loading}")) == ["0"] * 12 * 3


def test_a_class_shares_a_few_sandboxes_and_no_agent_sees_the_last_ones_files(tmp_path):
    look = "import glob\nprint(*map(os.path.basename, glob.glob('/tmp/*/student*')))\nreturn STAY"
    for number in range(4):
        agent(tmp_path / f"student_{number}.py", look)
    before, counts = len(psutil.Process().children()), []
    result = play_league(
        tmp_path,
        trusted=False,
        games=4,
        deals=1,
        seats=2,
        progress=lambda *_: counts.append(len(psutil.Process().children())),
    )
    assert max(counts) - before == 2
    for log in result.agent_logs:
        assert {line.partition("] ")[2] for line in log.prints().splitlines()} == {f"{log.name}.py"}


def test_an_agent_that_meets_a_limit_is_told_which(tmp_path):
    greed = """
        if view.number == 1:
            for _ in range(3): open('again', 'wb').write(bytes(60_000_000))
            os.remove('again'); bytes(300_000_000)
            return FOLD
        if view.number == 2:
            for name in 'abc':
                kept = open(name, 'wb'); os.remove(name); kept.write(bytes(60_000_000)); vars(self)[name] = kept
        if view.number == 3: [open(__file__) for _ in range(300)]
        if view.number == 4: [bytes(100_000_000) for _ in range(7)]
        if view.number == 5:
            while True: print('x' * 50_000)
        for number in range(25_000): open(str(number), 'w').close()
        time.sleep(60)
    """
    _, agent_logs, _ = play(agent(tmp_path / "greedy.py", textwrap.dedent(greed)), games=6)
    told = {note.when.split(",")[0]: note.message for note in agent_logs["greedy"].notes}
    assert list(told) == [f"game {number}" for number in range(2, 7)]
    named = (f"{limits.FOLDER_MB} MB", "256 files open", "512 MB", "1 MB in one turn", "20,000 files")
    assert [(limit, message) for limit, message in zip(named, told.values(), strict=True) if limit not in message] == []
