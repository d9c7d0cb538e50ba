import csv
import json
import os
from collections import Counter, defaultdict
from contextlib import closing

import pytest

from holecard.agent_files.discovery import agent_files_for
from holecard.league.block import Block, SeatedEntry
from holecard.league.block_run import play_block
from holecard.poker.variants import PRESETS
from holecard.sandbox import limits
from holecard.sandbox.runner.launcher import Launcher, RunOptions
from support.agent_files import agent, by_name, league, use_isolation, write
from support.league import play_league
from support.machine import holecard

MARKUP = "=<img src=x onerror=alert(1)> \x1b[31m"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("class")
    agent(folder / "picky.py", "return STAY if view.equity(samples=50) > 1.2 / (view.opponents + 1) else FOLD")
    agent(folder / "quitter.py", "return FOLD if view.round == 'river' else STAY")
    agent(folder / "dice.py", "print(view.round)\nreturn STAY if random.random() < 0.9 else FOLD")
    agent(folder / "sets.py", "return STAY if next(iter({*view.cards, *view.board})).rank > 4 else FOLD")
    agent(folder / f"{MARKUP}.py", "return STAY", "assert hand.number > 1, '<b>first</b>'")
    agent(folder / "boom.py", "1 / 0")
    # Its first games go well, so it is retired in mid-league, with later blocks under way.
    crash = "if 'AlwaysStay' not in view.setup.names and view.cards[0].rank > 11: os._exit(1)\nreturn STAY"
    agent(folder / "fragile.py", crash)
    agent(folder / "unloadable.py", top="import no_such_module")
    write(folder / "typo.py", "def (")
    return folder


@pytest.fixture(scope="module")
def out(folder, tmp_path_factory):
    out = tmp_path_factory.mktemp("out")
    printed = league(folder, "--games", 144, "--seed", 3, "--jobs", 3, "--out", out)
    assert printed == json.loads((out / "report.json").read_text())
    return out


@pytest.fixture(scope="module")
def report(out):
    return json.loads((out / "report.json").read_text())


@pytest.fixture(scope="module")
def hands(out):
    return [json.loads(line) for line in (out / "hands.jsonl").read_text().splitlines()]


def test_the_ranking_finds_the_good_agent_and_the_bad_one(report):
    standings = [one for one in report["standings"] if not one["retired"]]
    assert [one["skill"] for one in standings] == sorted((one["skill"] for one in standings), reverse=True)
    assert standings[-1]["agent"] == "quitter" and standings[-1]["interval"][1] < 0
    assert by_name(report)["picky"]["skill_interval"][0] > 0
    assert by_name(report)["picky"]["rank_range"][1] < standings[-1]["rank_range"][0]
    assert standings[-1]["style"] == {**standings[-1]["style"], "plays": 1, "showdowns": 0}


def test_an_agent_that_fails_its_try_out_takes_no_seat_and_one_retired_later_ranks_last(report, out):
    *_, loser, last = report["standings"]
    assert [one["agent"] for one in report["standings"] if one["retired"]] == [last["agent"]] == ["fragile"]
    assert last["per_100"] > loser["per_100"]
    assert (last["rank"], last["rank_range"], loser["rank_range"][1]) == (6, [6, 6], 5)
    assert by_name(report)[MARKUP]["faults"] == by_name(report)[MARKUP]["blocks"] * 6
    reasons = {one["file"]: one["reason"] for one in report["rejected"]}
    assert list(reasons) == ["boom.py", "typo.py", "unloadable.py"]
    assert "no_such_module" in reasons["unloadable.py"] and "ZeroDivisionError" in reasons["boom.py"]
    assert "try-out" in (out / "logs/boom.log").read_text()


def test_the_figures_are_those_of_the_hands(report, hands):
    chips, games, losses = Counter(), Counter(), defaultdict(list)
    for hand in hands:
        before = chips.copy()
        names = {seat["seat"]: seat["agent"] for seat in hand["seats"]}
        games.update(names.values())
        for action in hand["actions"]:
            chips[names[action["seat"]]] -= action["paid"]
        for payout in hand["payouts"]:
            chips[names[payout["seat"]]] += payout["chips"]
        for name, lost in (before - chips).items():
            losses[name].append({"number": hand["number"], "lost": lost})
    assert [hand["number"] for hand in hands] == list(range(1, len(hands) + 1))
    for name, one in by_name(report).items():
        assert one["games"] == games[name] == 144
        assert one["luck"] == pytest.approx(one["per_100"] - one["skill"], abs=1e-9)
        assert one["biggest_losses"] == sorted(losses[name], key=lambda loss: -loss["lost"])[:3]
        assert one["per_100"] == pytest.approx(100 * chips[name] / games[name], abs=1e-4)
        taken = sum(result["per_100"] * result["games"] / 100 for result in one["against"].values())
        assert taken == pytest.approx(chips[name], abs=0.01)


def test_everyone_at_a_table_holds_everyones_cards_from_a_reset_stack(hands):
    deals = defaultdict(list)
    for hand in hands:
        deals[hand["button"], *(tuple(seat["cards"]) for seat in hand["seats"])].append(hand["seats"])
    for passes in deals.values():
        assert len(passes) == len({(seat["seat"], seat["agent"]) for seats in passes for seat in seats}) / 6 == 6
    assert {seat["chips"] for hand in hands for seat in hand["seats"]} == {100}


