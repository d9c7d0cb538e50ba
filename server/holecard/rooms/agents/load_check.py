"""The worker process that finds out whether agent files load. That runs their code, so they are isolated as in play."""

from contextlib import ExitStack
from itertools import islice
from pathlib import Path
from typing import Any

from holecard.agent_files.agent_files import AgentFiles
from holecard.rooms.worker_process import Handler, Message, Server, Working, serve
from holecard.sandbox.lineup import seated

_LOADED_AT_ONCE = 8


class CheckLoading(Message):
    entries: list[dict[str, Any]]
    hidden: tuple[str, ...]


class Loaded(Message):
    reasons: list[str | None]
    """For each entry, why it does not load, or None."""


def make_handler(server: Server, _cleanup: ExitStack) -> Handler:
    def check(request: CheckLoading) -> Loaded:
        entries = map(AgentFiles.from_dict, request.entries)
        reasons: list[str | None] = []
        while group := list(islice(entries, _LOADED_AT_ONCE)):
            with seated(group, hidden=map(Path, request.hidden), strict=False) as lineup:
                reasons += [log.retired for log in lineup.agent_logs]
            server.send(Working())
        return Loaded(reasons)

    return check


if __name__ == "__main__":
    serve(CheckLoading, make_handler)
