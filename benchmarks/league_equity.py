"""What the sandbox costs a league of agents that call `view.equity()`, beside the same league with `--trusted`."""

import json
import sys
import tempfile
from argparse import ArgumentParser
from pathlib import Path
from statistics import median

from benchmarks.command import run
from benchmarks.figures import ratios, spread, target

_MOST_TIMES = 2
_AGENT = """
from holecard.poker import FOLD, STAY, PokerAgent

class Student(PokerAgent):
    def decide(self, view):
        return STAY if view.equity() * (view.opponents + 1) >= {caution:.2f} else FOLD
"""


def compare(folder: str, games: int, repeats: int) -> None:
    sandboxed, trusted = [], []
    for seed in range(repeats):
        words = ("league", folder, "--games", games, "--seed", seed, "--jobs", 2, "--json")
        sandboxed.append(run(*words))
        trusted.append(run(*words, "--trusted"))
        report, other = json.loads(sandboxed[-1].output), json.loads(trusted[-1].output)
        if report["standings"] != other["standings"] or any(one["faults"] for one in report["standings"]):
            sys.exit("The two leagues ended differently, or with faults, so the times mean nothing.")
    print(f"{len(report['standings'])} agents, --games {games}, two workers")
    for name, runs in ((report["isolation"], sandboxed), ("trusted", trusted)):
        walls, cpus = [one.seconds for one in runs], [one.cpu_seconds for one in runs]
        print(f"  {name}: {spread(walls, 1, ' s')}, and CPU time {spread(cpus, 1, ' s')}")
    times = ratios([one.seconds for one in sandboxed], [one.seconds for one in trusted])
    print(f"  The same standings, in {spread(times, 2, '×')} the time")
    target(f"at most {_MOST_TIMES} times", median(times) <= _MOST_TIMES)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--agents", type=int, default=12)
    parser.add_argument("--games", type=int, nargs="+", default=[10_000, 2_000])
    parser.add_argument("--repeats", type=int, default=3)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        for number in range(options.agents):
            Path(folder, f"student_{number + 1:02}.py").write_text(_AGENT.format(caution=0.5 + number % 12 / 20))
        for games in options.games:
            compare(folder, games, options.repeats)


if __name__ == "__main__":
    main()
