"""Queues a class's leagues, has them played one at a time, and stores the results."""

from collections.abc import Callable, Mapping
from functools import partial

from msgspec.structs import replace

from holecard.errors import HolecardError
from holecard.league.settings import random_seed
from holecard.rooms.agents.hand_ins import require_sandbox
from holecard.rooms.classroom import messages, records
from holecard.rooms.classroom.jobs import Jobs
from holecard.rooms.classroom.queue import MOST_TRIES, Job, JobWorker
from holecard.rooms.classroom.saved import ClassAssignment, QueuedRun, Work
from holecard.rooms.classroom.terms import Author
from holecard.rooms.classroom.worker import ClassWorker
from holecard.rooms.store import HistoryItem
from holecard.rooms.worker_calls import in_worker
from holecard.rooms.worker_client import WorkerLost
from holecard.rooms.worker_process import Message

MOST_QUEUED = 5
_JOB = "run"
"""With one name, a class's runs are played one at a time."""


class Runs(Jobs):
    playing: int | None = None
    """The assignment whose first run is being played."""
    progress: messages.Progress | None = None
    _worker: JobWorker | None = None

    # These are part of the current change.

    def add(self, assignment: ClassAssignment) -> int:
        require_sandbox()
        works = self._works_in(assignment)
        if not any(work.working or work.next_check for work in works.values()):
            raise HolecardError("no_agents", "No student has handed in an agent that works yet.")
        if len(assignment.queue) >= MOST_QUEUED:
            raise HolecardError("rate_limited", f"{MOST_QUEUED} runs are waiting already.")
        assignment.runs_made += 1
        versions = {author: work.versions for author, work in works.items() if work.checked < work.versions}
        now = self._room.runtime.now()
        assignment.queue += (QueuedRun(assignment.runs_made, now, str(random_seed()), assignment.options, versions),)
        assignment.run_error = None
        self._room.log("run_queued", assignment=assignment.number, run=assignment.runs_made)
        return assignment.runs_made

    def cancel(self, assignment: ClassAssignment) -> None:
        assignment.changed_since_run |= bool(assignment.queue)
        assignment.queue = ()
        if self.playing == assignment.number:
            self._room.after_store(self.stop)

    # These are not.

    def stop(self) -> None:
        worker, self._worker = self._worker, None
        if worker:
            worker.stop()

    def waiting(self) -> list[Job]:
        works = list(self._waiting_works())
        return [
            Job(run.queued_at, _JOB, partial(self._play, assignment.number, run.number))
            for assignment in self._saved().assignments
            for run in assignment.queue[:1]
            if not any(one is assignment and _holds_up(author.number, work, run) for one, author, work in works)
        ]

    def _works_in(self, assignment: ClassAssignment) -> dict[int, Work]:
        return {number: assignment.work(author) for number, author in self._saved().authors(assignment.terms).items()}

    def _play(self, assignment: int, number: int, worker: JobWorker) -> None:
        def request(run: QueuedRun) -> messages.Ranked:
            self._enter(assignment, entries, worker)
            return in_worker(worker, ClassWorker.play, partial(self._hear, worker, results))(run.options, run.seed)

        first = partial(self._first, assignment, number)
        self._change_run(assignment, number, self._fix_entries)
        if (run := first()) is None:
            return
        saved = self._saved()
        authors = saved.authors(saved.assignment(assignment).terms)
        entries = {authors[one]: version for one, version in (run.entries or {}).items() if one in authors}
        results: dict[str, messages.Result] = {}
        self._worker = worker
        try:
            ranked = self._try(worker, partial(request, run), wanted=lambda: bool(self._worker and first()))
            now = self._room.runtime.now()
            items = self._room.runtime.offload(partial(run_records, assignment, run, now, entries, ranked, results))
            outcome = partial(self._store, items)
        except HolecardError as error:
            outcome = partial(self._fail, error.message)
        except WorkerLost as error:
            outcome = partial(self._fail, f"The process that played it failed: {error}.")
        finally:
            worker.stop()
            self._worker = self.progress = self.playing = None
        self._change_run(assignment, number, outcome)

    def _hear(self, worker: JobWorker, results: dict[str, messages.Result], message: Message) -> None:
        match message:
            case messages.Result():
                results[message.alias] = message
                # Hundreds come at once, and the pipe is then never empty.
                self._room.runtime.sleep(0)
            case messages.Progress():
                self.progress = message
                self._room.rebroadcast()
            case messages.AskToGoOn():
                worker.send(messages.GoOn(self._services.runs.may_go_on(self._room.code, _JOB, idle=message.idle)))

    def _change_run(self, assignment: int, number: int, action: Callable[[ClassAssignment, QueuedRun], None]) -> None:
        self._change(assignment, lambda one: action(one, run) if (run := self._first(assignment, number)) else None)

    def _first(self, assignment: int, number: int) -> QueuedRun | None:
        """The run, unless it has been cancelled."""
        found = self._saved().find(assignment)
        return next((run for run in found.queue[:1] if run.number == number), None) if found else None

    def _fix_entries(self, assignment: ClassAssignment, run: QueuedRun) -> None:
        self.playing, self.progress = assignment.number, messages.Progress(0, 1, "games")
        if run.entries is None:
            entries = {one: work.working for one, work in self._works_in(assignment).items() if work.working}
            assignment.queue = (replace(run, entries=entries), *assignment.queue[1:])
            assignment.changed_since_run = False

    def _fail(self, reason: str, assignment: ClassAssignment, run: QueuedRun) -> None:
        assignment.queue = assignment.queue[1:]
        assignment.changed_since_run = True
        assignment.run_error = f"Run {run.number} failed. {reason}"
        self._room.announce("run_failed", assignment.run_error)
        self._room.log("run_failed", assignment=assignment.number, run=run.number, reason=reason)

    def _store(self, items: list[HistoryItem], assignment: ClassAssignment, run: QueuedRun) -> None:
        for item in items:
            self._room.add_history(item.kind, item.number, item.body)
        assignment.queue = assignment.queue[1:]
        assignment.ladder, assignment.run_error = run.number, None
        # With goals, each hand-in has had the flags found already.
        assignment.flags_due += not assignment.edition
        which = f" of “{assignment.title}”" if len(self._saved().assignments) > 1 else ""
        self._room.announce("run_finished", f"The ladder{which} has new results, from run {run.number}.")
        self._room.log("run_finished", assignment=assignment.number, run=run.number, agents=len(run.entries or ()))


