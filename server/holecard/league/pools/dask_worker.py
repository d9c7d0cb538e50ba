"""What runs on a Dask worker. Nothing here outlasts a league, and no result depends on it, so a worker can be lost."""

import tempfile
import threading
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path

from holecard.agent_files.agent_files import AgentFiles
from holecard.errors import HolecardError
from holecard.league.block import Block, SeatedEntry
from holecard.league.block_run import Outcome, play_block
from holecard.sandbox.runner.isolation import choose_isolation
from holecard.sandbox.runner.launcher import Launcher, RunOptions

_IDLE_SECONDS = 3

Files = dict[str, bytes]


class _Workspace:
    """One league's files and launcher. It is kept between blocks, since starting it costs more than a block does."""

    def __init__(self, league: str, least: RunOptions, folder: Path) -> None:
        isolation = choose_isolation()
        if isolation.strength < least.isolation.strength:
            raise HolecardError("bad_worker", f"A worker has only {isolation} isolation, and not {least.isolation}.")
        self.league = league
        self._scratch = tempfile.TemporaryDirectory(dir=folder)
        self._launcher = Launcher(replace(least, isolation=isolation, hidden=(folder.resolve(),)))
        self._copies: dict[AgentFiles, AgentFiles] = {}

    def play(self, block: Block, files: tuple[Files | None, ...]) -> Outcome:
        return play_block(replace(block, seated=tuple(map(self._with_files, block.seated, files))), self._launcher)

    def close(self) -> None:
        self._launcher.close()
        self._scratch.cleanup()

    def _with_files(self, one: SeatedEntry, files: Files | None) -> SeatedEntry:
        if not (files and isinstance(one.agent, AgentFiles)):
            return one
        if one.agent not in self._copies:
            root = Path(self._scratch.name, str(len(self._copies))).resolve()
            for file, data in files.items():
                (root / file).parent.mkdir(parents=True, exist_ok=True)
                (root / file).write_bytes(data)
            self._copies[one.agent] = replace(one.agent, root=root, files=tuple(files))
        return replace(one, agent=self._copies[one.agent])


class _IdleWorkspaces:
    """A Dask worker's workspaces that no block is using. Each is closed after a few seconds without one."""

    def __init__(self) -> None:
        self._timers: dict[_Workspace, threading.Timer] = {}
        self._lock = threading.Lock()

    def put(self, workspace: _Workspace) -> None:
        with self._lock:
            self._timers[workspace] = threading.Timer(_IDLE_SECONDS, self._expire, [workspace])
            self._timers[workspace].start()

    def take(self, league: str) -> _Workspace | None:
        with self._lock:
            workspace = next((one for one in self._timers if one.league == league), None)
            if workspace:
                self._timers.pop(workspace).cancel()
            return workspace

    def _expire(self, workspace: _Workspace) -> None:
        with self._lock:
            if not self._timers.pop(workspace, None):
                return
        workspace.close()


def play_on_worker(release: str, league: str, least: RunOptions, block: Block, *files: Files | None) -> Outcome:
    """With the strongest isolation that this machine has. `files` has an item for each seat."""
    from distributed import get_worker

    if release != version("holecard"):
        raise HolecardError("bad_worker", f"A worker has Holecard {version('holecard')}, and this is {release}.")
    worker = get_worker()
    # It lasts between tasks as an attribute of the worker. setdefault is safe with several threads.
    idle: _IdleWorkspaces = vars(worker).setdefault("holecard_workspaces", _IdleWorkspaces())
    workspace = idle.take(league) or _Workspace(league, least, Path(worker.local_directory))
    try:
        outcome = workspace.play(block, files)
    except BaseException:
        workspace.close()
        raise
    idle.put(workspace)
    return outcome
