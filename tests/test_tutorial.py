import os
import re
import shlex
import subprocess
import sys

from holecard.poker import situation
from support.machine import ROOT, holecard

PAGE = (ROOT / "docs/authors/tutorial.md").read_text("utf-8")


def test_the_tutorial_runs_as_written_and_its_claims_hold(tmp_path):
    env = {**os.environ, "XDG_STATE_HOME": str(tmp_path / "state")}
    claims = []
    for language, code, after in re.findall(r"^```(sh|python)\n(.*?)^```\n(.*?)(?=^```|\Z)", PAGE, re.M | re.S):
        if language == "python":
            (tmp_path / code.split()[1]).write_text(code, "utf-8")
            continue
        for program, *words in map(shlex.split, code.splitlines()):
            if program == "python":
                done = subprocess.run([sys.executable, *words], cwd=tmp_path, capture_output=True, text=True)
            else:
                done = holecard(*words, cwd=tmp_path, env=env)
            assert done.returncode == 0, done.stdout + done.stderr
            assert not re.search(r"Faults:|Note:|errors are in", done.stdout + done.stderr)
        for name, claim in re.findall(r"\*\*(\w+) (is better|comes first)\*\*", after):
            pattern = rf"{name} is better" if claim == "is better" else rf"^[~ ]*1 +{name} "
            assert re.search(pattern, done.stdout, re.M), done.stdout
            claims.append(name)
    assert claims == ["mine", "searcher", "Champion"]


def test_the_equities_that_it_quotes():
    assert f"{situation('AS AH').equity():.2f} for two aces, and {situation('7S 2H').equity():.2f} for a seven" in PAGE
