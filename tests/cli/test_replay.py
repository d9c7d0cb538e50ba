import json
from pathlib import Path

import pytest

from holecard.cli.main import run
from support.agent_files import agent
from support.machine import holecard

HAND = """variant = "NT"
antes = [0, 0, 0]
blinds_or_straddles = [0.25, 0.50, 0]
min_bet = 0.50
starting_stacks = [50, 40.10, inf]
actions = ["d dh p1 ????", "d dh p2 ????", "d dh p3 ????", "p3 f", "p1 f"]
players = ["Ann", "Bo\\u001b[2J", ""]
finishing_stacks = [49.75, 40.30, inf]
"""


def test_json_lists_the_stacks_of_each_hand(tmp_path):
    (tmp_path / "two.phhs").write_text(f"[1]\n{HAND}\n[2]\n{HAND}")
    assert (
        json.loads(holecard("replay", tmp_path / "two.phhs", "--json").stdout) == [{"stacks": [49.75, 40.35, None]}] * 2
    )


def test_the_text_shows_each_change_and_where_the_file_disagrees(tmp_path):
    (tmp_path / "one.phh").write_text(HAND)
    assert holecard("replay", tmp_path / "one.phh").stdout.splitlines() == [
        "Hand 1",
        "  Ann          49.75  -0.25",
        r"  Bo\x1b[2J    40.35  +0.25  (the file says 40.30)",
        "  p3         unknown",
        "",
        "Replayed 1 hand. The file's finishing stacks agree in 0 of 1.",
    ]


def test_a_broken_hand_costs_no_other_and_gives_status_2(tmp_path):
    (tmp_path / "hands.phhs").write_text(f"[1]\n{HAND.replace('p3 f', 'p2 f')}\n[2]\nactions = [\n[3]\n{HAND}")
    done = holecard("replay", tmp_path / "hands.phhs", "--json")
    assert [hand["stacks"] for hand in json.loads(done.stdout)] == [None, None, [49.75, 40.35, None]]
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "Hand 1, action 4, 'p2 f': p3 is to act." in done.stderr


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("mixed-variants.phhs", [[99, 98, 103], [99, 101, 100], [99, 101, 100]]),
        ("unsettled.phhs", [None, None, None, [99, 101, 100]]),
        ("hand-not-shown.phh", [[98, 102, 100]]),
    ],
)
def test_a_hand_that_cannot_be_settled_has_a_reason_and_the_rest_are_replayed(capsys, name, expected):
    assert run(["replay", str(Path(__file__).with_name("inputs") / name), "--json"]) == 0
    hands = json.loads(capsys.readouterr().out)
    assert [hand["stacks"] for hand in hands] == expected
    assert all(bool(hand.get("reason")) == (hand["stacks"] is None) for hand in hands)


@pytest.mark.parametrize(
    ("text", "flags", "cause"),
    [
        (HAND.replace('"NT"', '"FR"'), [], "fixed-limit razz"),
        (None, [], "No such file"),
        ('{"number": 1}', [], "--number 1"),
        ('{"number": 1}', ["--number", "1"], "Line 1 is not a game"),
        ('{"number": Infinity}', ["--number", "1"], "Line 1 is not a game"),
        ('{"number": 1}', ["--number", "2"], "no game 2. The file holds 1 game."),
        (HAND, ["--number", "1"], "Line 1 is not a game"),
        (HAND, ["--agent", "mine.py"], "needs --number"),
    ],
    ids=range(8),
)
def test_a_refusal_is_one_line_and_status_2(tmp_path, capsys, text, flags, cause):
    if text:
        (tmp_path / "hands").write_text(text)
    assert run(["replay", str(tmp_path / "hands"), *flags]) == 2
    assert [cause in line for line in capsys.readouterr().err.splitlines()] == [True]


MOODY = """
self.asked = getattr(self, "asked", 0) + 1
print("asked", view.number, self.asked, getattr(self, "net", 0), self.random.random(), random.random())
return STAY
"""


@pytest.mark.parametrize("command", ["tournament", "repeat", "league"])
def test_an_agent_is_asked_again_with_the_view_memory_and_chance_that_it_had(tmp_path, command):
    mine = agent(tmp_path / "mine.py", MOODY, "self.net = getattr(self, 'net', 0) + hand.net")
    playing = {
        "tournament": ["tournament", 2, 500, 40, "--agent", mine, "--agent", "AlwaysStay"],
        "repeat": ["tournament", 2, 500, 20, "--agent", mine, "--agent", "AlwaysStay", "--repeat", 2],
        "league": ["league", mine, "--agent", "AlwaysStay", "--games", 100],
    }[command]
    assert holecard(*playing, "--seed", 1, "--game", "no-limit", "--out", tmp_path / "out").returncode == 0
    log = (tmp_path / "out/logs/mine.log").read_text().splitlines()
    printed = [line.partition("] ")[2] for line in log if line.startswith("[game 33,")]
    done = holecard("replay", tmp_path / "out/hands.jsonl", "--number", 33, "--agent", mine)
    assert done.stdout.startswith("Game 33")
    assert printed and [line for line in done.stdout.splitlines() if line.startswith("asked")] == printed
    assert f"{len(printed)} decision" in done.stdout and ", 0 changed." in done.stdout


def test_a_changed_agent_shows_what_it_does_now_and_a_debugger_stops_in_that_game_only(tmp_path):
    playing = ["tournament", 2, 100, 3, "--agent", agent(tmp_path / "old.py"), "--agent", "AlwaysStay"]
    holecard(*playing, "--out", tmp_path)
    new = agent(tmp_path / "new.py", "if not view.board: breakpoint()\nreturn view.board[3] and FOLD")
    done = holecard("replay", tmp_path / "hands.jsonl", "--number", 3, "--agent", new, stdin="p view.number * 7\nc\n")
    assert done.stdout.count("(Pdb) 21") == 1
    assert done.stdout.count("now a fault: IndexError") == done.stdout.count("then STAY, now FOLD  <- changed") == 2


@pytest.mark.parametrize("flags", [[], ["--json"], ["--number", "1"]])
@pytest.mark.parametrize(
    ("text", "cause"),
    [("", ""), ("# no hands\n", ""), ("\ufeff\nPokerStars Zoom Hand #2001:  Hold'em No Limit ($1/$2)\n", "PokerStars")],
)
def test_a_file_with_nothing_to_replay_gives_status_2(tmp_path, capsys, text, cause, flags):
    (tmp_path / "hands.txt").write_text(text, encoding="utf-8")
    assert run(["replay", str(tmp_path / "hands.txt"), *flags]) == 2
    printed = capsys.readouterr()
    assert not printed.out and cause in printed.err and "TOML" not in printed.err
