"""`view.equity()` beside the release's: its speed, its answers, and the start of an agent's process."""

import hashlib
import os
import subprocess
import sys
import time
from statistics import median

from benchmarks import release
from benchmarks.figures import ratios, spread, target
from holecard.poker import STAY, Move, PokerAgent, PokerMaster, View

BURSTS = 9
GAMES = 40
START = """import time
from holecard.poker import STAY, PokerAgent, PokerMaster
class Asker(PokerAgent):
    def decide(self, view):
        view.equity()
        return STAY
PokerMaster(2, 9, 1, [Asker, Asker]).run()
print(time.process_time())
"""


class Collector(PokerAgent):
    def __init__(self) -> None:
        self.views: list[View] = []

    def decide(self, view: View) -> Move:
        self.views += [view] if view.board else []
        return STAY


def timer() -> None:
    for line in sys.stdin:
        opponents, seed = map(int, line.split())
        agent = Collector()
        PokerMaster(2, 1000, GAMES, [agent, "AlwaysStay"], seed=seed).run()
        start = time.process_time()
        answers = [view.equity(opponents) for view in agent.views]
        print(
            (time.process_time() - start) / len(answers), hashlib.sha256(repr(answers).encode()).hexdigest(), flush=True
        )


def start_seconds(variables: dict[str, str]) -> float:
    return float(subprocess.check_output([sys.executable, "-c", START], env=variables))


def main() -> None:
    print(f"Microseconds for view.equity() on the flop, turn and river; {BURSTS} bursts of {3 * GAMES} new hands")
    gains, same = [], True
    with release.beside("benchmarks.equity") as timers:
        for opponents in (1, 2, 5, 9):
            runs = [[each.run(f"{opponents} {seed}") for each in timers.values()] for seed in range(BURSTS + 1)][1:]
            old, new = ([1e6 * run[side][0] for run in runs] for side in (0, 1))
            same &= all(before[1] == after[1] for before, after in runs)
            gains.append(median(gain := ratios(old, new)))
            print(f"  {opponents} opponents: release {spread(old)}, today {spread(new)}, {spread(gain, 1, '×')}")
    target("at least 3× at every table size", min(gains) >= 3)
    target("exactly the same answers", same)
    with release.environment() as variables:
        starts = [[1000 * start_seconds(each) for each in (variables, dict(os.environ))] for _ in range(BURSTS + 1)]
    old, new = ([start[side] for start in starts[1:]] for side in (0, 1))
    print(f"CPU from a new Python through one game: release {spread(old, 0, ' ms')}, today {spread(new, 0, ' ms')}")


if __name__ == "__main__":
    timer() if "--timer" in sys.argv else main()
