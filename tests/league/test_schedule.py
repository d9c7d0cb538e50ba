from collections import Counter
from itertools import combinations
from random import Random

import pytest

from holecard.league.schedule import LEAST_BLOCKS, shape, tables


@pytest.mark.parametrize(("agents", "seats", "blocks"), [(2, 2, 12), (6, 6, 12), (7, 6, 12), (13, 4, 15), (30, 6, 31)])
def test_everyone_plays_as_often_and_meets_everyone_about_as_often(agents, seats, blocks):
    names = [f"a{number}" for number in range(agents)]
    drawn = tables(names, seats, blocks, Random(agents))
    assert all(len(set(table)) == seats for table in drawn)
    sat = Counter(name for table in drawn for name in table)
    assert {sat[name] for name in names} <= {blocks, blocks + 1}
    met = Counter(frozenset(pair) for table in drawn for pair in combinations(table, 2))
    meetings = [met[frozenset(pair)] for pair in combinations(names, 2)]
    fair = sum(meetings) / len(meetings)
    assert all(abs(count - fair) < 2 for count in meetings)


def test_nobody_keeps_the_same_neighbour():
    drawn = tables(list("abcdef"), 6, 30, Random(1))
    assert {table[table.index("a") - 1] for table in drawn} == set("bcdef")


@pytest.mark.parametrize("seats", [2, 6, 10])
def test_each_agent_plays_about_k_games_in_enough_blocks(seats):
    for games in (*range(LEAST_BLOCKS * seats, 2000, 7), 10_000, 1_000_000):
        _, deals, blocks = shape(games, seats)
        assert blocks >= LEAST_BLOCKS
        assert games <= seats * deals * blocks < 1.09 * games
    assert shape(1, seats) == (seats, 1, 2)


def test_the_default_league_has_the_shape_that_the_docs_give():
    assert shape(10_000, 6) == (6, 70, 24)
