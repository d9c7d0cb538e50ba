"""Runs a `holecard` command to its end, and looks at all its processes every second."""

import os
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import suppress
from typing import NamedTuple

import psutil


class Cost(NamedTuple):
    output: str
    seconds: float
    cpu_seconds: float
    first_progress: float | None
    processes: int
    megabytes: float
    """The most that they held together."""

    def __str__(self) -> str:
        progress = "no progress shown" if self.first_progress is None else f"progress after {self.first_progress:.1f} s"
        took = f"{self.seconds:.1f} s, CPU time {self.cpu_seconds:.1f} s"
        return f"{took}, {progress}, at most {self.processes} processes and {self.megabytes:,.0f} MB"


def watch(*words: object, memory: str = "pss", **environment: str) -> Cost:
    """Of the kinds of `memory`, "pss" counts a shared page once. "rss" counts it for each process, and is quicker."""
    command = [sys.executable, "-m", "holecard", *map(str, words)]
    began, before, said, processes, most = time.perf_counter(), os.times(), list[tuple[float, str]](), 0, 0
    with tempfile.TemporaryFile("w+") as out:
        with psutil.Popen(command, stdout=out, stderr=subprocess.PIPE, text=True, env=os.environ | environment) as run:
            lines = ((time.perf_counter() - began, line) for line in run.stderr)
            (listener := threading.Thread(target=said.extend, args=[lines])).start()
            while listener.is_alive():
                with suppress(psutil.Error):
                    tree = [run, *run.children(recursive=True)]
                    processes, most = max(processes, len(tree)), max(most, sum(_bytes(one, memory) for one in tree))
                listener.join(1)
        seconds, cpu_seconds = time.perf_counter() - began, sum(os.times()[2:4]) - sum(before[2:4])
        if run.returncode:
            sys.exit(f"{' '.join(command)} failed. {''.join(line for _, line in said)}")
        out.seek(0)
        return Cost(out.read(), seconds, cpu_seconds, said[0][0] if said else None, processes, most / 1e6)


def _bytes(process: psutil.Process, memory: str) -> int:
    try:
        return int(process.memory_full_info().pss if memory == "pss" else process.memory_info().rss)
    except psutil.Error:
        return 0
