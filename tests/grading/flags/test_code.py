import ast
import inspect
from pathlib import Path
from random import Random

import pytest

from benchmarks.grading import honest_agent, honest_flags
from holecard.grading.flags.code import flag_code, shared_lines
from holecard.grading.ready import ready_assignment
from holecard.poker.agents import BUILT_IN, BY_NAME
from support.agent_files import source

STARTER = ready_assignment("one-chip").starter
ORIGINAL = (Path(__file__).parents[1] / "solutions/learning_agent.py").read_text()


def kinds(class_size=0, **agents):
    random = Random(0)
    agents |= {f"honest {number}": honest_agent(random) for number in range(class_size)}
    flags = flag_code({name: {"agent.py": code} for name, code in agents.items()}, STARTER)
    return {name: [flag.kind for flag in own] for name, own in flags.items()}


def renamed(code):
    for old in ("Solution", "MyAgent", "worth_a_chip", "habit", "faced", "folded", "pots", "total", "before"):
        code = code.replace(old, f"my_{old[::-1]}")
    return f'"""All my own."""\n{ast.unparse(ast.parse(code))}  # honest\n'.replace("view", "v")


def reordered(code):
    tree = ast.parse(code)
    tree.body[-1].body.reverse()
    return ast.unparse(tree)


def retuned(code):
    return code.replace("0.45", "0.4").replace("0.58", "0.6").replace("2.9", "2.5").replace("0.85", "0.8")


def padded(code):
    return code + "\n" + inspect.getsource(inspect.getdoc) + inspect.getsource(inspect.cleandoc)


def test_the_starter_is_known_under_other_names_but_not_after_a_change():
    changed = STARTER.replace("True", "view.pot > 2")
    assert kinds(ann=STARTER, bo=renamed(STARTER), cy=changed, di=changed) == {"ann": ["starter"], "bo": ["starter"]}


@pytest.mark.parametrize("class_size", [0, 28])
@pytest.mark.parametrize(
    "disguise", [renamed, reordered, retuned, padded, lambda code: reordered(renamed(retuned(code)))]
)
def test_a_disguised_copy_is_flagged_on_both_sides(disguise, class_size):
    assert kinds(class_size, ann=ORIGINAL, bo=disguise(ORIGINAL)) == {"ann": ["copy"], "bo": ["copy"]}


def test_a_short_copy_among_agents_with_the_same_ideas_is_flagged():
    code = honest_agent(Random(99))
    assert kinds(28, ann=code, bo=renamed(code)) == {"ann": ["copy"], "bo": ["copy"]}


@pytest.mark.parametrize("size", [3, 12])
def test_a_ring_does_not_hide_in_its_numbers(size):
    ring = {f"s{number}": renamed(ORIGINAL).replace("0.58", f"0.5{number:02}") for number in range(size)}
    assert set(kinds(18, **ring)) == set(ring)


@pytest.mark.parametrize("seed", range(8))
def test_at_most_one_of_thirty_honest_agents_is_flagged(seed):
    assert honest_flags(seed) <= 1


def test_a_class_that_only_tuned_the_same_few_lines_is_not_flagged():
    lines = "view.equity() > {} / (view.opponents + 1) or view.pot > {} and view.round != 'river'"
    tuned = {f"s{n}": STARTER.replace("True", lines.format(1 + n % 6 / 10, 4 + n // 6)) for n in range(30)}
    assert kinds(**tuned) == {}


def test_a_pasted_built_in_is_flagged_and_no_two_of_them_are_copies():
    pasted = {f"s {name}": inspect.getsource(inspect.getmodule(BY_NAME[name])) for name in [*BUILT_IN, "Champion"]}
    renamed = {name: code.replace(name[2:], "Mine") for name, code in pasted.items()}
    assert kinds(**renamed) == {name: ["built_in"] for name in pasted}


@pytest.mark.parametrize(
    ("top", "flagged"),
    [
        ("from holecard.poker.agents import Champion\nclass Mine(Champion): pass", True),
        ("from holecard.poker.agents.champion import Champion as Base\nclass Mine(Base): pass", True),
        ("from holecard.poker.agents import *\nclass Mine(Rock): pass", True),
        ("import holecard.poker.agents\ninner = holecard.poker.agents.Champion()", True),
        ("from holecard.poker import agents as a\ninner = a.BY_NAME['Champion']()", True),
        ("from holecard.poker.agents import built_in\nclass Mine(built_in('champion')): pass", True),
        ("from holecard.poker.agents.sizing import bet\nrandom.Random('Rock')", False),
        ("from holecard.poker.agents.accountant import pot_odds\npot_odds(None)", False),
        ("from holecard.poker.agents import Rock\nif __name__ == '__main__':\n    play(Rock())", False),
        ("class Champion: pass\nChampion()", False),
    ],
)
def test_a_built_in_is_found_however_it_is_reached(top, flagged):
    assert kinds(ann=source("return FOLD", top=top)) == ({"ann": ["built_in"]} if flagged else {})


def test_a_script_may_play_against_built_ins_but_a_helper_may_not_play_for_the_agent():
    script = "from holecard.poker.agents import Champion\nbest = Champion()"
    for top, flagged in (("", []), ("from train import best", ["ann"])):
        files = {"agent.py": source("return FOLD", top=top), "train.py": script}
        assert list(flag_code({"ann": files}, STARTER)) == flagged


def test_an_agent_that_looks_for_a_classmate_is_flagged_with_them():
    looks = "return FOLD if any(seat.agent == {!r} for seat in view.seats) else STAY"
    found = kinds(
        ann=source(looks.format("Bo")), bo=source("return FOLD"), rock=source(looks.format("Rock")[:-4] + "1")
    )
    assert {name for name, own in found.items() if "collusion" in own} == {"ann", "bo"}


def test_code_that_is_broken_or_very_deep_does_no_harm():
    assert kinds(ann="def (", bo="x = " + "1 + " * 900 + "1", cy="\0") == {}


def test_the_shared_lines_leave_out_the_starter_and_ones_own_work():
    both = "worth_a_chip = sum(card.rank for card in view.cards) > 17"
    one = STARTER.replace("worth_a_chip = True", f"{both}\n        assert view.pot ** 2 is not None")
    assert shared_lines({"a.py": one}, {"b.py": renamed(STARTER.replace("worth_a_chip = True", both))}, STARTER) == {
        ("a.py", 9)
    }
