"""The process that checks hand-ins and plays a class's leagues. Students' code runs below it, in a sandbox."""

import shutil
import time
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path

import msgspec

from holecard.agent_files.discovery import Discovery
from holecard.checking.check import check_agents
from holecard.errors import HolecardError
from holecard.league.pools.local import LocalPool
from holecard.league.pools.pool import InlinePool
from holecard.league.run import LeagueResult, run_league
from holecard.league.settings import SKILL, LeagueSettings
from holecard.league.students.aliases import anonymous_standing
from holecard.league.students.gradebook import Row, about_standing
from holecard.poker.agents import BY_NAME
from holecard.poker.variants import read_variant
from holecard.rooms.agents.hand_ins import require_sandbox
from holecard.rooms.classroom import messages
from holecard.rooms.classroom.records import Check, LostGame
from holecard.rooms.worker_process import Handler, Message, Server, serve
from holecard.sandbox.runner.launcher import RunOptions

_PROGRESS_SECONDS = 1
_SPARE_BYTES = 1_000_000


def _sandboxed(hidden: tuple[str, ...]) -> RunOptions:
    require_sandbox()
    return RunOptions.here(hidden=map(Path, hidden))


def _check(request: messages.CheckHandIn) -> Check:
    """A failed check is the file's fault. Any other trouble raises an error, and the server tries again."""
    run_options = _sandboxed(request.hidden)
    try:
        entry = request.hand_in.agent_files(Path(request.scratch, "hand-in"))
    except HolecardError as error:
        return Check(ok=False, reason=error.message)
    with closing(InlinePool(run_options)) as pool:
        entry = replace(entry, name="Your agent", file=entry.main)
        result = next(check_agents(Discovery([entry]), pool, read_variant(request.variant)))
    if not result.ok:
        # A sandbox that had no space to start in looks like an agent that does not load.
        Path(request.scratch, "space").write_bytes(bytes(_SPARE_BYTES))
    return Check(result.ok, result.reason, result.details, result.notes, result.prints)


class _League:
    def __init__(self, server: Server, cleanup: ExitStack) -> None:
        self._server, self._cleanup = server, cleanup
        self._discovery = Discovery()
        self._unreadable: dict[str, str] = {}
        self._reported_at = 0.0

    def enter(self, request: messages.Enter) -> None:
        folder = Path(request.scratch, request.alias)
        self._cleanup.callback(shutil.rmtree, request.scratch, ignore_errors=True)
        try:
            entry = request.hand_in.agent_files(folder)
            self._discovery.entries.append(replace(entry, name=request.alias, file=request.alias))
        except HolecardError as error:
            self._unreadable[request.alias] = error.message

    def play(self, request: messages.PlayLeague) -> messages.Ranked:
        options = request.options
        settings = LeagueSettings(options.variant, options.games, int(request.seed), rank_by=SKILL)
        try:
            with closing(LocalPool(_sandboxed(request.hidden))) as pool:
                result = run_league(self._discovery, settings, pool, built_ins=options.marks, progress=self._report)
        except HolecardError as error:
            if error.code != "no_agents":
                raise
            # Its own message quotes a student's error, and everyone in the room reads this one.
            raise HolecardError(error.code, "No student's agent passed its try-out.") from None
        self._send_results(result)
        public = [replace(anonymous_standing(standing), sha256=None) for standing in result.ranking.standings]
        built_in = [about_standing(standing) for standing in public if standing.agent in BY_NAME]
        return messages.Ranked([standing.to_dict() for standing in public], built_in, result.ranking.version)

    def _send_results(self, result: LeagueResult) -> None:
        logs = {log.name: log.text() for log in result.agent_logs}
        absent = self._unreadable | {one.name: one.reason for one in result.hand_ins if one.reason}
        for alias, reason in absent.items():
            row: Row = {"status": "did not play", "note": reason}
            self._server.send(messages.Result(alias, reason, row, logs.get(alias, ""), []))
        for standing in result.ranking.standings:
            if standing.agent not in BY_NAME:
                losses = [
                    LostGame(number, lost, msgspec.Raw(msgspec.json.encode(result.lost_games[number].to_dict())))
                    for number, lost in standing.biggest_losses
                ]
                row = about_standing(standing)
                self._server.send(messages.Result(standing.agent, None, row, logs[standing.agent], losses))

    def _report(self, done: int, total: int, unit: str) -> None:
        if (now := time.monotonic()) > self._reported_at + _PROGRESS_SECONDS:
            self._reported_at = now
            self._server.send(messages.Progress(done, total, unit))


def make_handler(server: Server, cleanup: ExitStack) -> Handler:
    league = _League(server, cleanup)

    def handle(request: messages.Request) -> Message:
        try:
            return answer(request)
        except OSError as error:
            raise HolecardError("server_error", f"The server could not use its disk: {error.strerror}.") from None

    def answer(request: messages.Request) -> Message:
        match request:
            case messages.CheckHandIn():
                with ExitStack() as scratch:
                    scratch.callback(shutil.rmtree, request.scratch, ignore_errors=True)
                    return messages.Checked(_check(request))
            case messages.Enter():
                league.enter(request)
                return messages.Entered()
            case messages.PlayLeague():
                return league.play(request)

    return handle


if __name__ == "__main__":
    serve(messages.Request, make_handler)
