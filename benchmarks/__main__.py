"""Run the benchmarks named, or all of them, one after another. For its sizes see `python -m benchmarks.NAME --help`."""

import os
import platform
import subprocess
import sys
from argparse import ArgumentParser
from pathlib import Path

NAMES = sorted(file.stem for file in Path(__file__).parent.glob("[a-z]*.py") if b"__main__" in file.read_bytes())


def main() -> None:
    parser = ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(NAMES))
    names = parser.parse_args().names or NAMES
    if unknown := [name for name in names if name not in NAMES]:
        parser.error(f"there is no benchmark {unknown[0]!r}; choose from {', '.join(NAMES)}")

    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}, {os.cpu_count()} cores.")
    print("A figure is the median of its repeats, with their range in brackets.")
    failed = []
    for name in names:
        print(f"\n== {name}", flush=True)
        if subprocess.run([sys.executable, "-m", f"benchmarks.{name}"], cwd=Path(__file__).parents[1]).returncode:
            failed.append(name)
    if failed:
        sys.exit(f"\nCould not be measured: {', '.join(failed)}.")


if __name__ == "__main__":
    main()
