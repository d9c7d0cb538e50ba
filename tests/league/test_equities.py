"""A table of agents that call `view.equity()` is sent the answers, and nothing changes but the time."""

from contextlib import closing

from holecard.agent_files.discovery import agent_files_for
from holecard.league.block import Block, SeatedEntry
from holecard.league.block_run import play_block
from holecard.poker.odds import many_hands
from holecard.poker.odds.shares import dealt_equity
from holecard.poker.variants import PRESETS
from holecard.sandbox.child.messages import Packer
from holecard.sandbox.runner.launcher import Launcher, RunOptions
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
        cache = dealt_equity.cache_info()
        play(tmp_path, [f"view.equity(); return {move}"] * 2)
        assert dealt_equity.cache_info() == cache
        before = steps[: steps.index("view")]
        assert set(steps[len(before) :]) == {"view"}
        return before

    assert work("STAY") == work("FOLD") != []
