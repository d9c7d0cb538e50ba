"""`holecard replay` on 5,000 PHH hands and on 50,000: the time should grow tenfold, and the memory not at all."""

import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.figures import target
from holecard.poker import PokerMaster
from holecard.poker.phh import to_phh

# Measured from inside: a child's peak memory starts at its parent's.
_MEASURED = """import re, sys, time
from holecard.cli.main import run
assert run(["replay", sys.argv[1], "--json"]) == 0
print(time.process_time(), re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1], file=sys.stderr)
"""


def main() -> None:
    costs = []
    with tempfile.TemporaryDirectory() as folder:
        for hands in (5_000, 50_000):
            file = Path(folder, f"{hands}.phhs")
            with file.open("w", encoding="utf-8") as out:
                master = PokerMaster(6, 10**9, hands, ["Random"] * 6, seed=1, game="no-limit")
                out.writelines(map(to_phh, master.play()))
            assert master.report().games == hands
            done = subprocess.run([sys.executable, "-c", _MEASURED, file], capture_output=True, text=True, check=True)
            seconds, kilobytes = map(float, done.stderr.split())
            costs.append((seconds, kilobytes))
            print(f"  {hands:,} hands: {seconds:.1f} CPU-seconds, {kilobytes / 1000:.0f} MB")
    (short, small), (long, large) = costs
    target("the same memory, within a tenth", large < 1.1 * small)
    target(f"ten times the time, within a tenth ({long / short:.1f}×)", long < 11 * short)


if __name__ == "__main__":
    main()
