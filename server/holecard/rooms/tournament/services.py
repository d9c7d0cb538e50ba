"""What all the tournaments of one server share."""

from holecard.rooms.runtime import Runtime
from holecard.rooms.settings import Settings
from holecard.rooms.tournament.agent_list import AgentList
from holecard.rooms.tournament.replays import Replays


class Services:
    def __init__(self, runtime: Runtime, settings: Settings) -> None:
        self.runtime = runtime
        self.agent_list = AgentList(runtime, settings.agents)
        self.replays = Replays(runtime)
        self.turn = runtime.lock()
        """Held for a few milliseconds of work at a time, so that many downloads delay a move as little as one."""


_current: Services | None = None


def services(runtime: Runtime, settings: Settings) -> Services:
    global _current
    if _current is None or _current.runtime is not runtime:
        _current = Services(runtime, settings)
    return _current
