"""Champion in a league with the ten built-in agents, in each preset, with 95% intervals."""

from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean

from benchmarks.figures import target
from benchmarks.matches import play_league, with_interval
from holecard.league.intervals import differ
from holecard.poker.agents import BUILT_IN
from holecard.poker.agents.champion import Champion
from holecard.poker.variants import PRESETS

NAME = "Champion"


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40_000)
    parser.add_argument("--seed", default="held out")
    parser.add_argument("--only", choices=PRESETS, action="append")
    options = parser.parse_args()
    names = options.only or list(PRESETS)
    print(f"Chips per 100 games, less the luck; {options.games:,} games for each agent")
    league = partial(play_league, {**BUILT_IN, NAME: Champion}, games=options.games, seed=options.seed)
    with ProcessPoolExecutor() as pool:
        for variant, skills in zip(names, pool.map(league, names), strict=True):
            other = max(BUILT_IN, key=lambda name: fmean(skills[name].values()))
            clear = "can" if differ(skills[NAME], skills[other]) else "cannot"
            print(
                f"  {variant}: {with_interval(skills[NAME])}; {other} has {with_interval(skills[other])},"
                f" and {clear} be told apart",
                flush=True,
            )
            target("first", fmean(skills[NAME].values()) > fmean(skills[other].values()))


if __name__ == "__main__":
    main()
