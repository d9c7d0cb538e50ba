"""A class of simple agents through the real `holecard league`, with the strongest isolation that works here."""

import json
import sys
import tempfile
from argparse import ArgumentParser
from pathlib import Path

from benchmarks.command import run
from benchmarks.figures import spread, target

_TARGET_SECONDS = 120
_AGENT = """
from holecard.poker import FOLD, STAY, PokerAgent

class Student(PokerAgent):
    losses = 0

    def decide(self, view):
        high, low = sorted((card.rank for card in view.cards), reverse=True)
        return STAY if {rule} else FOLD
"""
_MEMORY = """
    def remember(self, hand):
        self.losses = self.losses + 1 if hand.net < 0 else 0
"""
_RULES = (
    "True",
    "high == low or high + low >= 16 + {level}",
    "self.random.random() < 0.7 + {level} / 20",
    "view.category >= 1 or (not view.board and high >= 9 + {level})",
    "view.opponents <= 2 or high >= 10 + {level} or view.draws",
    "self.losses <= {level} or high == low",
)


def write_class(folder: Path, agents: int) -> None:
    """Six kinds of agent, each at several levels of caution. The last kind has memory."""
    for number in range(agents):
        level, kind = divmod(number, len(_RULES))
        source = _AGENT.format(rule=_RULES[kind].format(level=level % 5))
        (folder / f"student_{number + 1:02}.py").write_text(source + (_MEMORY if "losses" in _RULES[kind] else ""))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--agents", type=int, default=30)
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--repeats", type=int, default=3)
    options = parser.parse_args()
    runs = []
    with tempfile.TemporaryDirectory() as folder:
        write_class(Path(folder), options.agents)
        for seed in range(options.repeats):
            runs.append(run("league", folder, "--games", options.games, "--seed", seed, "--jobs", 2, "--json"))
            report = json.loads(runs[-1].output)
            if report["rejected"] or any(standing["faults"] for standing in report["standings"]):
                sys.exit("Some agents did not play properly, so the time means nothing.")
    walls, cpus = [one.seconds for one in runs], [one.cpu_seconds for one in runs]
    least = min(standing["games"] for standing in report["standings"])
    print(f"{options.agents} agents, {least:,} games each, two workers, isolation: {report['isolation']}")
    print(f"  Wall time  {spread(walls, 1, ' s')}")
    print(f"  CPU time   {spread(cpus, 1, ' s')}")
    if (options.agents, options.games) == (30, 10_000):
        target(f"under {_TARGET_SECONDS} s", max(walls) < _TARGET_SECONDS)


if __name__ == "__main__":
    main()
