"""The WebAssembly sandbox beside bubblewrap: one league, and `holecard check` of one file."""

import json
import sys
import tempfile
from argparse import ArgumentParser
from pathlib import Path

from benchmarks.figures import target
from benchmarks.simple_class import write_class
from benchmarks.watching import Cost, watch

_MOST_TIMES = 2.5
_CHECK_SECONDS = 5
_LEAGUE_SECONDS = 120


def holecard(level: str, cache: Path, *words: object) -> Cost:
    return watch(*words, "--json", memory="rss", HOLECARD_ISOLATION=level, XDG_CACHE_HOME=str(cache))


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
        print(f"The league, {level}: {run}")
    bubblewrap, wasm = runs.values()
    report, other = (json.loads(run.output) for run in runs.values())
    standings = report["standings"]
    if standings != other["standings"] or report["rejected"] or any(one["faults"] for one in standings):
        sys.exit("The two leagues ended differently, or with faults, so the times mean nothing.")
    if (len(standings), games) == (30, 10_000):
        target(f"under {_LEAGUE_SECONDS} s in bubblewrap", bubblewrap.seconds < _LEAGUE_SECONDS)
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
