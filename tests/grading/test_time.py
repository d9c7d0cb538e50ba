from contextlib import closing
from dataclasses import replace

import pytest

from holecard.agent_files.discovery import find_agents
from holecard.checking.check import check_agents
from holecard.errors import HolecardError
from holecard.league.pools.pool import InlinePool
from holecard.poker.variants import read_variant
from holecard.sandbox import limits
from holecard.sandbox.runner.forked_pipes import ForkedPipes
from holecard.sandbox.runner.launcher import RunOptions
from holecard.sandbox.runner.pipes import Usage
from holecard.sandbox.wasm.pipes import WasmPipes
from support.agent_files import agent, use_isolation, write
from support.grading import grade, small_assignment

HARD_TO_EXPLOIT = {"name": "Hard to exploit", "points": 1, "exploitability": 0.9}
STATED = """
from holecard.poker import STAY, MixedAgent
class Mine(MixedAgent):
    def chances(self, view):
        return {STAY: 1}
"""


def check(folder):
    with closing(InlinePool(replace(RunOptions.here(), patient=True))) as pool:
        return next(check_agents(find_agents(folder), pool, read_variant("kuhn")))


def starve(monkeypatch):
    """From now on the system says of every agent that it is waiting for a processor, and has had none."""
    for pipes in (ForkedPipes, WasmPipes):
        monkeypatch.setattr(pipes, "usage", lambda _: Usage(0, 0, ready=True))


@pytest.mark.parametrize("level", ["bubblewrap", "wasm"])
def test_a_check_fails_an_agent_for_its_own_time_only(tmp_path, monkeypatch, level):
    use_isolation(monkeypatch, level)
    monkeypatch.setenv("HOLECARD_THINK_MS", "1")
    monkeypatch.setattr("holecard.checking.check.CHECK_GAMES", 10)
    agent(tmp_path / "mine.py", "sum(range(500_000)); return FOLD")
    assert "too slow" in check(tmp_path).reason
    starve(monkeypatch)
    assert check(tmp_path).ok


def test_an_agent_that_gets_no_processor_gets_no_verdict(tmp_path, monkeypatch):
    starve(monkeypatch)
    monkeypatch.setattr(limits, "LOAD_SECONDS", 0.1)
    monkeypatch.setattr(limits, "PATIENT_SECONDS", 0.1)
    mine = agent(tmp_path / "mine.py", top="time.sleep(1000)")
    with pytest.raises(HolecardError, match=r"too busy to run mine\.py"):
        check(tmp_path)
    with pytest.raises(HolecardError, match=r"too busy to run mine\.py"):
        grade(small_assignment(HARD_TO_EXPLOIT, game="kuhn"), mine, trusted=False)


def test_the_questions_of_an_exploitability_goal_end_when_the_agents_time_is_up(tmp_path, monkeypatch):
    assignment = small_assignment(HARD_TO_EXPLOIT, game="kuhn")
    quick = agent(tmp_path / "quick.py")
    assert grade(assignment, quick, trusted=False) == grade(assignment, quick)
    monkeypatch.setattr(limits, "SCORING_SECONDS", 0.05)
    slow = agent(tmp_path / "slow.py", "time.sleep(0.01); return STAY")
    [stopped], [stated] = grade(assignment, slow, write(tmp_path / "stated.py", STATED), trusted=False)
    assert "too slow to be scored" in stopped.reason and "MixedAgent" in stopped.reason
    assert not stopped.met and not stopped.lasting and stated.met
