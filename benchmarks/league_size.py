"""What the size of a class and the number of games cost a league in time, processes and memory."""

import tempfile
from argparse import ArgumentParser
from pathlib import Path

from benchmarks.figures import target
from benchmarks.simple_class import write_class
from benchmarks.watching import Cost, watch


def measure(agents: int, games: int) -> Cost:
    with tempfile.TemporaryDirectory() as folder:
        write_class(Path(folder), agents)
        cost = watch("league", folder, "--games", games, "--seed", 1, "--jobs", 2)
    print(f"{agents} agents, --games {games}: {cost}", flush=True)
    return cost


def growth(usual: Cost, large: Cost) -> None:
    seconds, memory = large.cpu_seconds / usual.cpu_seconds, large.megabytes / usual.megabytes
    print(f"  Ten times the work takes {seconds:.1f}× the CPU time and {memory:.2f}× the memory")
    target("at most ten times each", max(seconds, memory) <= 10)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="for the classes of 30 and 300")
    games = parser.parse_args().games
    usual, large = measure(30, games), measure(300, games)
    growth(usual, large)
    target("30 agents in under 15 s", usual.seconds < 15)
    target("progress for 300 within 5 s", (large.first_progress or large.seconds) < 5)
    target("no more processes for 300 than for 30, give or take a fifth", large.processes <= 1.2 * usual.processes)
    growth(measure(6, 10_000), measure(6, 100_000))


if __name__ == "__main__":
    main()
