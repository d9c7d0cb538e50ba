"""What runs on a Dask worker. Nothing here outlasts a league, and no result depends on it, so a worker can be lost."""

from __future__ import annotations

import tempfile
import threading
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path

from holecard.arena.files.agent_files import AgentFiles
from holecard.arena.league.block import Block, Outcome, Place, play_block
from holecard.arena.league.local_pool import cores
from holecard.arena.runner.isolation import choose_isolation
from holecard.arena.runner.launcher import Launcher, RunOptions
from holecard.errors import HolecardError

_IDLE_SECONDS = 3

Files = dict[str, bytes]


class _Camp:
    """One league's files and venue, kept from block to block: six new wardens cost more than a block's games do."""

    def __init__(self, league: str, least: RunOptions, folder: Path) -> None:
        isolation = choose_isolation()
        if isolation.strength < least.isolation.strength:
            raise HolecardError("bad_worker", f"A worker has only {isolation} isolation, and not {least.isolation}.")
        self.league = league
        self._scratch = tempfile.TemporaryDirectory(dir=folder)
        self._launcher = Launcher(replace(least, isolation=isolation, hidden=(folder.resolve(),)), cores())
        self._copies: dict[AgentFiles, AgentFiles] = {}

    def play(self, block: Block, files: tuple[Files | None, ...]) -> Outcome:
        return play_block(replace(block, places=tuple(map(self._place, block.places, files))), self._launcher)

    def close(self) -> None:
        self._launcher.close()
        self._scratch.cleanup()

    def _place(self, place: Place, files: Files | None) -> Place:
        if not (files and isinstance(place.agent, AgentFiles)):
            return place
        if place.agent not in self._copies:
            root = Path(self._scratch.name, str(len(self._copies))).resolve()
            for file, data in files.items():
                (root / file).parent.mkdir(parents=True, exist_ok=True)
                (root / file).write_bytes(data)
            self._copies[place.agent] = replace(place.agent, root=root, files=tuple(files))
        return replace(place, agent=self._copies[place.agent])


_idle: dict[_Camp, threading.Timer] = {}
_lock = threading.Lock()


def play_on_worker(release: str, league: str, least: RunOptions, block: Block, *files: Files | None) -> Outcome:
    """With the strongest isolation that this machine has. `files` has an item for each of the block's places."""
    from distributed import get_worker

    if release != version("holecard"):
        raise HolecardError("bad_worker", f"A worker has Holecard {version('holecard')}, and this is {release}.")
    camp = _take(league) or _Camp(league, least, Path(get_worker().local_directory))
    try:
        outcome = camp.play(block, files)
    except BaseException:
        camp.close()
        raise
    with _lock:
        _idle[camp] = threading.Timer(_IDLE_SECONDS, _break_up, [camp])
        _idle[camp].start()
    return outcome


def _take(league: str) -> _Camp | None:
    with _lock:
        camp = next((camp for camp in _idle if camp.league == league), None)
        if camp:
            _idle.pop(camp).cancel()
        return camp


def _break_up(camp: _Camp) -> None:
    with _lock:
        if not _idle.pop(camp, None):
            return
    camp.close()
