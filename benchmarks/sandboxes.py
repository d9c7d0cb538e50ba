"""The WebAssembly sandbox beside bubblewrap: one league, and `holecard check` of one file."""

import json
import os
import subprocess
import sys
import tempfile
import time
from argparse import ArgumentParser
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import psutil

from benchmarks.figures import target
from benchmarks.league import write_class

_MOST_TIMES = 2.5
_CHECK_SECONDS = 5


class Run(NamedTuple):
    report: Any
    seconds: float
    megabytes: int
    """The most that the command and all its processes held together."""


def holecard(level: str, cache: Path, *words: object) -> Run:
    environment = {**os.environ, "HOLECARD_ISOLATION": level, "XDG_CACHE_HOME": str(cache)}
    command = [sys.executable, "-m", "holecard", *map(str, words), "--json"]
    started, most = time.perf_counter(), 0
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, env=environment) as process:
        while process.returncode is None:
            with suppress(subprocess.TimeoutExpired):
                output, complaints = process.communicate(timeout=1)
            with suppress(psutil.Error):
                parent = psutil.Process(process.pid)
                most = max(most, sum(one.memory_info().rss for one in (parent, *parent.children(recursive=True))))
    if process.returncode:
        sys.exit(complaints.decode())
    return Run(json.loads(output), time.perf_counter() - started, most >> 20)


def time_checks(folder: Path, plain: Path) -> None:
    with_numpy = folder / "with_numpy.py"
    with_numpy.write_text(f"import numpy\n{plain.read_text()}")
    print(f"holecard check, bubblewrap  {holecard('bubblewrap', folder, 'check', plain).seconds:.1f} s")
    for name, file in (("", plain), (" with NumPy", with_numpy)):
        first, later = (holecard("wasm", folder / file.stem, "check", file).seconds for _ in range(2))
        print(f"holecard check{name}, wasm  {later:.1f} s, and {first:.1f} s the first time")
        target(f"within {_CHECK_SECONDS} s", max(first, later) <= _CHECK_SECONDS)


def time_leagues(cache: Path, students: Path, games: int) -> None:
    words = ("league", students, "--games", games, "--seed", 1, "--jobs", 2)
    runs = {level: holecard(level, cache, *words) for level in ("bubblewrap", "wasm")}
    for level, run in runs.items():
        print(f"League of {len(run.report['standings'])}, {level}  {run.seconds:.1f} s, {run.megabytes:,} MB at most")
    bubblewrap, wasm = runs.values()
    if wasm.report["standings"] != bubblewrap.report["standings"]:
        sys.exit("The two leagues ended differently.")
    times = wasm.seconds / bubblewrap.seconds
    print(f"The same standings, in {times:.2f} times as long")
    target(f"at most {_MOST_TIMES} times", times <= _MOST_TIMES)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--agents", type=int, default=30)
    parser.add_argument("--games", type=int, default=10_000, help="0 leaves the league out")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder, students = Path(name), Path(name, "class")
        students.mkdir()
        write_class(students, options.agents)
        time_checks(folder, min(students.iterdir()))
        if options.games:
            time_leagues(folder / "league", students, options.games)


if __name__ == "__main__":
    main()
