"""Searches the no-limit strategies that never look at their cards, for one that wins a league against the built-ins.

A strategy has a move for each round, position and state of the betting. The search starts from simple and random ones,
keeps the best, changes them a little, and plays the survivors for longer. The last few enter a league on new seeds.
"""

from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product
from random import Random
from statistics import fmean

from benchmarks.figures import target
from benchmarks.matches import Maker, play_league, play_tables, tables_with, with_interval
from holecard.poker import FOLD, STAY, Move, PokerAgent, View, raise_to
from holecard.poker.agents import BUILT_IN
from holecard.poker.variants import ROUNDS

NAME = "Card-blind"
GIVE_UP, CALL = -1.0, 0.0
SIZES = (0.01, 0.33, 0.5, 0.75, 1, 1.5, 2.5, 5, 1000)
"""Raises, in pots. The first is the least raise, and the last is all-in."""
SPOTS = list(product(ROUNDS, ("early", "late", "last"), ("no raise", "raised", "raised again")))

Strategy = tuple[float, ...]


class CardBlind(PokerAgent):
    def __init__(self, strategy: Strategy) -> None:
        self.moves = dict(zip(SPOTS, strategy, strict=True))

    def decide(self, view: View) -> Move:
        raises = sum(action.move == "raise" and action.round == view.round for action in view.actions)
        position = "last" if view.behind == 0 else "late" if view.behind < 3 else "early"
        size = self.moves[view.round, position, ("no raise", "raised", "raised again")[min(raises, 2)]]
        if size == GIVE_UP and view.to_call:
            return FOLD
        if size <= CALL or not view.can_raise:
            return STAY
        total = view.bet + view.to_call + round(size * (view.pot + view.to_call))
        return raise_to(max(view.min_raise, min(view.max_raise, total)))


def simple_strategies() -> list[Strategy]:
    """One size, bet in some rounds from some positions, with one answer to a raise."""

    def move(spot: tuple[str, ...], size: float, rounds: tuple[str, ...], early: bool, answer: float) -> float:
        round, position, betting = spot
        if position == "early" and round == "preflop" and not early:
            return GIVE_UP
        if betting == "no raise":
            return size if round in rounds else CALL
        return answer if betting == "raised" else GIVE_UP

    some_rounds = (ROUNDS, ROUNDS[:1], ROUNDS[:2], ROUNDS[1:])
    choices = product((0.01, 0.5, 1, 2.5, 1000), some_rounds, (True, False), (GIVE_UP, 1))
    return [tuple(move(spot, *choice) for spot in SPOTS) for choice in choices]


def changed(strategy: Strategy, random: Random, share: float) -> Strategy:
    return tuple(
        random.choice((GIVE_UP, GIVE_UP, CALL, random.choice(SIZES))) if random.random() < share else move
        for move in strategy
    )


def _makers(strategy: Strategy) -> dict[str, Maker]:
    return {**BUILT_IN, NAME: partial(CardBlind, strategy)}


def score(blocks: int, seed: str, strategy: Strategy) -> float:
    skills = play_tables(_makers(strategy), tables_with(NAME, list(BUILT_IN), blocks, seed), "no-limit", 10, seed)
    return fmean(skills[NAME].values())


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seed", default="1")
    parser.add_argument("--effort", type=int, default=1, help="multiplies the games of each stage")
    options = parser.parse_args()
    random, tried = Random(options.seed), set[Strategy]()
    strategies = simple_strategies()
    strategies += [changed(strategies[0], random, 1) for _ in range(20)]
    with ProcessPoolExecutor() as pool:
        for blocks, kept, children in ((4, 16, 2), (10, 8, 2), (20, 6, 1), (40, 2, 0)):
            tried.update(strategies)
            scores = pool.map(partial(score, blocks * options.effort, f"{options.seed} search {blocks}"), strategies)
            best = [strategy for _, strategy in sorted(zip(scores, strategies, strict=True), reverse=True)[:kept]]
            strategies = best + [changed(strategy, random, 0.12) for strategy in best * children]
        league = partial(play_league, variant="no-limit", games=6000 * options.effort, seed=f"{options.seed} league")
        leagues = list(pool.map(league, map(_makers, strategies)))
    print(f"The best {len(leagues)} of {len(tried)} card-blind strategies, each in a league with the ten built-ins")
    places = []
    for skills in leagues:
        order = sorted(skills, key=lambda name: -fmean(skills[name].values()))
        places.append(order.index(NAME) + 1)
        first = f"{order[0]} is first, with {with_interval(skills[order[0]])}"
        print(f"  Place {places[-1]} of 11, with {with_interval(skills[NAME])} chips per 100 games; {first}")
    target("none wins", min(places) > 1)


if __name__ == "__main__":
    main()
