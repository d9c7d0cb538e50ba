"""The pages for agents' authors say what the code does."""

import json
import re

from holecard.poker import FOLD, raise_to, wire
from holecard.poker.variants import variant_from_toml
from support.machine import ROOT, holecard
from support.poker import Scripted, played


def examples(language, page="python-api.md"):
    return re.findall(
        rf"```{language}\n(.*?)```", (ROOT / "docs/authors" / page).read_text(encoding="utf-8"), re.DOTALL
    )


def test_the_example_agent_plays_without_a_fault():
    example = examples("python")[0]
    names = {"__name__": "__main__"}
    exec(example, names)
    assert names["report"].faults == ()
    assert "Wary" in str(names["report"])


def test_the_json_examples_are_what_that_game_gives():
    ann, bo = Scripted(FOLD), Scripted(raise_to(6))
    ann.name, bo.name = "Ann", "Bo"
    record = played([ann, bo], game="no-limit", deck="7S 2D AS AD")
    line, view, hand = map(json.loads, examples("json"))
    assert line == record.to_dict()
    assert view == {**wire.view_to_wire(ann.views[0], "…"), "variant": "…"}
    assert hand == {**wire.hand_to_wire(ann.hands[0], "…"), "actions": "…", "variant": "…"}


def test_the_example_hand_replays_as_shown(tmp_path):
    (tmp_path / "hand.phh").write_text(examples("toml", "commands.md")[0])
    _, *runs = examples("console", "commands.md")[0].split("$ holecard ")
    assert len(runs) == 2
    for run in runs:
        arguments, _, output = run.partition("\n")
        assert holecard(*arguments.split(), cwd=tmp_path).stdout == output


def test_the_example_agent_also_plays_as_a_file(tmp_path):
    (tmp_path / "wary.py").write_text(examples("python")[0], "utf-8")
    done = holecard("check", tmp_path / "wary.py")
    assert done.returncode == 0 and "It printed" not in done.stdout


def test_the_examples_of_testing_an_agent_run():
    names = {}
    exec("\n".join(examples("python")[1:]), names)
    assert names["game"].done


def test_the_example_variant_plays_and_every_key_is_explained():
    variant = variant_from_toml(examples("toml", "poker-rules.md")[0].encode())
    assert len(played([Scripted(), Scripted()], game=variant).holes[0]) == 3
    page = (ROOT / "docs/authors/poker-rules.md").read_text(encoding="utf-8")
    assert [name for name in variant.to_dict() if f"`{name}`" not in page] == []
