import csv
import json
import os
import signal
import subprocess
import time
import tracemalloc
from pathlib import Path
from statistics import mean, stdev

import pytest

from holecard.cli.main import run
from holecard.poker import PokerMaster
from support.machine import HOLECARD, holecard

NOISY = """\
from holecard.poker import STAY, PokerAgent

class Noisy(PokerAgent):
    def decide(self, view):
        print("thinking about", view.round)
        if view.number == 2:
            return 1 / 0
        return STAY
"""


@pytest.fixture(autouse=True)
def own_folders(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))


@pytest.fixture
def tournament(capsys):
    """Runs the command in this process, and returns what it printed."""

    def call(line, status=0):
        assert run(["tournament", *line.split()]) == status
        return capsys.readouterr()

    return call


def hands(folder="out"):
    return [json.loads(line) for line in Path(folder, "hands.jsonl").read_text().splitlines()]


def test_the_command_and_python_give_the_same_report_for_one_seed():
    expected = PokerMaster(10, 30, 60, seed=7).run()
    as_json = holecard("tournament", 10, 30, 60, "--seed", 7, "--json", env={**os.environ, "PYTHONHASHSEED": "1"})
    as_text = holecard("tournament", 10, 30, 60, "--seed", 7, env={**os.environ, "PYTHONHASHSEED": "2"})
    assert json.loads(as_json.stdout) == expected.to_dict()
    assert as_text.stdout == f"{expected}\n"


def test_a_run_without_a_seed_reports_the_one_that_repeats_it(tournament):
    first, second = (json.loads(tournament("3 20 20 --json").out) for _ in range(2))
    assert first["seed"] != second["seed"]
    assert json.loads(tournament(f"3 20 20 --json --seed {first['seed']}").out) == first


def test_named_agents_sit_first_and_built_ins_fill_the_rest(tournament):
    report = json.loads(tournament("5 20 1 --json --agent rock --agent Rock --agent always-fold").out)
    seated = [row["agent"] for row in sorted(report["standings"], key=lambda row: row["seat"])]
    assert seated == ["Rock", "Rock 2", "AlwaysFold", "Climber", "Bluffer"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("1 100 10", "N, the number of agents"),
        ("11 100 10", "from 2 to 10"),
        ("6 3 10", "M, the chips"),
        ("6 100 0", "K, the number of games"),
        ("6 100 many", "K, the number of games, must be a whole number of 1 or more, not 'many'"),
        ("-2 100 10", "from 2 to 10, not -2"),
        ("6 -100 10 --json", "M, the chips for each agent, must be a whole number of 4 or more, not -100"),
        ("6 100 -1", "of 1 or more, not -1"),
        ("6 -.5 10", "of 4 or more, not '-.5'"),
        ("6 1,000 10", "of 4 or more, not '1,000'"),
        ("6 100 10 --sed 3", "no option '--sed'. Did you mean --seed?"),
        ("--repet=3 6 100 10", "Did you mean --repeat?"),
        ("6 100 10 --agent rock bully", "'bully' follows N, M and K"),
        ("6 100 10 --agent=", "given nothing"),
        ("6 100", "K"),
        ("2 100 10 --agent rock --agent rock --agent rock", "N is only 2"),
        ("6 100 10 --agent rocky", "Rock"),
        ("6 100 10 --agent missing.py", "missing.py"),
        ("6 100 10 --game stud", "one-chip, no-limit, limit"),
        ("6 100 10 --seed abc", "--seed"),
        ("6 100 10 --repeat 0", "--repeat"),
        ("6 100 10 --blinds 1/2", "no-limit"),
        ("6 100 10 --game no-limit --blinds 5", "5/10"),
        ("6 100 10 --game no-limit --blinds 10/5", "big blind"),
        ("6 100 10 --game no-limit --double-every 0", "level"),
    ],
)
def test_a_refusal_is_one_line_with_its_cause_and_writes_nothing(line, cause, tournament):
    out, err = tournament(f"{line} --out out", status=2)
    assert (out, len(err.splitlines()), Path("out").exists()) == ("", 1, False)
    assert cause in err


