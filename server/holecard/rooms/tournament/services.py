"""What all the tournaments of one server share."""

from holecard.rooms.runtime import Runtime
from holecard.rooms.settings import Settings
from holecard.rooms.tournament.agent_list import Catalogue
from holecard.rooms.tournament.replays import Projector


class Studio:
    def __init__(self, runtime: Runtime, settings: Settings) -> None:
        self.runtime = runtime
        self.catalogue = Catalogue(runtime, settings.agents)
        self.projector = Projector(runtime)
        self.turn = runtime.lock()
        """Held for a few milliseconds of work at a time, so that many downloads delay a move as little as one."""


_current: Studio | None = None


def studio(runtime: Runtime, settings: Settings) -> Studio:
    global _current
    if _current is None or _current.runtime is not runtime:
        _current = Studio(runtime, settings)
    return _current
