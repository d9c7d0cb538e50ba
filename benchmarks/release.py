"""The last release, for benchmarks that measure today's code beside it."""

import compileall
import io
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from zipfile import ZipFile

COMMIT = "4108815"
ROOT = Path(__file__).parents[1]


@contextmanager
def environment() -> Iterator[dict[str, str]]:
    """Variables under which `import holecard` gives the release. Its pages are today's."""
    command = ["git", "archive", "--format=zip", COMMIT, "server", "templates"]
    archive = subprocess.run(command, cwd=ROOT, capture_output=True)
    if archive.returncode:
        sys.exit(f"This benchmark needs a git clone that has commit {COMMIT}.")
    with tempfile.TemporaryDirectory() as folder, ZipFile(io.BytesIO(archive.stdout)) as files:
        files.extractall(folder)
        (Path(folder) / "static").symlink_to(ROOT / "static")
        compileall.compile_dir(Path(folder) / "server", quiet=1)
        yield {**os.environ, "PYTHONPATH": str(Path(folder) / "server")}


@contextmanager
def beside(module: str) -> Iterator[dict[str, "Timer"]]:
    """Two processes of `python -m module --timer`, which uses only public names: the release's and today's."""
    with environment() as variables:
        timers = {"release": Timer(module, variables), "today": Timer(module, dict(os.environ))}
        try:
            yield timers
        finally:
            for timer in timers.values():
                timer.close()


class Timer:
    """Sends a line that names some work, and gets back a line that starts with its CPU seconds."""

    def __init__(self, module: str, variables: dict[str, str]) -> None:
        command = [sys.executable, "-m", module, "--timer"]
        self._process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, cwd=ROOT, env=variables
        )

    def run(self, work: str) -> tuple[float, str]:
        assert self._process.stdin and self._process.stdout
        print(work, file=self._process.stdin, flush=True)
        seconds, _, result = self._process.stdout.readline().partition(" ")
        return float(seconds), result

    def close(self) -> None:
        self._process.communicate()
