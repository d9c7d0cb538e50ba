import pytest

from holecard.sandbox import limits
from holecard.sandbox.runner.agent_log import AgentLog, save_agent_logs
from holecard.sandbox.runner.launcher import RunOptions
from support.agent_files import agent, play, use_isolation, write

LEVELS = ["bubblewrap", "wasm", "limits", "process"]
ERRORS = {
    "raises": ("1 / 0", "ZeroDivisionError: division by zero (raises.py, line 6)"),
    "quits": ("exit(0)", "SystemExit"),
    "reads": ("input()", "EOFError"),
    "forgets": ("pass", "Is a return missing?"),
    "babbles": ("return 'stay'", "must return STAY, FOLD"),
}
DISASTERS = {
    "exits": ("os._exit(3)", "exited with status 3"),
    "crashes": ("os.abort()", "crashed"),
    "floods": ("while True: os.write(1, b'x' * 50_000)", "flooded its output"),
}


@pytest.mark.parametrize("level", ["bubblewrap", "limits", "process", "trusted"])
def test_an_agent_that_keeps_failing_folds_and_is_retired_and_the_rest_play_on(tmp_path, monkeypatch, level):
    kinds = ERRORS if level == "trusted" else ERRORS | DISASTERS
    files = [agent(tmp_path / f"{name}.py", code) for name, (code, _) in kinds.items()]
    standings, agent_logs, records = play(*files, "AlwaysStay", games=30, trusted=use_isolation(monkeypatch, level))
    assert len(records) == 30
    for name, (_, message) in kinds.items():
        faults = limits.FAULTS_IN_A_ROW if name in ERRORS else limits.LOST_PROCESSES
        assert (standings[name].chips, standings[name].faults, standings[name].retired) == (1000, faults, True)
        assert message in agent_logs[name].first_fault


def test_the_same_faults_are_told_in_webassembly(tmp_path, monkeypatch):
    """One agent makes them all, since each would need a Deno of its own."""
    use_isolation(monkeypatch, "wasm")
    kinds = [*(ERRORS | DISASTERS).values()][2:]
    decide = "".join(f"if view.number == {number}:\n    {code}\n" for number, (code, _) in enumerate(kinds, 1))
    standings, agent_logs, _ = play(agent(tmp_path / "mine.py", decide), games=len(kinds))
    assert standings["mine"].retired
    for (_, message), note in zip(kinds, agent_logs["mine"].notes, strict=True):
        assert message in note.message


@pytest.mark.parametrize(
    ("level", "code"),
    [("bubblewrap", "10**10**9"), ("limits", "time.sleep(1000)"), ("process", "while True: pass")],
)
def test_an_agent_that_hangs_is_stopped(tmp_path, monkeypatch, level, code):
    use_isolation(monkeypatch, level)
    monkeypatch.setenv("HOLECARD_THINK_MS", "10")
    monkeypatch.setattr(limits, "BANK_SECONDS", 0.2)
    standings, agent_logs, _ = play(agent(tmp_path / "mine.py", code))
    assert (standings["mine"].faults, standings["mine"].retired) == (limits.LOST_PROCESSES, True)
    assert "ran out of time" in agent_logs["mine"].first_fault


def test_an_agent_that_hangs_while_loading_is_told_the_line(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "LOAD_SECONDS", 1)
    _, agent_logs, _ = play(agent(tmp_path / "mine.py", top="time.sleep(1000)"), strict=False)
    assert "to load (mine.py line 3)" in agent_logs["mine"].retired


def test_an_agent_that_is_a_little_slow_on_every_turn_drains_its_bank(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "BANK_SECONDS", 1)
    standings, _, records = play(agent(tmp_path / "mine.py", "time.sleep(0.2); return STAY"), games=50)
    assert standings["mine"].retired
    assert records[0].actions[0].move == records[0].actions[1].move == "stay"


@pytest.mark.parametrize("level", ["bubblewrap", "limits"])
def test_memory_is_limited(tmp_path, monkeypatch, level):
    use_isolation(monkeypatch, level)
    greedy = agent(tmp_path / "greedy.py", "self.all = [bytes(100_000_000) for _ in range(7)]; return STAY")
    modest = agent(tmp_path / "modest.py", "bytes(300_000_000); return STAY")
    _, agent_logs, _ = play(greedy, modest)
    assert "out of memory" in agent_logs["greedy"].retired
    assert not agent_logs["modest"].faults


