from random import Random

import pytest

from holecard.league.intervals import critical_t, differ, interval
from support.league import play_league


@pytest.mark.parametrize(
    ("freedom", "t"), [(1, 12.706), (2, 4.303), (5, 2.571), (11, 2.201), (30, 2.042), (999, 1.962)]
)
def test_critical_values_are_those_of_the_t_table(freedom, t):
    assert critical_t(freedom) == pytest.approx(t, abs=0.0005)


def test_an_interval_is_students_t_over_the_blocks():
    assert interval({0: 1, 5: 2, 9: 6}) == pytest.approx((3 - 6.572, 3 + 6.572), abs=0.001)


@pytest.mark.parametrize("shared", [12, 6])
def test_equals_are_told_apart_one_time_in_twenty_though_one_wins_what_the_other_loses(shared):
    chance, apart = Random(shared), 0
    for _ in range(2000):
        one = {block: chance.gauss(0, 1) for block in range(12)}
        other = {block: -one[block] if block < shared else chance.gauss(0, 1) for block in one}
        apart += differ(one, {block + 100 * (block >= shared): result for block, result in other.items()})
    assert 0.03 < apart / 2000 < 0.065


def test_a_small_steady_gap_is_seen_through_luck_that_both_share():
    one = {block: 100.0 * (-1) ** block for block in range(12)}
    assert differ(one, {block: result - 1 for block, result in one.items()})
    assert not differ(one, one)


@pytest.mark.slow
@pytest.mark.parametrize("game", ["one-chip", "no-limit"])
def test_intervals_of_identical_agents_cover_zero_at_their_stated_rate(game, long_run):
    leagues = [
        play_league(built_ins=["Random"] * 6, game=game, games=72, seed=seed)
        for seed in range(1000 if long_run else 60)
    ]
    for field in ("interval", "skill_interval"):
        intervals = [getattr(one, field) for league in leagues for one in league.ranking.standings]
        covered = sum(low <= 0 <= high for low, high in intervals) / len(intervals)
        assert covered == pytest.approx(0.95, abs=0.015 if long_run else 0.035)
