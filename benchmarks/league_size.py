"""What the size of a class and the number of games cost a league in time, processes and memory."""

import os
import subprocess
import sys
import tempfile
import threading
import time
from argparse import ArgumentParser
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil

from benchmarks.figures import target
from benchmarks.league import write_class


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    first_progress: float | None
    processes: int
    megabytes: float

    def __str__(self) -> str:
        progress = "no progress shown" if self.first_progress is None else f"progress after {self.first_progress:.1f} s"
        took = f"{self.seconds:.1f} s, CPU time {self.cpu_seconds:.1f} s"
        return f"{took}, {progress}, at most {self.processes} processes and {self.megabytes:,.0f} MB"


def _watch(*words: str) -> Cost:
    """Memory is the proportional set size, which counts a shared page once."""
    command = [sys.executable, "-m", "holecard", *words]
    began, shown, processes, memory = time.perf_counter(), list[float](), 0, 0
    cpu_before = _cpu_seconds()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as league:

        def listen() -> None:
            assert league.stderr
            shown.extend(time.perf_counter() - began for _ in league.stderr)

        threading.Thread(target=listen, daemon=True).start()
        while league.poll() is None:
            with suppress(psutil.Error):
                tree = [psutil.Process(league.pid), *psutil.Process(league.pid).children(recursive=True)]
                processes, memory = max(processes, len(tree)), max(memory, sum(map(_memory, tree)))
            with suppress(subprocess.TimeoutExpired):
                league.wait(1)
    if league.returncode:
        sys.exit(f"{' '.join(command)} failed.")
    seconds, cpu_seconds = time.perf_counter() - began, _cpu_seconds() - cpu_before
    return Cost(seconds, cpu_seconds, shown[0] if shown else None, processes, memory / 1e6)


def _cpu_seconds() -> float:
    times = os.times()
    return times.children_user + times.children_system


def _memory(process: psutil.Process) -> int:
    try:
        return int(process.memory_full_info().pss)
    except psutil.Error:
        return 0


def measure(agents: int, games: int) -> Cost:
    with tempfile.TemporaryDirectory() as folder:
        write_class(Path(folder), agents)
        cost = _watch("league", folder, "--games", str(games), "--seed", "1", "--jobs", "2")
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
