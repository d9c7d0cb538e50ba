import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from holecard.cli.main import run
from support.agent_files import agent, play, write
from support.machine import holecard


@pytest.mark.parametrize("name", ["mine.py", "2 fast", "view.py", "none.py", "new/Zoë-bot.py"])
def test_the_starter_plays_under_any_name(tmp_path, name):
    assert run(["new-agent", str(tmp_path / name)]) == 0
    [file] = tmp_path.rglob("*.py")
    for game in ("one-chip", "no-limit"):
        standings, _, records = play(file, games=30, game=game, trusted=True)
        moves = {action.move for record in records for action in record.actions if action.seat == 0}
        assert moves >= ({"stay", "fold", "raise"} if game == "no-limit" else {"stay", "fold"})
        assert not standings[file.stem].faults


def test_new_agent_overwrites_nothing(tmp_path, capsys):
    mine = write(tmp_path / "mine.py", "a night's work")
    assert run(["new-agent", str(mine)]) == 2
    assert "there already" in capsys.readouterr().err and mine.read_text() == "a night's work"


def test_check_passes_a_good_agent_and_shows_its_prints(tmp_path):
    done = holecard("check", agent(tmp_path / "mine.py", "print('hello'); return STAY"))
    assert (done.returncode, done.stderr) == (0, "")
    assert "ok    mine.py" in done.stdout and "[game 1, mine.py line 6] hello" in done.stdout


def test_check_says_what_is_wrong_with_each_agent_in_a_folder(tmp_path):
    agent(tmp_path / "good.py")
    agent(tmp_path / "river.py", "if view.round == 'river': view.board[5]\nreturn STAY")
    agent(tmp_path / "forgetful/agent.py", remember="hand.nett")
    agent(tmp_path / "needy.py", top="import no_such_module")
    write(tmp_path / "typo.py", "\ndef (")
    write(tmp_path / "README.md", "Hand in by Friday.")
    done = holecard("check", tmp_path)
    assert done.returncode == 1
    for words in (
        "ok    good.py",
        "river] IndexError: tuple index out of range (river.py, line 6)",
        "[after game 1] AttributeError",
        "No module named 'no_such_module'",
        "FAIL  typo.py: SyntaxError on line 2",
        "skip  README.md",
        "1 ready, 4 to fix",
    ):
        assert words in done.stdout


def test_check_notes_an_agent_whose_games_no_seed_would_repeat(tmp_path):
    for name, top in (("own", "chance = random.Random()"), ("seeded", "chance = random")):
        agent(tmp_path / f"{name}.py", "return STAY if chance.random() < 0.8 else FOLD", top=top)
    done = holecard("check", tmp_path)
    of_own, of_seeded = done.stdout.split("seeded.py")
    assert done.returncode == 0
    assert "no seed will repeat" in of_own and "no seed" not in of_seeded


def test_a_stray_file_fails_a_check_only_when_there_is_nothing_else(tmp_path):
    notes = write(tmp_path / "notes.md", "x")
    assert run(["check", str(notes)]) == 1
    agent(tmp_path / "good.py")
    assert run(["check", str(tmp_path)]) == 0


def test_check_fails_an_agent_that_would_run_out_of_time_in_a_long_run(tmp_path):
    slow = agent(tmp_path / "slow.py", "time.sleep(0.005); return FOLD")
    done = holecard("check", slow, env={**os.environ, "HOLECARD_THINK_MS": "1"})
    assert done.returncode == 1 and "too slow" in done.stdout


PICKLES = """
import pickle
class Model: ...
if __name__ == "__main__":
    pickle.dump(Model(), open("pickled.model", "wb"))
MODEL = pickle.load(open("pickled.model", "rb"))
"""


def test_agents_as_people_first_write_them_play_or_are_told_what_to_write(tmp_path):
    shutil.copytree(Path(__file__).with_name("inputs"), tmp_path, dirs_exist_ok=True)
    subprocess.run([sys.executable, agent(tmp_path / "pickled.py", top=PICKLES)], cwd=tmp_path, check=True)
    agent(tmp_path / "pool.py", top="import multiprocessing\nmultiprocessing.Pool(1).close()")
    agent(tmp_path / "diary.py", "open('notes.txt', 'a').write('x'); return STAY")
    write(tmp_path / "typo.py", "def ("), write(tmp_path / "README.md", "Hello")
    done = holecard("check", tmp_path, "--game", "no-limit", "--json")
    found = {result["agent"]: result for result in json.loads(done.stdout)["agents"]}
    assert done.returncode == 1 and "README" not in found
    assert [note.split(":")[0] for note in found["never_true"]["notes"]] == [
        f"never_true.py line {line}" for line in range(7, 13)
    ]
    for name in ("whole_float", "pickled"):
        assert (found[name]["ok"], found[name]["reason"], found[name]["notes"]) == (True, None, [])
    assert "Write: self.random.choice([STAY, FOLD]) (numpy_choice.py, line 8)" in found["numpy_choice"]["reason"]
    assert "Write a plain loop" in found["pool"]["notes"][0] and "thrown away" in found["diary"]["notes"][0]
    assert (found["typo"]["ok"], found["typo"]["file"]) == (False, "typo.py")
    main = sys.modules["__main__"]
    assert not play(tmp_path / "pickled.py", trusted=True)[1]["pickled"].faults and sys.modules["__main__"] is main
