"""`holecard tournament`, as a user runs it: the ten built-ins, and what ten times the games cost."""

import json
import sys
import tempfile
from argparse import ArgumentParser
from collections.abc import Sequence
from statistics import median

from benchmarks.command import Run, run
from benchmarks.figures import ratios, spread, target

# So many that nobody goes out, which would make the later games cheaper.
CHIPS = 1_000_000


def play(seats: int, games: int, flags: Sequence[str]) -> Run:
    ended = run("tournament", seats, CHIPS, games, "--json", *flags)
    if json.loads(ended.output)["games"] != games:
        sys.exit(f"A tournament of {seats} with {flags} did not play all its {games:,} games.")
    return ended


def built_ins(variant: str, repeats: int) -> None:
    costs = [play(10, 1_000, ["--game", variant, "--seed", str(seed)]) for seed in range(repeats)]
    seconds = [cost.seconds for cost in costs]
    print(f"The ten built-ins, 1,000 games of {variant}, start-up included")
    print(f"  {spread(seconds, 2, ' s')}; CPU {spread([cost.cpu_seconds for cost in costs], 2, ' s')}")
    target("under 5 s", median(seconds) < 5)


def growth(title: str, seats: int, games: int, flags: Sequence[str], repeats: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        flags = [*flags, "--seed", "1", "--out", folder]
        rounds = [[play(seats, size, flags) for size in (1, games, 10 * games)] for _ in range(repeats)]
    print(f"{title}, with --out")
    for size, costs in zip((1, games, 10 * games), zip(*rounds, strict=True), strict=True):
        cpu, memory = [cost.cpu_seconds for cost in costs], [cost.megabytes for cost in costs]
        print(f"  K = {size:,}: CPU {spread(cpu, 2, ' s')}, peak memory {spread(memory, 1, ' MB')}")
    slower = ratios(
        [many.cpu_seconds - one.cpu_seconds for one, _, many in rounds],
        [few.cpu_seconds - one.cpu_seconds for one, few, _ in rounds],
    )
    larger = [many.megabytes / few.megabytes for _, few, many in rounds]
    print(f"  Ten times the games: CPU beyond start-up {spread(slower, 1, '×')}, memory {spread(larger, 2, '×')}")
    target("time grows no faster than the games, give or take a tenth", median(slower) <= 11)
    target("memory does not grow, give or take 5%", median(larger) <= 1.05)


def main() -> None:
    parser = ArgumentParser(prog="python -m benchmarks.tournament", description=__doc__)
    parser.add_argument("--repeats", type=int, default=3)
    repeats = parser.parse_args().repeats
    for variant in ("one-chip", "no-limit"):
        built_ins(variant, repeats)
    growth("The ten built-ins", 10, 1_000, [], repeats)
    growth("Six that always stay", 6, 10_000, ["--agent", "always-stay"] * 6, repeats)


if __name__ == "__main__":
    main()
