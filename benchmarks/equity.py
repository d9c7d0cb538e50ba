"""The CPU time of `view.equity()` after the flop, for hands that it has not seen before."""

import time

from benchmarks.figures import spread
from holecard.poker import STAY, Move, PokerAgent, PokerMaster, View

BURSTS = 9
GAMES = 40


class Collector(PokerAgent):
    def __init__(self) -> None:
        self.views: list[View] = []

    def decide(self, view: View) -> Move:
        self.views += [view] if view.board else []
        return STAY


def microseconds(game: str, opponents: int, seed: int) -> float:
    agent = Collector()
    PokerMaster(2, 1000, GAMES, [agent, "AlwaysStay"], seed=seed, game=game).run()
    start = time.process_time()
    for view in agent.views:
        view.equity(opponents)
    return 1e6 * (time.process_time() - start) / len(agent.views)


def main() -> None:
    print(f"Microseconds for view.equity() on the flop, turn and river; {BURSTS} bursts of {3 * GAMES} new hands")
    for opponents in (1, 2, 5, 9):
        times = [microseconds("no-limit", opponents, seed) for seed in range(BURSTS + 1)][1:]
        print(f"  {opponents} opponents: {spread(times)}")


if __name__ == "__main__":
    main()
