"""What the size of a class costs a league in time, processes and memory."""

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
    seconds: float | None
    """None if it was stopped."""
    first_progress: float | None
    processes: int
    megabytes: float

    def __str__(self) -> str:
        took = "stopped" if self.seconds is None else f"{self.seconds:.1f} s"
        progress = "no progress shown" if self.first_progress is None else f"progress after {self.first_progress:.1f} s"
        return f"{took}, {progress}, at most {self.processes} processes and {self.megabytes:,.0f} MB"


def measure(folder: str, patience: float) -> Cost:
    """Memory is the proportional set size, which counts a shared page once."""
    command = [sys.executable, "-m", "holecard", "league", folder, "--games", "100", "--seed", "1"]
    began, shown, processes, memory = time.perf_counter(), list[float](), 0, 0
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as league:

        def listen() -> None:
            assert league.stderr
            shown.extend(time.perf_counter() - began for _ in league.stderr)

        threading.Thread(target=listen, daemon=True).start()
        while league.poll() is None and time.perf_counter() < began + patience:
            with suppress(psutil.Error):
                tree = [psutil.Process(league.pid), *psutil.Process(league.pid).children(recursive=True)]
                processes, memory = max(processes, len(tree)), max(memory, sum(map(_memory, tree)))
            with suppress(subprocess.TimeoutExpired):
                league.wait(1)
        seconds = time.perf_counter() - began if league.poll() == 0 else None
        league.terminate()
    return Cost(seconds, shown[0] if shown else None, processes, memory / 1e6)


def _memory(process: psutil.Process) -> int:
    try:
        return int(process.memory_full_info().pss)
    except psutil.Error:
        return 0


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--patience", type=float, default=25, help="seconds after which a league is stopped")
    patience = parser.parse_args().patience
    costs = {}
    for agents in (30, 300):
        with tempfile.TemporaryDirectory() as folder:
            write_class(Path(folder), agents)
            costs[agents] = measure(folder, patience)
            print(f"{agents} agents, --games 100: {costs[agents]}", flush=True)
    target("30 agents in under 15 s", (costs[30].seconds or patience) < 15)
    target("progress for 300 within 5 s", (costs[300].first_progress or patience) < 5)
    target(
        "no more processes for 300 than for 30, give or take a fifth", costs[300].processes <= 1.2 * costs[30].processes
    )


if __name__ == "__main__":
    main()
