"""An agent that is slow to load plays from forks of one loaded process, and gains nothing by it."""

from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from holecard.agent_files.discovery import agent_files_for
from holecard.league.block import Block, SeatedEntry
from holecard.league.block_run import play_block
from holecard.poker.variants import PRESETS
from holecard.sandbox.runner import isolation
from holecard.sandbox.runner.launcher import Launcher, RunOptions
from support.agent_files import agent, use_isolation
from support.league import play_league

SLOW = "print('LOADED'); time.sleep(0.3)\n"


def prints(tmp_path, top, decide, blocks=1, after_block=lambda: None, slow=SLOW):
    """The last word of each line that the agent printed, in blocks of three passes of one game."""
    entry = agent_files_for(agent(tmp_path / "mine.py", f"{decide}\nreturn FOLD", top=slow + top))
    table = (SeatedEntry("mine", entry), SeatedEntry("a", "AlwaysStay"), SeatedEntry("b", "AlwaysStay"))
    logs = []
    with closing(Launcher(RunOptions.here())) as launcher:
        for _ in range(blocks):
            logs.append(play_block(Block(PRESETS["one-chip"], "seed", table, 1, 3), launcher).agent_logs["mine"])
            after_block()
    assert not any(log.faults for log in logs), logs[0].text()
    return [line.split()[-1] for log in logs for line in log.prints().splitlines()]


@pytest.mark.parametrize("level", ["bubblewrap", "wasm", "limits"])
def test_it_is_loaded_once_and_every_pass_starts_from_that_moment(tmp_path, monkeypatch, level):
    use_isolation(monkeypatch, level)
    assert prints(tmp_path, "SEEN = []", "SEEN.append(1); print(len(SEEN))", blocks=2) == ["LOADED", *"111111"]


@pytest.mark.parametrize(
    ("more", "times"),
    [("", 1), ("for _ in {'a', 'b'}: pass", 3), (f"TEXT = {'x' * 80_000!r}", 3)],
    ids=["", "set", "long"],
)
def test_a_quick_one_is_compiled_once_for_a_block_where_that_changes_nothing(tmp_path, more, times):
    words = prints(tmp_path, f"{more}\nassert (1, 'WARNED')", "print(random.__name__)", slow="")
    assert (words.count("'WARNED')"), words.count("random")) == (times, 3)


def test_packages_installed_under_tmp_are_not_watched_as_its_own_files_are(tmp_path, monkeypatch):
    use_isolation(monkeypatch, "bubblewrap")
    with TemporaryDirectory(dir="/tmp") as library:
        monkeypatch.setattr(isolation, "_libraries", lambda real=isolation._libraries: [*real(), library])
        words = prints(tmp_path, "", "pass", blocks=2, after_block=Path(library, "installed_later.py").touch)
    assert words == ["LOADED"]


def test_it_stays_loaded_while_others_play_and_plays_as_it_would_without_the_wait(tmp_path):
    def play(top):
        agent(tmp_path / "slow.py", "return random.choice([STAY, STAY, FOLD])", top=top)
        return play_league(tmp_path, trusted=False, games=8, seats=2)

    for name in ("ann", "bo", "cy"):
        agent(tmp_path / f"{name}.py")
    slow, quick = play(SLOW), play("")
    assert slow.agent_logs[-1].prints().count("LOADED") == 1
    assert [(one.agent, one.skill) for one in slow.ranking.standings] == [
        (one.agent, one.skill) for one in quick.ranking.standings
    ]


# Each makes something while it loads, writes to it in one pass, and prints what the pass found there.
WAYS_TO_KEEP_A_NOTE = {
    "shared memory": ("import mmap; NOTE = mmap.mmap(-1, 8)", "print(NOTE[0]); NOTE[0] = 1"),
    "an open file": ("NOTE = os.open(__file__, os.O_RDONLY)", "print(os.lseek(NOTE, 1, os.SEEK_CUR) - 1)"),
    "a written file": ("", "print(int(os.path.exists('note'))); open('note', 'w').close()"),
    "the template, woken": (
        "import signal; ME = os.getpid(); NOTE = []; signal.signal(signal.SIGUSR2, lambda *_: NOTE.append(1))",
        "print(len(NOTE)); os.kill(ME, signal.SIGUSR2)",
    ),
}


@pytest.mark.parametrize("way", WAYS_TO_KEEP_A_NOTE)
def test_it_carries_nothing_into_the_next_pass(tmp_path, monkeypatch, way):
    use_isolation(monkeypatch, "bubblewrap")
    assert [word for word in prints(tmp_path, *WAYS_TO_KEEP_A_NOTE[way]) if word != "LOADED"] == ["0"] * 3


def test_one_that_starts_a_thread_while_it_loads_still_has_the_thread(tmp_path):
    top = "import threading; threading.Thread(target=time.sleep, args=[99], daemon=True).start()"
    words = prints(tmp_path, top, "print(len(os.listdir('/proc/self/task')))")
    assert [word for word in words if word != "LOADED"] == ["2"] * 3


def test_it_cannot_write_to_the_memory_or_the_limits_of_its_template(tmp_path, monkeypatch):
    use_isolation(monkeypatch, "bubblewrap")
    decide = """
for attempt in (lambda: open(f'/proc/{ME}/mem', 'wb'), lambda: resource.prlimit(ME, resource.RLIMIT_CPU, (9, 9))):
    try: attempt(); print('could')
    except OSError: pass
print(ctypes.CDLL(None).process_vm_writev(ME, None, 0, None, 0, 0))"""
    assert prints(tmp_path, "import ctypes, resource; ME = os.getpid()", decide) == ["LOADED", *["-1"] * 3]
