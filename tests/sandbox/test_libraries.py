"""Agents that need more than the standard library, or a newer one."""

import sys

import pytest

from holecard.agent_files.discovery import find_agents
from holecard.sandbox import limits
from holecard.sandbox.runner import isolation
from support.agent_files import agent, play, use_isolation, write

# What importing PyTorch does: it maps 785 MB of data, fills little of that, and takes its time.
LIKE_PYTORCH = "import mmap, time\nKEPT = mmap.mmap(-1, 785 << 20, flags=mmap.MAP_PRIVATE)\ntime.sleep(1.2)\n"


def test_an_installed_library_gets_memory_and_time_that_an_agents_own_code_does_not(tmp_path, monkeypatch):
    use_isolation(monkeypatch, "bubblewrap")
    library = write(tmp_path / "site-packages/large.py", LIKE_PYTORCH).parent
    monkeypatch.setattr(isolation, "_libraries", lambda real=isolation._libraries: [*real(), str(library)])
    monkeypatch.setattr(limits, "LOAD_SECONDS", 1)
    user, copier = agent(tmp_path / "a/user.py", top="import large"), agent(tmp_path / "b/copier.py", top=LIKE_PYTORCH)
    _, agent_logs, _ = play(user, copier, strict=False)
    assert not agent_logs["user"].faults
    assert "may use 512 MB" in agent_logs["copier"].retired


NEWER_SYNTAX = ['print(f"{" ".join("ab")}")', "type Cards = list", "def first[T](cards: list[T]): pass", "t'{1}'"]
NEWER_PYTHON = ["from itertools import batched", "import math; math.sumprod", "def later(one: Later): pass"]
BOTH_VERSIONS = "the workshop's Python 3.14, and this computer has Python 3.11."


@pytest.mark.skipif(sys.version_info >= (3, 12), reason="needs Python 3.11")
def test_code_for_the_workshops_newer_python_is_told_both_versions(tmp_path, monkeypatch):
    use_isolation(monkeypatch, "bubblewrap")
    for number, line in enumerate([*NEWER_SYNTAX, "if True print(1)"]):
        agent(tmp_path / f"syntax/a{number}.py", top=line)
    reasons = [one.reason for one in find_agents(tmp_path / "syntax").rejected]
    assert [BOTH_VERSIONS in reason for reason in reasons] == [True] * 4 + [False]
    files = [agent(tmp_path / f"a{n}.py", top=line) for n, line in enumerate([*NEWER_PYTHON, "misspelt"])]
    agent_logs = play(*files, games=1, strict=False)[1]
    assert [BOTH_VERSIONS in log.retired for log in agent_logs.values()] == [True] * 3 + [False]