@pytest.mark.parametrize("folder", ["taken", "taken/below"])
def test_a_file_in_the_way_of_the_out_folder_is_named_and_kept(folder, tournament):
    Path("taken").write_text("mine")
    assert "taken" in tournament(f"2 10 1 --out {folder}", status=2).err
    assert Path("taken").read_text() == "mine"


def test_the_files_tell_one_story(tournament):
    printed = json.loads(tournament("4 12 80 --seed 1 --agent always-stay --json --out new/out").out)
    folder = Path("new/out")
    assert {path.name for path in folder.iterdir()} == {"report.html", "report.json", "standings.csv", "hands.jsonl"}
    assert json.loads((folder / "report.json").read_text()) == printed
    chips = [12] * 4
    for number, line in enumerate(hands(folder), 1):
        assert line["number"] == number
        for action in line["actions"]:
            chips[action["seat"]] -= action["paid"]
        for payout in line["payouts"]:
            chips[payout["seat"]] += payout["chips"]
    rows = list(csv.DictReader((folder / "standings.csv").read_text().splitlines()))
    for row, standing in zip(rows, printed["standings"], strict=True):
        assert (row["agent"], int(row["folds_flop"])) == (standing["agent"], standing["folds"]["flop"])
        assert int(row["chips"]) == standing["chips"] == chips[standing["seat"]]


def test_no_limit_takes_blinds_antes_and_levels(tournament):
    tournament("3 5000 5 --seed 1 --game no-limit --blinds 5/10 --ante 1 --double-every 2 --out out")
    stakes = [(line["small_blind"], line["big_blind"], line["ante"]) for line in hands()]
    assert stakes == [(5, 10, 1), (5, 10, 1), (10, 20, 2), (10, 20, 2), (20, 40, 4)]


def test_every_no_limit_game_of_every_repeat_replays_from_its_hand_history(tournament, capsys):
    tournament("4 60 15 --seed 1 --game no-limit --repeat 2 --out out")
    assert run(["replay", "out/hands.phhs", "--json"]) == 0
    replayed = json.loads(capsys.readouterr().out)
    assert [sum(hand["stacks"]) for hand in replayed] == [240] * len(hands())


def test_a_new_run_replaces_the_old_files_but_a_refused_one_does_not(tournament):
    tournament("2 50 3 --game no-limit --seed 1 --out out")
    Path("out/notes.txt").write_text("mine")
    Path("broken.py").write_text("def (")
    tournament("2 50 9 --agent broken.py --trusted --out out", status=2)
    assert len(hands()) == 3
    tournament("2 50 5 --out out")
    assert (len(hands()), Path("out/hands.phhs").exists(), Path("out/notes.txt").exists()) == (5, False, True)


def test_the_transcript_tells_every_game_and_leaves_json_alone(tournament):
    told = tournament("3 50 12 --seed 1 --transcript").out
    assert [line.split(".")[0] for line in told.splitlines() if line[:5] == "Game "] == [
        f"Game {number}" for number in range(1, 13)
    ]
    out, err = tournament("3 50 12 --seed 1 --transcript --json")
    assert json.loads(out)["games"] == 12
    assert "Game 12." in err
    assert told.startswith(err)


def test_repeats_sum_up_tournaments_that_can_each_be_played_alone(tournament):
    summary = json.loads(tournament("3 8 40 --seed 5 --agent profiler --repeat 4 --json --out out").out)
    seeds = [outcome["seed"] for outcome in summary["tournaments"]]
    assert (seeds[0], len(set(seeds))) == (5, 4)
    reports = [PokerMaster(3, 8, 40, ["Profiler"], seed=seed).run() for seed in seeds]
    assert [line["tournament"] for line in hands()] == [n for n, r in enumerate(reports, 1) for _ in range(r.games)]
    assert summary["games"] == len(hands())
    for total in summary["standings"]:
        own = [row for report in reports for row in report.standings if row.agent == total["agent"]]
        chips = [row.chips for row in own]
        assert (total["chips"], total["mean_chips"]) == (sum(chips), mean(chips))
        assert total["standard_error"] == pytest.approx(stdev(chips) / 2)
        assert total["mean_rank"] == mean(row.rank for row in own)
        assert total["times_first"] == sum(row.rank == 1 for row in own)
        assert total["times_out"] == sum(row.out_after is not None for row in own)
        assert total["showdown_wins"] == sum(row.showdown_wins for row in own)
    means = [total["mean_chips"] for total in summary["standings"]]
    assert means == sorted(means, reverse=True)
    assert "4 tournaments" in tournament("3 8 40 --seed 5 --repeat 4").out


