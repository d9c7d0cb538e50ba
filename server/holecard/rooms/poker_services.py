"""What all the poker rooms of one server share."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from msgspec.structs import replace

from holecard.rooms.agents.agent_folder import AgentFolder
from holecard.rooms.agents.agent_list import AgentList
from holecard.rooms.agents.hand_ins import is_hand_in, read_hand_in
from holecard.rooms.kind import Services
from holecard.rooms.replays import Replays
from holecard.rooms.runtime import Runtime
from holecard.rooms.settings import Settings
from holecard.rooms.store import Store
from holecard.rooms.worker_client import IdleWorkers

T = TypeVar("T")

IDLE_WORKER_SECONDS = 30
# A paused room does not count as a running one, so its process needs a limit of its own.
_MOST_IDLE_WORKERS = 4


class PokerServices:
    def __init__(self, runtime: Runtime, settings: Settings, store: Store) -> None:
        self.runtime = runtime
        self.store = store
        self.agent_list = AgentList(runtime, settings)
        self.replays = Replays(runtime)
        self.idle_workers = IdleWorkers(runtime, seconds=IDLE_WORKER_SECONDS, most=_MOST_IDLE_WORKERS)
        self.download_lock = runtime.lock()
        """Held for a few milliseconds of work at a time, so that many downloads delay a move no more than one does."""

    def folder_with(self, wanted: Iterable[tuple[str, str]]) -> AgentFolder:
        """All that a worker needs to seat the agents of these names and files."""
        found = {file: one for _, file in wanted if is_hand_in(file) and (one := read_hand_in(self.store, file))}
        return replace(self.agent_list.folder, hand_ins=found)

    def paced(self, pieces: Iterable[T]) -> Iterator[T]:
        """Let other rooms run after each piece of a download is made."""
        source = iter(pieces)
        while True:
            with self.download_lock:
                piece = next(source, None)
                self.runtime.sleep(0)
            if piece is None:
                return
            yield piece


def poker_services(server: Services) -> PokerServices:
    return PokerServices(server.runtime, server.settings, server.store)