def run_records(
    assignment: int,
    run: QueuedRun,
    now: float,
    entries: Mapping[Author, int],
    ranked: messages.Ranked,
    results: Mapping[str, messages.Result],
) -> list[HistoryItem]:
    """All that is stored of a finished run. What is large replaces that of the run before."""
    versions = {author.number: version for author, version in entries.items()}
    grades = records.Grades(ranked.holecard_version, versions, {}, ranked.built_in, run.seed, flags=ranked.flags)
    public = records.Run(run.number, now, run.options.variant, run.options.games, ranked.standings)
    kept = records.AssignmentRecords(assignment)
    items = [kept.runs.item(run.number, public)]
    for author, version in entries.items():
        if (result := results.get(author.alias)) is None:
            continue
        grades.rows[author.number] = result.row
        if result.turn_ms is not None:
            grades.turn_ms[author.number] = result.turn_ms
        feedback = records.Feedback(run.number, version, result.reason, result.log, result.losses, result.standing)
        items.append(kept.feedback.item(author.number, feedback))
        if own := result.standing:
            figures = own["rank"], len(ranked.standings), own["skill"], own["skill_interval"]
            placing = records.Placing(run.number, now, version, *figures)
            items.append(records.WorkRecords(assignment, author.number).placings.item(run.number, placing))
    return [*items, kept.grades.item(run.number, grades)]


def _holds_up(author: int, work: Work, run: QueuedRun) -> bool:
    if run.entries is not None or work.lost_checks >= MOST_TRIES:
        return False
    return bool(work.recheck) or work.checked < run.versions.get(author, 0)
