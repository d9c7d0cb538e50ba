"""The worker processes that all the hold'em tables of one server share, or draw on."""

from collections.abc import Callable
from typing import Any

from msgspec import Raw

from holecard.errors import HolecardError
from holecard.rooms.agents.agent_folder import AgentFolder
from holecard.rooms.holdem.agents.worker import Agents, Decision, Files
from holecard.rooms.holdem.dealing import AGENT_SECONDS
from holecard.rooms.holdem.hand.finished import HISTORY_KIND
from holecard.rooms.holdem.saved import Player
from holecard.rooms.kind import Services
from holecard.rooms.poker_services import PokerServices, poker_services
from holecard.rooms.runtime import Runtime
from holecard.rooms.table import RoomApi
from holecard.rooms.worker_calls import Returned, SharedWorker, in_worker
from holecard.rooms.worker_client import IdleWorkers, WorkerClient, WorkerLost

HANDS_RETOLD = 50
MOST_TABLES_WITH_FILES = 16
_IDLE_SECONDS = 300
_LOADING_SECONDS = 60
_NO_HINTS = "The server cannot work out hints just now. Try again."


class AgentProcess:
    """One worker, and which hands each of its agents has been told. A new process is told the latest ones again."""

    def __init__(self, runtime: Runtime, folder: AgentFolder, files: Files) -> None:
        self._folder, self.files = folder, files
        timeout, idle = _LOADING_SECONDS if files else AGENT_SECONDS, IdleWorkers(runtime, seconds=_IDLE_SECONDS)
        self._client = WorkerClient(runtime, Agents.__module__, Returned, timeout=timeout, idle=idle)
        self._lock = runtime.lock()
        self._told: dict[str, dict[str, int]] = {}
        """By table and then by agent: the number of the last hand."""
        self._forgotten: list[str] = []

    def decide(self, room: RoomApi, player: Player, view: dict[str, Any], wanted: Callable[[], bool]) -> Decision:
        """Raises `WorkerLost`. `wanted` says whether the turn is still open, after the wait for other tables."""
        with self._lock:
            if not wanted():
                return Decision(None)
            try:
                return self._client.run(lambda: self._decide(room, player, view), self._seat_files, wanted)
            finally:
                self._client.stop_when_idle()

    def forget(self, table: str) -> None:
        if self._told.pop(table, None) is not None:
            self._forgotten.append(table)

    def stop(self) -> None:
        self._client.stop()

    def _seat_files(self) -> None:
        self._told, self._forgotten = {}, []
        if self.files:
            try:
                in_worker(self._client, Agents.seat)(self._folder, self.files)
            except HolecardError as error:
                raise WorkerLost(error.message) from None

    def _decide(self, room: RoomApi, player: Player, view: dict[str, Any]) -> Decision:
        assert player.agent is not None
        forget, self._forgotten = self._forgotten, []
        told, latest = self._told.setdefault(room.code, {}), view["number"] - 1
        after = max(told.get(player.member, 0), latest - HANDS_RETOLD)
        stored = room.history(HISTORY_KIND, after, latest - after) if after < latest else []
        told[player.member] = latest
        hands = [Raw(item.body) for item in stored if item.number <= latest]
        return in_worker(self._client, Agents.decide)(room.code, player.member, player.agent, hands, view, forget)


class HoldemServices:
    def __init__(self, poker: PokerServices) -> None:
        runtime = poker.runtime
        self.poker = poker
        self.built_in = AgentProcess(runtime, poker.agent_list.folder, {})
        """Built-in agents are quick and trusted, so all tables share one process."""
        self.with_files: dict[str, AgentProcess] = {}
        """By table. A slow file then holds up only its own."""
        # A file's advice can take seconds, and nobody should wait that long for their equity.
        self.equity = SharedWorker(runtime, failed=_NO_HINTS, idle_seconds=_IDLE_SECONDS)
        self.advice = SharedWorker(runtime, failed=_NO_HINTS, idle_seconds=_IDLE_SECONDS)

    def has_room_for_files(self, table: str) -> bool:
        return table in self.with_files or len(self.with_files) < MOST_TABLES_WITH_FILES

    def process_for(self, table: str, files: Files) -> AgentProcess:
        """The table's own process, started anew if its agent files have changed. Raises `WorkerLost`."""
        if not self.has_room_for_files(table):
            raise WorkerLost(f"{MOST_TABLES_WITH_FILES} tables are running agent files already")
        running = self.with_files.get(table)
        if not (running and running.files == files):
            folder = self.poker.folder_with(files.values())
            self.stop_files(table)
            self.with_files[table] = AgentProcess(self.poker.runtime, folder, files)
        return self.with_files[table]

    def stop_files(self, table: str) -> None:
        if process := self.with_files.pop(table, None):
            process.stop()

    def release(self, table: str) -> None:
        self.stop_files(table)
        self.built_in.forget(table)


def holdem_services(server: Services) -> HoldemServices:
    return HoldemServices(server.get(poker_services))
