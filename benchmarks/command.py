"""Runs a `holecard` command to its end, as a user does, and measures it."""

import os
import subprocess
import sys
import tempfile
import time
from typing import Any, NamedTuple


class Run(NamedTuple):
    output: str
    errors: str
    seconds: float
    cpu_seconds: float
    """With the processes that it waited for."""
    megabytes: float
    """The peak of the largest of those processes."""


def run(*words: object, status: int = 0, **popen: Any) -> Run:
    """The benchmark ends unless the command does so with this `status`."""
    command, began = [sys.executable, "-m", "holecard", *map(str, words)], time.perf_counter()
    with tempfile.TemporaryFile("w+") as out, tempfile.TemporaryFile("w+") as errors:
        with subprocess.Popen(command, stdout=out, stderr=errors, **popen) as process:
            _, ended, usage = os.wait4(process.pid, 0)
        seconds, megabytes = time.perf_counter() - began, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
        out.seek(0)
        errors.seek(0)
        if os.waitstatus_to_exitcode(ended) != status:
            sys.exit(f"{' '.join(command)} did not end with status {status}. {errors.read()}")
        return Run(out.read(), errors.read(), seconds, usage.ru_utime + usage.ru_stime, megabytes)