@pytest.mark.parametrize("junk", [r"b'\x80\x04K\x01.\n'", r"b'[' * 50_000 + b'\n'", "b'x' * 200_000", r"b'{}\n'"])
def test_junk_in_place_of_an_answer_is_a_fault(tmp_path, junk):
    code = f"os.write(sys._getframe(2).f_locals['self']._answers, {junk}); time.sleep(1000)"
    assert "nonsense" in play(agent(tmp_path / "mine.py", code), games=1)[1]["mine"].first_fault


def test_an_agent_that_lost_its_process_once_plays_on(tmp_path):
    standings, _, records = play(agent(tmp_path / "mine.py", "if view.number == 2: os._exit(1)\nreturn STAY"))
    assert (standings["mine"].faults, standings["mine"].retired) == (1, False)
    assert [record.showdown for record in records] == [True, False, True, True, True]


@pytest.mark.parametrize("trusted", [False, True])
def test_an_illegal_raise_is_a_fault_that_gives_the_range(tmp_path, trusted):
    files = [agent(tmp_path / f"a{n}.py", f"return raise_to({to})") for n, to in enumerate(["4.5", "-3", "10**40"])]
    _, agent_logs, _ = play(*files, game="no-limit", games=1, trusted=trusted)
    assert all("from 4 to 1000" in agent_log.first_fault for agent_log in agent_logs.values())


@pytest.mark.parametrize("level", ["bubblewrap", "wasm", "process", "trusted"])
def test_prints_and_tracebacks_are_kept_with_the_game_and_the_line(tmp_path, monkeypatch, capfd, level):
    decide = "print('seen', view.round, end='')\nif view.number == 2: {}['key']\nreturn STAY"
    mine = agent(tmp_path / "mine.py", decide, "print('done', file=sys.stderr)\nassert hand.number != 3")
    _, agent_logs, records = play(mine, games=3, trusted=use_isolation(monkeypatch, level))
    text = agent_logs["mine"].text()
    assert "[game 1, mine.py line 6] seen flop\n" in text
    assert "[after game 3, mine.py line 10] done\n" in text
    assert "[game 2, preflop] KeyError: 'key' (mine.py, line 7)\nTraceback" in text
    assert 'File "mine.py", line 7, in decide' in text
    assert [[fault.round for fault in record.faults] for record in records] == [[], ["preflop"], [None]]
    assert capfd.readouterr() == ("", "")


def test_a_log_keeps_the_start_and_the_end_and_nothing_that_a_terminal_obeys(tmp_path):
    agent_log, later = AgentLog("../con"), AgentLog("")
    agent_log.keep(b"first \x1b[2J\n")
    for _ in range(1000):
        later.keep(b"x" * 999 + b"\n")
    later.keep(b"last\n")
    agent_log.add(later)
    [path] = save_agent_logs([agent_log, AgentLog("silent")], tmp_path)
    text = path.read_text()
    assert path.parent == tmp_path / "logs"
    assert "first \\x1b[2J\n" in text and text.endswith("last\n") and "952,016 bytes left out" in text


def test_a_seed_gives_one_result_under_every_isolation_even_with_the_global_random(tmp_path, monkeypatch):
    decide = "return STAY if random.random() + self.random.random() + self.lean > 0.6 else FOLD"
    mine = agent(tmp_path / "mine.py", decide, "self.lean = hand.net / 20 * random.random()")
    write(mine, mine.read_text() + "    lean = random.random() / 10\n")
    runs = [play(mine, mine, games=20, trusted=use_isolation(monkeypatch, level))[2] for level in ["trusted", *LEVELS]]
    assert all(run == runs[0] for run in runs)
    assert {action.move for record in runs[0] for action in record.actions} == {"stay", "fold"}
    assert not any(record.faults for record in runs[0])


def test_numpys_global_generator_is_seeded_from_the_first_line(tmp_path, monkeypatch):
    mine = agent(
        tmp_path / "mine.py", "print(helper.WEIGHT, helper.np.random.rand()); return STAY", top="import helper"
    )
    write(tmp_path / "helper.py", "import numpy as np\nWEIGHT = np.random.rand()")
    runs = [play(mine, games=1, trusted=use_isolation(monkeypatch, level))[1]["mine"] for level in ["trusted", *LEVELS]]
    [prints] = {agent_log.prints() for agent_log in runs}
    assert len(set(prints.splitlines())) == 4


def test_a_hang_costs_under_fifteen_seconds_however_busy_the_machine_is():
    bank, seconds = RunOptions.here().bank(), 0
    for _ in range(limits.LOST_PROCESSES):
        bank.earn(1000)
        seconds += bank.seconds + limits.BUSY_MACHINE_SECONDS
        bank.time_out()
    assert seconds == 13
