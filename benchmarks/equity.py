"""The CPU time of `view.equity()` after the flop, for hands that it has not seen before."""

import time
from statistics import median

from benchmarks.figures import ratios, spread, target
from holecard.poker import STAY, Move, PokerAgent, PokerMaster, View

BURSTS = 9
GAMES = 40
VARIANTS = ("no-limit", "short-deck", "omaha")


class Collector(PokerAgent):
    def __init__(self) -> None:
        self.views: list[View] = []

    def decide(self, view: View) -> Move:
        self.views += [view] if view.board else []
        return STAY


def microseconds(variant: str, opponents: int, seed: int) -> float:
    agent = Collector()
    PokerMaster(2, 1000, GAMES, [agent, "AlwaysStay"], seed=seed, game=variant).run()
    start = time.process_time()
    for view in agent.views:
        view.equity(opponents)
    return 1e6 * (time.process_time() - start) / len(agent.views)


def main() -> None:
    print(f"Microseconds for view.equity() on the flop, turn and river; {BURSTS} bursts of {3 * GAMES} new hands")
    worst = 0.0
    for opponents in (1, 2, 5, 9):
        # The first burst makes the sample of deals, and does not count.
        bursts = [[microseconds(variant, opponents, seed) for variant in VARIANTS] for seed in range(BURSTS + 1)][1:]
        times = dict(zip(VARIANTS, zip(*bursts, strict=True), strict=True))
        longer = ratios(times["omaha"], times["no-limit"])
        worst = max(worst, median(longer))
        shown = ", ".join(f"{variant} {spread(each)}" for variant, each in times.items())
        print(f"  {opponents} opponents: {shown}. Omaha takes {spread(longer, 1, '×')}")
    target("Omaha within five times hold'em", worst <= 5)


if __name__ == "__main__":
    main()