def test_a_log_gives_the_games_number_in_hands_jsonl(out, hands):
    *_, last = (out / "logs/dice.log").read_text().splitlines()
    asked = [hand for hand in hands for act in hand["actions"] if hand["seats"][act["seat"]]["agent"] == "dice"]
    assert last.startswith(f"[game {asked[-1]['number']}, dice.py line 6]")


def test_one_seed_gives_one_ranking_on_any_number_of_cores(folder, report):
    env = {**os.environ, "PYTHONHASHSEED": "5"}
    assert league(folder, "--games", 144, "--seed", 3, "--jobs", 1, env=env) == report


def test_names_stay_text_in_the_sheet_and_the_page(out, report):
    with (out / "standings.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [float(row["per_100"]) for row in rows if row["rank"]] == [one["per_100"] for one in report["standings"]]
    assert "'=<img src=x onerror=alert(1)> \\x1b[31m" in [row["agent"] for row in rows]
    page = (out / "report.html").read_text()
    assert "&lt;img src=x" in page and "<img" not in page and "<b>first" not in page


@pytest.mark.parametrize("level", ["bubblewrap", "limits", "process", "trusted"])
def test_no_agent_carries_the_cards_into_the_next_rotation(tmp_path, monkeypatch, level):
    places = {"bubblewrap": ["kept", "../kept"], "trusted": []}.get(level, ["kept"])
    for place in (None, *places):
        check = f"assert not os.path.exists({place!r}); open({place!r}, 'w')" if place else ""
        mine = agent(tmp_path / "mine.py", "SEEN.append(1)\nprint(len(SEEN))\nreturn FOLD", top=f"SEEN = []\n{check}")
        table = (
            SeatedEntry("mine", agent_files_for(mine)),
            SeatedEntry("a", "AlwaysStay"),
            SeatedEntry("b", "AlwaysStay"),
        )
        with closing(Launcher(RunOptions.here(use_isolation(monkeypatch, level)))) as launcher:
            agent_log = play_block(
                Block(PRESETS["one-chip"], "seed", table, deals=2, rotations=3), launcher
            ).agent_logs["mine"]
        assert ([line[-1] for line in agent_log.prints().splitlines()], agent_log.faults) == (list("121212"), 0)


def test_one_bank_serves_the_whole_league(tmp_path, monkeypatch):
    """This agent hangs once in each block, so no block by itself would retire it."""
    monkeypatch.setattr(limits, "BANK_SECONDS", 1)
    hang = "if view.seat == 0 and view.number == 1 and 'bo' in view.setup.names: time.sleep(1000)\nreturn STAY"
    agent(tmp_path / "ann.py", hang), agent(tmp_path / "bo.py")
    agent_log = play_league(tmp_path, trusted=False).agent_logs[0]
    assert agent_log.faults == limits.LOST_PROCESSES and "ran out of time" in agent_log.retired


def test_a_no_limit_league_writes_hands_that_replay_and_trusted_changes_nothing(tmp_path):
    agent(tmp_path / "class/bully.py", "return raise_to(view.min_raise) if view.can_raise and view.pot < 30 else STAY")
    agent(tmp_path / "class/dice.py", "return random.choice([STAY, STAY, FOLD])")
    flags = ["--game", "no-limit", "--games", 36, "--seed", 1, "--agent", "Rock"]
    report = league(tmp_path / "class", *flags, "--out", tmp_path / "out")
    assert {name: one["faults"] for name, one in by_name(report).items()} == {"bully": 0, "dice": 0, "Rock": 0}
    assert by_name(report)["bully"]["style"]["raises"] > 0.3
    assert "agree in 36 of 36" in holecard("replay", tmp_path / "out/hands.phhs").stdout
    assert league(tmp_path / "class", *flags, "--trusted") == {**report, "isolation": "trusted"}


def test_a_lone_agent_is_ranked_among_built_ins_in_a_table_for_people(tmp_path):
    agent(tmp_path / f"{MARKUP}.py", "print('noise'); return STAY")
    run = holecard("league", tmp_path, "--games", 12)
    assert run.stdout.count("(built in)") == 10
    assert "cannot be told apart" in run.stdout and "Isolation:" in run.stdout
    assert "\x1b" not in run.stdout and "noise" not in run.stdout + run.stderr


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["missing"], "no file or folder"),
        (["empty"], "no agent"),
        (["broken", "--out", "out"], "ZeroDivisionError"),
        (["class", "--games", 0], "1 or more"),
        (["class", "--game", "stud"], "one-chip, no-limit, limit"),
        (["class", "--games", 100, "--deals", 50], "two blocks"),
        (["class", "--scheduler", "", "--trusted"], "does not go with"),
        (["class", "--rank-by", "luck"], "chips or skill"),
        (["class", "--roster", "missing.csv"], "missing.csv"),
        (["class", "--agent", "Nobody"], "No built-in agent"),
        (["class", "--out", "out/hands.jsonl"], "exists"),
    ],
    ids=lambda value: " ".join(map(str, value)) if isinstance(value, list) else "",
)
def test_a_refusal_is_one_line_and_spoils_no_earlier_report(tmp_path, flags, cause):
    (tmp_path / "empty").mkdir()
    agent(tmp_path / "class/ann.py"), agent(tmp_path / "broken/bo.py", top="1 / 0")
    earlier = write(tmp_path / "out/hands.jsonl", "earlier")
    run = holecard("league", *flags, cwd=tmp_path)
    assert (run.returncode, run.stdout, run.stderr.count("\n")) == (2, "", 1)
    assert cause in run.stderr
    assert list(earlier.parent.iterdir()) == [earlier] and earlier.read_text() == "earlier"
