"""Keeps results on this machine, so that unchanged work is not played again."""

import time
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

import msgspec
import platformdirs

from holecard.agent_files.listing import sha256_of
from holecard.grading.results import GoalResult
from holecard.packing import source_files
from holecard.sandbox.runner.launcher import RunOptions

_SECONDS_KEPT = 180 * 24 * 3600


class DiskCache:
    """A cache that cannot be read or written only costs time. With `fresh`, it is written and not read."""

    def __init__(self, run_options: RunOptions, *, fresh: bool = False) -> None:
        self._folder, self._fresh = platformdirs.user_cache_path("holecard") / "grades", fresh
        code = [sha256_of(file) for file in sorted(source_files(["poker", "league", "grading"]))]
        self._conditions = f"{run_options.isolation} {run_options.seconds_per_decision} {code}"
        with suppress(OSError):
            self._folder.mkdir(0o700, parents=True, exist_ok=True)
            for file in self._folder.iterdir():
                if file.stat().st_mtime < time.time() - _SECONDS_KEPT:
                    file.unlink()

    def get(self, key: str) -> GoalResult | None:
        with suppress(OSError, msgspec.MsgspecError):
            return None if self._fresh else msgspec.json.decode(self._file(key).read_bytes(), type=GoalResult)
        return None

    def __setitem__(self, key: str, result: GoalResult) -> None:
        with suppress(OSError, UnicodeError):
            self._file(key).write_bytes(msgspec.json.encode(result))

    def _file(self, key: str) -> Path:
        return self._folder / f"{sha256(f'{key} {self._conditions}'.encode()).hexdigest()}.json"
