"""The process that checks and grades hand-ins, and plays leagues. Students' code runs below it, in a sandbox."""

import shutil
import tempfile
import time
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import partial
from pathlib import Path

import msgspec

from holecard.agent_files.discovery import Discovery
from holecard.agent_files.listing import python_sources
from holecard.checking.check import check_agents
from holecard.errors import HolecardError
from holecard.grading.assignment import Assignment
from holecard.grading.flags.code import flag_code
from holecard.grading.flags.collusion import flag_collusion
from holecard.grading.flags.flag import Flags
from holecard.grading.grader import Grader
from holecard.grading.match import OpponentError
from holecard.grading.ready import READY_FOLDER
from holecard.league.pools.pool import InlinePool
from holecard.league.run import LeagueResult, run_league
from holecard.league.settings import SKILL, LeagueSettings
from holecard.league.students.aliases import anonymous_standing
from holecard.league.students.gradebook import Row, about_standing
from holecard.poker.agents import BY_NAME
from holecard.rooms.agents.hand_ins import HandIn, require_sandbox
from holecard.rooms.classroom import messages
from holecard.rooms.classroom.ladder_pool import LadderPool
from holecard.rooms.classroom.options import Options
from holecard.rooms.classroom.records import Check, LostGame
from holecard.rooms.worker_calls import Call, methods_of
from holecard.rooms.worker_process import Handler, Message, Server, Working, serve
from holecard.sandbox.runner.launcher import RunOptions

_PROGRESS_SECONDS = 1
_SPARE_BYTES = 1_000_000


