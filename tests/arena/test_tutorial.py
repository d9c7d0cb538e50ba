import os
import re
import shlex

from holecard.poker.agents import BUILT_IN
from support.machine import ROOT, holecard


def test_the_tutorial_runs_as_written_and_ends_with_an_agent_that_beats_most_built_ins(tmp_path):
    blocks = re.findall(r"^```(sh|python)\n(.*?)^```", (ROOT / "docs/tutorial.md").read_text("utf-8"), re.M | re.S)
    env = {**os.environ, "XDG_STATE_HOME": str(tmp_path / "state")}
    for language, code in blocks:
        if language == "python":
            (tmp_path / "mine.py").write_text(code, "utf-8")
            continue
        for program, *words in map(shlex.split, code.splitlines()):
            done = holecard(*words, cwd=tmp_path, env=env)
            assert (program, done.returncode) == ("holecard", 0), done.stdout + done.stderr
            assert "errors are in" not in done.stderr
    ranking = re.findall(r"^[~ ]*\d+  (\w+) .*?([+-][\d.]+) ", done.stdout, re.M)
    per_100 = {name: float(chips) for name, chips in ranking}
    assert set(per_100) == {"mine", *BUILT_IN} and "Faults:" not in done.stdout
    assert sum(per_100["mine"] > per_100[name] for name in BUILT_IN) > len(BUILT_IN) / 2
    assert per_100["mine"] > 0
