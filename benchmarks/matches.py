"""Plays agent classes against each other as a league's blocks do, in this process, for the strength benchmarks."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from statistics import fmean

from holecard.league import schedule
from holecard.league.deals import Deals
from holecard.league.intervals import interval
from holecard.league.score import Score
from holecard.poker import PokerAgent
from holecard.poker.engine.player import Player
from holecard.poker.variants import PRESETS

Maker = Callable[[], PokerAgent]
Skills = dict[str, dict[int, float]]
"""By agent, and then by block: chips per 100 games, less the luck."""


def play_tables(
    makers: Mapping[str, Maker], tables: Sequence[Sequence[str]], variant: str, deals: int, seed: str
) -> Skills:
    """Each table plays one block."""
    skills: Skills = {name: {} for name in makers}
    for block, names in enumerate(tables):
        cards, scores = Deals(PRESETS[variant], f"{seed}/{block}", len(names), deals), {name: Score() for name in names}
        for rotation in range(len(names)):
            players = [Player(name, makers[name]()) for name in (*names[rotation:], *names[:rotation])]
            for record, _ in cards.play(players, rotation):
                cards.count(record, record.number, scores)
        for name, score in scores.items():
            skills[name][block] = score.skill
    return skills


def play_league(makers: Mapping[str, Maker], variant: str, games: int, seed: str) -> Skills:
    seats = PRESETS[variant].usual_seats
    shape = schedule.shape(games, seats)
    tables = schedule.tables(list(makers), seats, shape.blocks, Random(seed))
    return play_tables(makers, tables, variant, shape.deals, seed)


def tables_with(name: str, others: Sequence[str], blocks: int, seed: str) -> list[list[str]]:
    """Tables of six that all have this agent."""
    random = Random(seed)
    return [random.sample([name, *random.sample(others, 5)], 6) for _ in range(blocks)]


def with_interval(results: Mapping[int, float], scale: float = 1) -> str:
    mean = fmean(results.values())
    return f"{mean * scale:+.1f} ± {(interval(results)[1] - mean) * scale:.1f}"