class ClassWorker:
    def __init__(self, server: Server, cleanup: ExitStack) -> None:
        self._server, self._cleanup = server, cleanup
        self._reported_at = 0.0

    def begin(self, scratch: str, hidden: tuple[str, ...]) -> None:
        """It comes before each try at a job, with a folder to work in and those that agents must not see."""
        require_sandbox()
        # The server deletes it too, but may be killed first.
        self._cleanup.callback(shutil.rmtree, scratch, ignore_errors=True)
        self._scratch, self._run_options = scratch, RunOptions.here(hidden=[*map(Path, hidden), READY_FOLDER])
        self._discovery = Discovery()
        self._unreadable: dict[str, str] = {}

    def enter(self, alias: str, hand_in: HandIn) -> None:
        """One more agent for `find_flags` or `play`."""
        try:
            entry = hand_in.agent_files(Path(self._scratch, alias))
            self._discovery.entries.append(replace(entry, name=alias, file=alias))
        except HolecardError as error:
            self._unreadable[alias] = error.message

    def check(self, hand_in: HandIn, options: Options) -> Check:
        """A failed check is the file's fault. Any other trouble raises an error, and the server tries again."""
        try:
            entry = hand_in.agent_files(Path(self._scratch, "hand-in"))
        except HolecardError as error:
            return Check(ok=False, reason=error.message)
        with closing(InlinePool(replace(self._run_options, patient=True))) as pool:
            entry = replace(entry, name="Your agent", file=entry.main)
            result = next(check_agents(Discovery([entry]), pool, options.played))
        if not result.ok:
            self._require_space()
        return Check(result.ok, result.reason, result.details, result.notes, result.prints)

    def grade(self, hand_in: HandIn, assignment: Assignment, seed: int) -> messages.GoalsPlayed:
        try:
            entry = hand_in.agent_files(Path(self._scratch, "hand-in"))
        except HolecardError as error:
            return messages.GoalsPlayed([], reason=error.message)
        # The server deletes that folder, so no copy of the teacher's opponents outlives a worker that is killed.
        usual, tempfile.tempdir = tempfile.tempdir, self._scratch
        try:
            with closing(Grader(assignment, self._run_options)) as grader:
                [results] = grader.grade([entry], seed, progress=lambda *_: self._server.send(Working()))
        except OpponentError as error:
            self._require_space()
            return messages.GoalsPlayed([], reason=error.message, problem=error.detail)
        finally:
            tempfile.tempdir = usual
        if not all(result.lasting for result in results):
            self._require_space()
        return messages.GoalsPlayed(results)

    def find_flags(self, starter: str) -> Flags:
        return flag_code({one.name: python_sources(one) for one in self._discovery.entries}, starter)

    def play(self, options: Options, seed: str) -> messages.Ranked:
        """It sends `Progress` and `AskToGoOn` now and then, and at the end a `Result` for each entry."""
        settings = LeagueSettings(options.variant, options.games, int(seed), rank_by=SKILL)
        try:
            with closing(LadderPool(self._run_options)) as pool:
                report = partial(self._report, pool)
                result = run_league(
                    self._discovery, settings, pool, built_ins=options.marks, progress=report, keep_choices=True
                )
        except HolecardError as error:
            if error.code != "no_agents":
                raise
            # Its own message quotes a student's error, and everyone in the room reads this one.
            raise HolecardError(error.code, "No student's agent passed its try-out.") from None
        public = [replace(anonymous_standing(standing), sha256=None) for standing in result.ranking.standings]
        built_in = [about_standing(standing) for standing in public if standing.agent in BY_NAME]
        self._send_results(result, {standing.agent: standing.to_dict() for standing in public}, pool.turn_ms())
        students = {entry.name: entry.name for entry in self._discovery.entries}
        flags = flag_collusion(result.choices, students)
        shown = [{key: getattr(standing, key) for key in messages.ON_THE_LADDER.split()} for standing in public]
        return messages.Ranked(shown, built_in, result.ranking.version, flags)

    def _send_results(self, result: LeagueResult, public: dict[str, Row], turn_ms: dict[str, float]) -> None:
        logs = {log.name: log.text() for log in result.agent_logs}
        absent = self._unreadable | {one.name: one.reason for one in result.hand_ins if one.reason}
        for alias, reason in absent.items():
            row: Row = {"status": "did not play", "note": reason}
            self._server.send(messages.Result(alias, reason, row, logs.get(alias, ""), [], turn_ms.get(alias)))
        for standing in result.ranking.standings:
            if standing.agent not in BY_NAME:
                losses = [
                    LostGame(number, lost, msgspec.Raw(msgspec.json.encode(result.lost_games[number].to_dict())))
                    for number, lost in standing.biggest_losses
                ]
                alias, row = standing.agent, about_standing(standing)
                self._server.send(
                    messages.Result(alias, None, row, logs[alias], losses, turn_ms.get(alias), public[alias])
                )

    def _report(self, pool: LadderPool, done: int, total: int, unit: str) -> None:
        if (now := time.monotonic()) > self._reported_at + _PROGRESS_SECONDS:
            self._reported_at = now
            slow = {alias: ms for alias, ms in pool.turn_ms().items() if ms >= messages.SLOW_TURN_MS}
            self._server.send(messages.Progress(done, total, unit, max(slow, key=slow.__getitem__, default=None)))
            self._wait_for_turn(pool)

    def _wait_for_turn(self, pool: LadderPool) -> None:
        """The league starts no block until this returns."""
        idle = False
        while True:
            self._server.send(messages.AskToGoOn(idle))
            if self._server.receive() == messages.GoOn(True):
                return
            if idle:
                time.sleep(_PROGRESS_SECONDS)
            idle = idle or pool.stop_processes(_PROGRESS_SECONDS)

    def _require_space(self) -> None:
        """A sandbox that had no space to start in looks like an agent that does not load."""
        Path(self._scratch, "space").write_bytes(bytes(_SPARE_BYTES))


def make_handler(server: Server, cleanup: ExitStack) -> Handler:
    answer = methods_of(ClassWorker(server, cleanup))

    def handle(call: Call) -> Message:
        try:
            return answer(call)
        except OSError as error:
            raise HolecardError("server_error", f"The server could not use its disk: {error.strerror}.") from None

    return handle


if __name__ == "__main__":
    serve(messages.Request, make_handler)
