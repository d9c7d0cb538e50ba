"""Who sits with whom, and for how long."""

import math
from collections.abc import Sequence
from itertools import permutations
from operator import add
from random import Random
from typing import NamedTuple

LEAST_BLOCKS = 12
_SWAPS_TRIED_PER_TABLE = 300


class Shape(NamedTuple):
    seats: int
    deals: int
    """In a block. Each is played once for every seat."""
    blocks: int
    """For each agent."""


def shape(games: int, seats: int, deals: int | None = None) -> Shape:
    """Cut `games` games, or a few more, into blocks.

    Many blocks mix the opponents and steady the intervals; long ones give an agent with memory something to learn
    from, and need fewer processes. So both grow with the square root of the games. Below two there is no interval.
    """
    if deals is None:
        blocks = max(LEAST_BLOCKS, round(0.6 * math.sqrt(games / seats)))
        longest = max(1, games // (seats * blocks))
        lengths = range(longest + (blocks > LEAST_BLOCKS), longest * 4 // 5, -1)
        # The longest that comes within 1% of `games`: a closer fit is not worth more processes.
        deals = min(lengths, key=lambda length: max(-games % (seats * length), games // 100))
    return Shape(seats, deals, max(2, math.ceil(games / (seats * deals))))


def tables(names: Sequence[str], seats: int, blocks: int, random: Random) -> list[tuple[str, ...]]:
    """Everyone sits `blocks` times, or once more to fill the last table, and all pairs meet about as often."""
    count = len(names)
    met = [[0] * count for _ in names]
    sat = [0] * count
    drawn = []
    for _ in range(math.ceil(count * blocks / seats)):
        waiting = random.sample(range(count), count)
        table: list[int] = []
        # Lowest for whoever has sat least often, and then has met those at this table least often.
        priority = [times * seats * (blocks + 2) for times in sat]
        for _ in range(seats):
            table.append(min(waiting, key=priority.__getitem__))
            waiting.remove(table[-1])
            priority = list(map(add, priority, met[table[-1]]))
        for one in table:
            sat[one] += 1
        for one, other in permutations(table, 2):
            met[one][other] += 1
        drawn.append(table)
    if count > seats:
        _even_out(drawn, met, random)
    return [tuple(names[one] for one in random.sample(table, seats)) for table in drawn]


def _even_out(drawn: list[list[int]], met: list[list[int]], random: Random) -> None:
    """Swap agents between tables wherever that does not raise the sum of the squares of the meetings."""
    for _ in range(min(_SWAPS_TRIED_PER_TABLE * len(drawn), 100_000)):
        here, there = random.choice(drawn), random.choice(drawn)
        one, other = random.choice(here), random.choice(there)
        if one in there or other in here:
            continue
        left = [agent for agent in here if agent != one and agent not in there]
        joined = [agent for agent in there if agent != other and agent not in here]
        lead = [met[one][agent] - met[other][agent] for agent in (*left, *joined)]
        if sum(lead[: len(left)]) - sum(lead[len(left) :]) < len(lead):
            continue
        here[here.index(one)], there[there.index(other)] = other, one
        for agents, change in ((left, -1), (joined, 1)):
            for agent in agents:
                met[one][agent] = met[agent][one] = met[one][agent] + change
                met[other][agent] = met[agent][other] = met[other][agent] - change