def test_prints_and_tracebacks_go_to_a_log_whose_place_is_given():
    Path("noisy.py").write_text(NOISY)
    reports = {}
    for flags in ([], ["--trusted"]):
        done = holecard(
            "tournament", 2, 50, 5, "--agent", "noisy.py", "--agent", "always-stay", "--seed=1", "--json", *flags
        )
        report = json.loads(done.stdout)
        reports[report["isolation"]] = report["standings"]
        assert "thinking" not in done.stderr
        log = Path(done.stderr.splitlines()[-1].removeprefix("noisy's errors are in "))
        assert all(
            words in log.read_text() for words in ("thinking about flop", "game 2", "line 7", "ZeroDivisionError")
        )
        log.unlink()
    trusted = reports.pop("trusted")
    assert list(reports.values()) == [trusted]


def test_with_out_the_log_is_beside_the_report_and_counts_games_through_the_repeats(tournament):
    Path("noisy.py").write_text(NOISY)
    out, _ = tournament("2 50 3 --agent noisy.py --agent always-stay --trusted --repeat 2 --out out")
    assert "Isolation: trusted" in out
    assert "trusted" in Path("out/report.html").read_text(encoding="utf-8")
    assert "game 6" in Path("out/logs/noisy.log").read_text()
    assert [fault["game"] for fault in json.loads(Path("out/report.json").read_text())["faults"]] == [2, 5]


def test_a_log_finds_a_place_when_the_home_folder_cannot_be_written(tournament, tmp_path, monkeypatch):
    Path("noisy.py").write_text(NOISY)
    Path("state").write_text("not a folder")
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    _, err = tournament("2 50 1 --agent noisy.py --agent always-stay --trusted")
    assert "thinking" in Path(err.splitlines()[-1].removeprefix("noisy's prints are in ")).read_text()


def test_a_name_or_a_fault_cannot_drive_the_terminal(tournament):
    Path("\x1b[2J[red].py").write_text(NOISY.replace("return 1 / 0", r"raise ValueError('\x1b[31m')"))
    out, err = tournament("2 50 3 --agent \x1b[2J[red].py --agent always-stay --trusted --transcript")
    assert "\x1b" not in out + err
    assert "[red]" in out


def test_a_long_run_shows_progress_streams_its_games_and_stops_cleanly_on_ctrl_c():
    line = "tournament 2 1000000 999999999 --agent always-stay --agent always-stay --json --out out"
    # A test run in a shell's background would otherwise hand down its deafness to Ctrl-C.
    options = {"preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL), "text": True}
    with subprocess.Popen([*HOLECARD, *line.split()], stdout=subprocess.PIPE, stderr=subprocess.PIPE, **options) as job:
        try:
            assert "of 999,999,999 games" in job.stderr.readline()
            while not Path("out/hands.jsonl").stat().st_size:
                time.sleep(0.05)
            job.send_signal(signal.SIGINT)
            out, err = job.communicate(timeout=60)
        finally:
            job.kill()
    assert (job.returncode, out) == (130, "")
    assert "Traceback" not in err
    assert hands()[-1]["number"] == len(hands())


@pytest.mark.slow
def test_memory_does_not_grow_with_the_number_of_games(tournament):
    def peak(games):
        tracemalloc.start()
        try:
            tournament(f"2 100000 {games} --agent always-fold --agent always-stay --seed 1 --json --out out")
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    tournament("2 10 1 --out out")
    # A game's record takes over 500 bytes, so keeping them would add 1 MB.
    assert peak(2500) < peak(500) + 200_000
