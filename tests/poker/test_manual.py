"""docs/poker.md says what the code does."""

import json
import re

from holecard.poker import FOLD, raise_to, wire
from support.machine import ROOT
from support.poker import Scripted, played


def examples(language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / "docs" / "poker.md").read_text(encoding="utf-8"), re.DOTALL)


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
