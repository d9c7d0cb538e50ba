"""Queues a class's leagues, has them played one at a time, and stores the results."""

from collections.abc import Callable
from functools import partial

from holecard.errors import HolecardError
from holecard.league.settings import random_seed
from holecard.rooms.agents.hand_ins import hand_in_address, read_hand_in, require_sandbox
from holecard.rooms.classroom import messages, records
from holecard.rooms.classroom.queue import Job
from holecard.rooms.classroom.saved import QueuedRun, Saved, Student
from holecard.rooms.classroom.services import ClassServices
from holecard.rooms.table import RoomApi
from holecard.rooms.worker_client import WorkerClient, WorkerLost

MOST_QUEUED = 5
# A run waits about half a minute for a check that the server keeps losing, and then goes on without that version.
_MOST_LOST_CHECKS = 5


class Runs:
    """`saved` gives the snapshot as it is now: a failed write replaces it."""

    def __init__(self, room: RoomApi, services: ClassServices, saved: Callable[[], Saved]) -> None:
        self.progress: messages.Progress | None = None
        """Of the first run in the queue, while it is being played."""
        self._room, self._services, self._saved = room, services, saved
        self._worker: WorkerClient | None = None

    # These are part of the current change.

    def add(self) -> int:
        saved = self._saved()
        require_sandbox()
        if not any(student.working or student.next_check for student in saved.students):
            raise HolecardError("no_agents", "No student has handed in an agent that works yet.")
        if len(saved.queue) >= MOST_QUEUED:
            raise HolecardError("rate_limited", f"{MOST_QUEUED} runs are waiting already.")
        saved.runs_made += 1
        versions = {one.number: one.versions for one in saved.students if one.checked < one.versions}
        now = self._room.runtime.now()
        saved.queue.append(QueuedRun(saved.runs_made, now, str(random_seed()), saved.options, versions))
        saved.run_error = None
        self._room.log("run_queued", run=saved.runs_made)
        self._room.after_store(self._services.start_waiting_jobs)
        return saved.runs_made

    def cancel(self) -> None:
        saved = self._saved()
        saved.changed_since_run |= bool(saved.queue)
        saved.queue.clear()
        self._room.after_store(self.stop)

    # These are not.

    def stop(self) -> None:
        worker, self._worker = self._worker, None
        if worker:
            worker.stop()

    def waiting(self) -> list[Job]:
        saved = self._saved()
        return [
            Job(run.queued_at, self._room.code, partial(self._play, run.number))
            for run in saved.queue[:1]
            if not any(_holds_up(student, run) for student in saved.students)
        ]

    def _first(self, number: int) -> QueuedRun | None:
        """The run, unless it has been cancelled."""
        return next((run for run in self._saved().queue[:1] if run.number == number), None)

    def _play(self, number: int, worker: WorkerClient, scratch: str) -> None:
        self._room.change(partial(self._fix_entries, number))
        if (run := self._first(number)) is None:
            return
        results: dict[str, messages.Result] = {}
        self._worker = worker
        try:
            play = partial(self._request, run, worker, scratch, results)
            ranked = worker.run(play, wanted=lambda: self._worker is not None and self._first(number) is not None)
            outcome = partial(self._store, number, ranked, results)
        except HolecardError as error:
            outcome = partial(self._fail, number, error.message)
        except WorkerLost as error:
            outcome = partial(self._fail, number, f"The process that played it failed: {error}.")
        finally:
            worker.stop()
            self._worker = self.progress = None
        self._room.change(outcome)

    def _fix_entries(self, number: int) -> None:
        saved = self._saved()
        if run := self._first(number):
            self.progress = messages.Progress(0, 1, "games")
            if run.entries is None:
                run.entries = {student.number: student.working for student in saved.students if student.working}
                saved.changed_since_run = False

    def _request(
        self, run: QueuedRun, worker: WorkerClient, scratch: str, results: dict[str, messages.Result]
    ) -> messages.Ranked:
        def hear(message: messages.Progress | messages.Result) -> None:
            if isinstance(message, messages.Result):
                results[message.alias] = message
            else:
                self.progress = message
                self._room.rebroadcast()

        poker = self._services.poker
        aliases = {student.number: student.alias for student in self._saved().students}
        for student, version in (run.entries or {}).items():
            hand_in = read_hand_in(poker.store, hand_in_address(self._room.code, student, version))
            if hand_in and student in aliases:
                worker.request(messages.Enter(aliases[student], hand_in, scratch), messages.Entered)
        request = messages.PlayLeague(run.options, run.seed, poker.agent_list.folder.hidden)
        return worker.request(request, messages.Ranked, hear)

    def _fail(self, number: int, reason: str) -> None:
        if self._first(number):
            saved = self._saved()
            saved.queue.pop(0)
            saved.changed_since_run = True
            saved.run_error = f"Run {number} failed. {reason}"
            self._room.announce("run_failed", saved.run_error)
            self._room.log("run_failed", run=number, reason=reason)

    def _store(self, number: int, ranked: messages.Ranked, results: dict[str, messages.Result]) -> None:
        if (run := self._first(number)) is None:
            return
        saved, room, entries, now = self._saved(), self._room, run.entries or {}, self._room.runtime.now()
        standings = {standing["agent"]: standing for standing in ranked.standings}
        rows = {}
        for student in saved.students:
            if (result := results.get(student.alias)) is None:
                continue
            rows[student.number], version = result.row, entries[student.number]
            feedback = records.Feedback(number, version, result.reason, result.log, result.losses)
            room.add_history(records.FEEDBACK, student.number, records.encode(feedback))
            if own := standings.get(student.alias):
                figures = own["rank"], len(standings), own["skill"], own["skill_interval"]
                placing = records.Placing(number, now, version, *figures)
                room.add_history(records.placings_of(student.number), number, records.encode(placing))
        public = records.Run(number, now, run.options.variant, run.options.games, ranked.standings)
        room.add_history(records.RUNS, number, records.encode(public))
        grades = records.Grades(ranked.holecard_version, entries, rows, ranked.built_in, run.seed)
        room.add_history(records.GRADES, number, records.encode(grades))
        saved.queue.pop(0)
        saved.ladder, saved.run_error = number, None
        saved.revision += 1
        room.announce("run_finished", f"The ladder has new results, from run {number}.")
        room.log("run_finished", run=number, agents=len(standings))


def _holds_up(student: Student, run: QueuedRun) -> bool:
    if run.entries is not None or student.lost_checks >= _MOST_LOST_CHECKS:
        return False
    return bool(student.recheck) or student.checked < run.versions.get(student.number, 0)
