"""docs/poker.md, docs/phh.md and docs/tournaments.md say what the code does."""

import json
import re

from holecard.poker import FOLD, raise_to, wire
from holecard.poker.agents import BUILT_IN, summary
from support.machine import ROOT, holecard
from support.poker import Scripted, played


def examples(language, page="poker.md"):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text(encoding="utf-8"), re.DOTALL)


def test_the_example_agent_plays_without_a_fault():
    (example,) = examples("python")
    names = {}
    exec(example, names)
    assert names["report"].faults == ()
    assert "Wary" in str(names["report"])


def test_the_json_examples_are_what_that_game_gives():
    ann, bo = Scripted(FOLD), Scripted(raise_to(6))
    ann.name, bo.name = "Ann", "Bo"
    record = played([ann, bo], game="no-limit", deck="7S 2D AS AD")
    line, view, hand = map(json.loads, examples("json"))
    assert line == record.to_dict()
    assert view == {**wire.view_to_wire(ann.views[0], ann), "seed": "…"}
    assert hand == {**wire.hand_to_wire(ann.hands[0], ann), "seed": "…", "actions": "…"}


def test_the_example_hand_replays_as_shown(tmp_path):
    (tmp_path / "hand.phh").write_text(examples("toml", "phh.md")[0])
    _, *runs = examples("console", "phh.md")[0].split("$ holecard ")
    assert len(runs) == 2
    for run in runs:
        arguments, _, output = run.partition("\n")
        assert holecard(*arguments.split(), cwd=tmp_path).stdout == output


def test_the_built_ins_are_listed_in_their_order_with_their_own_words():
    page = (ROOT / "docs/tournaments.md").read_text(encoding="utf-8")
    listed = re.findall(r"^\| `(\w+)` \| [\w ]+ \| (.+\.) \|$", page, re.MULTILINE)
    assert listed == [(name, summary(kind)) for name, kind in BUILT_IN.items()]
