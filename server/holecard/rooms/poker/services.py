"""What all the poker rooms of one server share."""

from holecard.rooms.poker.agent_list import AgentList
from holecard.rooms.poker.replays import Replays
from holecard.rooms.runtime import Runtime
from holecard.rooms.settings import Settings
from holecard.rooms.worker_client import IdleWorkers

IDLE_WORKER_SECONDS = 30
# A paused room does not count as a running one, so its process needs a limit of its own.
_MOST_IDLE_WORKERS = 4


class PokerServices:
    def __init__(self, runtime: Runtime, settings: Settings) -> None:
        self.runtime = runtime
        self.agent_list = AgentList(runtime, settings)
        self.replays = Replays(runtime)
        self.idle_workers = IdleWorkers(runtime, seconds=IDLE_WORKER_SECONDS, most=_MOST_IDLE_WORKERS)
        self.download_lock = runtime.lock()
        """Held for a few milliseconds of work at a time, so that many downloads delay a move no more than one does."""
