"""A table of agents that call `view.equity()` is sent the answers, and nothing changes but the time."""

from contextlib import closing
from itertools import groupby
from operator import itemgetter

import pytest

from holecard.agent_files.discovery import agent_files_for
from holecard.league.block import Block, SeatedEntry
from holecard.league.block_run import play_block
from holecard.league.deals import Deals
from holecard.poker.agents.champion.heads_up import places_on
from holecard.poker.agents.champion.sampled_deals import sample_for
from holecard.poker.odds import many_hands
from holecard.poker.odds.luck import DealLuck
from holecard.poker.odds.shares import dealt_equity
from holecard.poker.variants import PRESETS
from holecard.sandbox.child.messages import Packer
from holecard.sandbox.runner.launcher import Launcher, RunOptions
from holecard.sandbox.runner.subprocess_agent import SubprocessAgent
from support.agent_files import agent, use_isolation

ASKS = """
from holecard.poker.odds.shares import dealt_equity
before = dealt_equity.cache_info()
plain = view.equity()
sent = view.board and before == dealt_equity.cache_info()
self.first = getattr(self, "first", view)
print(plain, view.equity(1), view.equity(samples=9), self.first.equity(), "sent" if sent else "own")
return self.random.choice([STAY, STAY, STAY, FOLD])
"""


def play(tmp_path, bodies, trusted=False, deals=3):
    entries = [agent_files_for(agent(tmp_path / f"agent{seat}.py", body)) for seat, body in enumerate(bodies)]
    block = Block(PRESETS["one-chip"], "seed", tuple(SeatedEntry(one.name, one) for one in entries), deals, len(bodies))
    with closing(Launcher(RunOptions.here(trusted))) as launcher:
        logs = play_block(block, launcher).agent_logs.values()
    assert not any(log.faults for log in logs)
    return [line.rsplit(maxsplit=1) for log in logs for line in log.prints().splitlines()]


def test_every_answer_is_the_one_that_the_agent_would_have_worked_out(tmp_path, monkeypatch):
    use_isolation(monkeypatch, "bubblewrap")
    sandboxed, trusted = (play(tmp_path, [ASKS] * 5, trusted) for trusted in (False, True))
    assert [answers for answers, _ in sandboxed] == [answers for answers, _ in trusted]
    assert {source for _, source in sandboxed} == {"sent", "own"}
    assert {source for _, source in trusted} == {"own"}


def test_nothing_is_worked_out_for_a_table_at_which_few_ask(tmp_path, monkeypatch):
    use_isolation(monkeypatch, "bubblewrap")
    assert {source for _, source in play(tmp_path, [ASKS, "return STAY"])} == {"own"}


def test_the_dealer_does_the_same_work_however_the_games_go_and_all_before_the_first(tmp_path, monkeypatch):
    use_isolation(monkeypatch, "bubblewrap")
    steps = []
    real_equities = many_hands.equities
    monkeypatch.setattr(many_hands, "equities", lambda *args: steps.append(args) or real_equities(*args))
    monkeypatch.setattr(Packer, "view", lambda *args, real=Packer.view: steps.append("view") or real(*args))

    def work(move):
        steps.clear()
        play(tmp_path, [f"view.equity(); return {move}"] * 2)
        assert not dealt_equity.cache_info().currsize
        before = steps[: steps.index("view")]
        assert set(steps[len(before) :]) == {"view"}
        return before

    assert work("STAY") == work("FOLD") != []


def test_while_an_agent_could_time_it_the_dealer_uses_no_cache_of_an_earlier_pass(tmp_path, monkeypatch):
    use_isolation(monkeypatch, "bubblewrap")
    steps, caches = [], (dealt_equity, places_on, sample_for)

    def note(owner, method):
        real = getattr(owner, method)
        held = lambda: sum(cache.cache_info().currsize for cache in caches)  # noqa: E731
        monkeypatch.setattr(owner, method, lambda *args: steps.append((method, held())) or real(*args))

    for owner, method in ((Deals, "play"), (SubprocessAgent, "unload"), (DealLuck, "of")):
        note(owner, method)
    mine = SeatedEntry("mine", agent_files_for(agent(tmp_path / "mine.py")))
    table = mine, SeatedEntry("a", "Accountant"), SeatedEntry("c", "Champion")
    with closing(Launcher(RunOptions.here())) as launcher:
        play_block(Block(PRESETS["one-chip"], "seed", table, 4, 3), launcher)
    runs = [(method, bool(next(group)[1])) for method, group in groupby(steps, key=itemgetter(0))]
    assert runs == [("play", False), ("unload", True), ("of", True)] * 3


@pytest.mark.parametrize(
    ("call", "made"), [("view.equity()", "0"), ("view.equity() + view.equity(1)", "3"), ("0", "3")]
)
def test_a_process_starts_with_the_samples_unless_it_is_sent_all_that_it_asks(tmp_path, monkeypatch, call, made):
    use_isolation(monkeypatch, "bubblewrap")
    count = "print('made', sys.modules['holecard.poker.odds.sampling']._positions.cache_info().currsize)"
    assert {word for _, word in play(tmp_path, [f"{count}; {call}; return FOLD", "view.equity(); return STAY"])} == {
        made
    }
