import json
import shlex
from random import Random

import pytest

from holecard.cli.main import run
from holecard.league.reports.console import ranking_text
from support.agent_files import agent, write
from support.league import play_league

DICE = "print(view.number, self.random.random())\nreturn STAY if self.random.random() < 0.8 else FOLD"


@pytest.mark.slow
@pytest.mark.parametrize("working", [1, 2, 7])
def test_broken_entries_leave_the_others_results_exactly_as_without_them(tmp_path, working):
    for number in range(working):
        agent(tmp_path / f"m{number}.py", f"return STAY if view.cards[0].rank > {3 + number} else FOLD")
    without = play_league(tmp_path, games=12).ranking
    agent(tmp_path / "a_crash.py", "1 / 0"), agent(tmp_path / "m0_none.py", "pass")
    agent(tmp_path / "z_import.py", top="import no_such_module"), write(tmp_path / "typo.py", "def (")
    ranking = play_league(tmp_path, games=12).ranking
    assert (ranking.standings, len(ranking.rejected)) == (without.standings, 4)


def test_ranking_by_skill_changes_the_order_and_no_figure():
    def standings(rank_by):
        return play_league(built_ins=["Random"] * 6, games=72, rank_by=rank_by).ranking.standings

    by_chips, by_skill = standings("chips"), standings("skill")
    assert [one.agent for one in by_skill] != [one.agent for one in by_chips]
    assert [(one.rank, one.skill) for one in by_skill] == list(
        enumerate(sorted((one.skill for one in by_chips), reverse=True), 1)
    )


def test_a_seed_gives_the_league_that_it_gave_in_the_first_release(tmp_path):
    for name in ("ann", "bo"):
        agent(tmp_path / f"{name}.py", DICE)
    standings = play_league(
        tmp_path, built_ins=["Random", "AlwaysStay"] * 3, games=72, seed=5, rank_by="chips"
    ).ranking.standings
    assert [(one.agent, one.per_100) for one in standings[:3]] == [
        ("AlwaysStay 2", 151.3889),
        ("AlwaysStay 3", 108.3333),
        ("AlwaysStay", 104.1667),
    ]


def test_progress_goes_to_the_caller_and_nothing_is_printed(tmp_path, capsys):
    agent(tmp_path / "ann.py", DICE), agent(tmp_path / "bo.py")
    calls = []
    play_league(tmp_path, progress=lambda *call: calls.append(call))
    assert calls[:3] == [(1, 2, "agents tried"), (2, 2, "agents tried"), (0, 24, "games")]
    assert calls[-1] == (24, 24, "games") and capsys.readouterr() == ("", "")


def test_a_piped_table_has_every_column_and_a_narrow_terminal_fewer(tmp_path):
    name = "[bold]" + "long" * 30
    agent(tmp_path / f"{name}.py", "return FOLD")
    ranking = play_league(tmp_path, built_ins=["Random"]).ranking
    heading, first = ranking_text(ranking).splitlines()[2:4]
    assert name in first and heading.split()[-5:] == ["Faults", "Skill", "Skill", "interval", "Luck"]
    narrow = ranking_text(play_league(built_ins=["Random", "Rock"]).ranking, 80).splitlines()[2]
    assert len(narrow) <= 80 and "Luck" in narrow


def test_one_number_names_a_game_in_the_log_and_the_hands_with_its_view_and_seed(tmp_path):
    agent(tmp_path / "class/ann.py", DICE)
    play_league(tmp_path / "class", built_ins=["AlwaysStay"], games=48, out=tmp_path)
    lines = [json.loads(line) for line in (tmp_path / "hands.jsonl").read_text().splitlines()]
    first_prints = {
        int(line.split()[1][:-1]): line.split()[-2:]
        for line in reversed((tmp_path / "logs/ann.log").read_text().splitlines()[1:])
    }
    assert len(first_prints) == 48 and {line["view_number"] for line in lines} == {1, 2}
    for number, printed in first_prints.items():
        line = lines[number - 1]
        seed = next(seat["seed"] for seat in line["seats"] if seat["agent"] == "ann")
        assert (line["number"], printed) == (number, [str(line["view_number"]), str(Random(seed).random())])


@pytest.mark.parametrize(
    "command", ["league class --games 24 --agent Random", "tournament 2 500 9 --repeat 3 --agent class/ann.py"]
)
def test_the_command_that_a_report_gives_for_a_loss_replays_that_game(tmp_path, monkeypatch, capsys, command):
    monkeypatch.chdir(tmp_path)
    agent(tmp_path / "class/ann.py", DICE)
    assert run([*command.split(), "--game", "no-limit", "--seed", "1", "--trusted", "--out", "my results"]) == 0
    replay = next(line for line in "".join(capsys.readouterr()).splitlines() if "holecard replay" in line)
    words = shlex.split(replay.partition("holecard ")[2])
    assert f"game {words[-1]} <small>lost" in (tmp_path / "my results/report.html").read_text()
    assert run(words) == 0
    assert "ann" in capsys.readouterr().out
