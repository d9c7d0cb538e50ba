import json

import pytest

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


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"[1]\n{HAND}\n[2]\n{HAND.replace('p3 f', 'p2 f')}", "Hand 2, action 4, 'p2 f': p3 is to act."),
        (None, "No such file"),
    ],
    ids=["broken", "missing"],
)
def test_a_refusal_is_one_line_and_status_2(tmp_path, text, cause):
    if text:
        (tmp_path / "hands.phhs").write_text(text)
    done = holecard("replay", tmp_path / "hands.phhs", "--json")
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert cause in done.stderr
