from random import Random

import pytest

from benchmarks.grading import played_blocks, simulate
from holecard.grading.stopping import Plan, Verdict


@pytest.mark.parametrize(
    ("games", "memory", "seats", "plan"),
    [(12_000, 100, 3, Plan(40, 3, 100)), (20_000, 500, 3, Plan(13, 3, 500)), (2_200, 500, 3, Plan(4, 1, 500))],
)
def test_a_plan_keeps_the_memory_and_never_passes_the_games(games, memory, seats, plan):
    assert Plan.of(games, memory, seats) == plan


def test_it_looks_after_an_eighth_a_quarter_and_a_half_and_then_the_estimate_decides():
    plan = Plan(40, 3, 100)
    skills = [{block: 10 + (-1) ** block for block in range(count)} for count in range(41)]
    assert [len(so_far) for so_far in skills if plan.verdict(so_far, 0)] == [5, 10, 20, 40]
    assert [len(so_far) for so_far in skills if plan.verdict(so_far, 10.1)] == [40]
    assert plan.verdict(skills[40], 10.1) == Verdict(met=False, close=True)
    assert plan.verdict(skills[40], 9.9) == Verdict(met=True, close=True)
    assert plan.verdict(dict.fromkeys(range(5), 0), 0) == Verdict(met=True, close=False)


@pytest.mark.slow
@pytest.mark.parametrize("side", [1, -1])
@pytest.mark.parametrize("blocks", ["normal", "no-limit"])
def test_few_are_misjudged_and_clear_cases_stop_early(blocks, side):
    plan, random = Plan(32, 2, 50), Random(1)
    normal = [random.gauss(0, 20) for _ in range(500)]
    skills = normal if blocks == "normal" else played_blocks(blocks, ("Random", "AlwaysStay"), plan, 30)
    assert simulate(skills, plan, side, 400)[0] < 0.01
    wrong, not_close, _ = simulate(skills, plan, side * 0.001, 600)
    assert 0.4 < wrong < 0.6
    assert not_close < 0.06
    assert simulate(skills, plan, side * 3, 100)[2] < 0.25
