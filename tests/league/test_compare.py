import json
import subprocess
import sys
from contextlib import closing

import pytest

from holecard.agent_files.discovery import agent_files_for
from holecard.league.compare_run import run_comparison
from holecard.league.pools.pool import InlinePool
from holecard.league.settings import LeagueSettings
from holecard.sandbox.runner.launcher import RunOptions
from support.agent_files import agent
from support.machine import holecard

OPPONENTS = ["Rock", "Random", "AlwaysStay"]
QUITS = "return FOLD if view.round == 'river' else STAY"


def compare(old, new, opponents=OPPONENTS, **settings):
    old, new = (one if isinstance(one, str) else agent_files_for(one) for one in (old, new))
    with closing(InlinePool(RunOptions.here(trusted=True))) as pool:
        return run_comparison(
            old, new, LeagueSettings(**{"games": 96, "seed": 1, **settings}), pool, opponents=opponents
        )


def test_the_command_says_that_a_change_helped_in_json_and_in_words(tmp_path):
    old, new = agent(tmp_path / "old.py", QUITS), agent(tmp_path / "new.py", "print('noise'); return FOLD")
    flags = ["--games", 24, "--seed", 2, "--agent", "AlwaysStay"]
    result = json.loads(holecard("compare", old, new, *flags, "--json").stdout)
    assert (result["old"]["per_100"], result["new"]["per_100"], result["verdict"]) == (-300, 0, "better")
    assert 0 < result["interval"][0] <= result["difference"] <= result["interval"][1]
    assert result["difference"] == pytest.approx(result["new"]["skill"] - result["old"]["skill"], abs=0.001)
    words = holecard("compare", old, new, *flags, "--trusted").stdout
    assert words.splitlines()[-1] == result["summary"] and result["summary"].startswith("new is better than old: +")


def test_the_other_way_round_gives_the_opposite():
    there, back = compare("Random", "Rock"), compare("Rock", "Random")
    assert (there.difference, there.interval) == (-back.difference, (-back.interval[1], -back.interval[0]))


@pytest.mark.parametrize("game", ["one-chip", "no-limit"])
def test_two_copies_of_an_agent_that_uses_chance_differ_by_exactly_nothing(tmp_path, game):
    old, new = (agent(tmp_path / folder / "bot.py", "return self.random.choice([STAY, STAY, FOLD])") for folder in "ab")
    result = compare(old, new, (), game=game, games=24)
    assert (result.difference, result.interval, len(result.opponents)) == (0, (0, 0), 10)
    assert "no difference: bot (new) and bot (old)" in str(result)


@pytest.mark.slow
def test_equal_agents_that_play_differently_are_seldom_told_apart(tmp_path):
    old, new = (
        agent(tmp_path / f"{suits}.py", f"return STAY if view.cards[0].suit in {suits!r} else FOLD")
        for suits in ("CD", "HS")
    )
    results = [compare(old, new, ["AlwaysStay"], games=48, seed=seed) for seed in range(20)]
    assert sum(result.verdict == "unclear" for result in results) >= 17
    assert "cannot be told apart" in next(result for result in results if result.verdict == "unclear").summary()


def test_faults_are_shown_and_an_agent_that_cannot_play_is_refused(tmp_path):
    assert "first fault: AssertionError" in str(
        compare("Rock", agent(tmp_path / "shaky.py", "assert view.number > 1\nreturn STAY"))
    )
    run = holecard("compare", "Rock", agent(tmp_path / "boom.py", "1 / 0"), "--trusted")
    assert (run.returncode, run.stdout, run.stderr.count("\n")) == (2, "", 1)
    assert "boom.py" in run.stderr and "ZeroDivisionError" in run.stderr


def test_the_statistics_and_the_deals_load_nothing_that_starts_a_process():
    code = "import holecard.league.compare, holecard.league.deals, sys; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"subprocess", "holecard.sandbox.runner", "rich", "numpy"} & set(loaded)
