"""Has a class's hand-ins graded, for practice and for good, and stores the results.

A job is one author's. So classes can take turns, and a restart loses no more than that.
"""

import secrets
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice

from msgspec.structs import replace

from holecard.errors import HolecardError
from holecard.grading.results import GoalResult, result_key
from holecard.rooms.agents.hand_ins import require_sandbox
from holecard.rooms.classroom import messages, records
from holecard.rooms.classroom.editions import read_edition, with_opponents
from holecard.rooms.classroom.jobs import Jobs
from holecard.rooms.classroom.queue import MOST_TRIES, Job, pause_after
from holecard.rooms.classroom.saved import ClassAssignment, FinalGrading, Saved, Work
from holecard.rooms.classroom.services import ClassServices
from holecard.rooms.classroom.terms import Author, Terms
from holecard.rooms.log import log_event
from holecard.rooms.table import RoomApi
from holecard.rooms.worker_client import WorkerClient, WorkerLost

PRACTICE_SEED = 1
# The most that a page can show, since JavaScript rounds larger numbers.
_SEED_BITS = 53
_OFFERED_AT_ONCE = 8


class Outcome:
    """Of grading one version."""

    def __init__(self, graded: records.Graded) -> None:
        self.graded = graded
        self.played: dict[str, GoalResult] = {}
        """New results that need never be played again, by their keys."""
        self.problem: str | None = None


class Gradings(Jobs):
    def __init__(self, room: RoomApi, services: ClassServices, saved: Callable[[], Saved]) -> None:
        super().__init__(room, services, saved)
        self._lost: dict[object, tuple[int, float]] = {}
        """By a job's name: how often in a row the server could not finish it, and when to try again."""

    def start_final(self, assignment: ClassAssignment) -> None:
        """As part of the current change. It takes the place of one that is under way."""
        require_sandbox()
        terms, now = assignment.terms, self._room.runtime.now()
        if not terms.edition:
            raise HolecardError("no_goals", "This assignment has no goals to grade. Give it some first.")
        authors = self._saved().authors(terms).values()
        if not any(assignment.work(author).versions for author in authors):
            raise HolecardError("no_agents", "No student has handed in yet.")
        # Whoever has handed in nothing, and still may, gets no grade rather than no points.
        due = [one for one in authors if assignment.work(one).versions or (terms.deadline(one) or 0) < now]
        assignment.seed = assignment.seed or secrets.randbits(_SEED_BITS)
        assignment.gradings_made += 1
        assignment.grading = FinalGrading(assignment.gradings_made, now, terms, len(due), due)
        assignment.grading_error = assignment.problem = None
        self._room.log("grading_queued", assignment=assignment.number)
        self._room.after_store(self._services.start_waiting_jobs)

    def waiting(self) -> list[Job]:
        jobs = [
            self._job((one.number, author.number), work.waiting_since, partial(self._practise, one.number, author))
            for one, author, work in self._works(lambda work: work.practice_due and _is_checked(work))
        ]
        for assignment in self._saved().assignments:
            jobs += islice(self._final_jobs(assignment), _OFFERED_AT_ONCE)
        return jobs

    def _final_jobs(self, assignment: ClassAssignment) -> Iterator[Job]:
        if (grading := assignment.grading) and assignment.seed is not None:
            for author in grading.waiting:
                name = (assignment.number, author.number, grading.number)
                grade = partial(self._grade_final, assignment.number, grading, author, assignment.seed, name)
                yield self._job(name, grading.time, grade)._replace(can_wait=True)

    def _job(self, name: object, since: float, run: Callable[[WorkerClient, str], None]) -> Job:
        def attempt(worker: WorkerClient, scratch: str) -> None:
            try:
                run(worker, scratch)
                self._lost.pop(name, None)
            except (WorkerLost, HolecardError) as error:
                self._lost[name] = losses + 1, self._room.runtime.now() + pause_after(losses + 1)
                log_event("grading_postponed", room=self._room.code, reason=str(error))

        losses, not_before = self._lost.get(name, (0, since))
        return Job(not_before, (self._room.code, name), attempt)

    def _practise(self, number: int, author: Author, worker: WorkerClient, scratch: str) -> None:
        """It grades one version. The job stays until the latest that works and the one that counts are both done."""
        assignment = self._saved().assignment(number)
        terms, revision = assignment.terms, assignment.work(author).revision
        kind, versions = records.practice_of(number, author.number), self._versions(number, author)
        self._complete_checks(number, author, terms.allowed(author, versions), worker, scratch)
        counted = terms.counted(author, versions)
        wanted = {one.version: one for one in (*[one for one in versions if one.works][-1:], counted) if one}
        stored = {one: records.read_one(self._room.history, kind, one, records.Graded) for one in wanted}
        lacking = [wanted[one] for one, graded in stored.items() if not graded or graded.edition != terms.edition]
        outcome = self._grade(number, terms, author, lacking[0], PRACTICE_SEED, worker, scratch) if lacking else None

        def change(assignment: ClassAssignment) -> None:
            is_current = assignment.work(author).revision == revision
            work = assignment.changed_work(author)
            if outcome:
                self._keep(assignment, kind, lacking[0].version, outcome)
            if is_current and len(lacking) < 2:
                before, work.counted, work.practice_due = work.counted, counted.version if counted else 0, False
                assignment.flags_due += work.counted not in (before, work.working)

        self._change(number, change)

    def _grade_final(
        self,
        number: int,
        grading: FinalGrading,
        author: Author,
        seed: int,
        name: object,
        worker: WorkerClient,
        scratch: str,
    ) -> None:
        terms, versions = grading.terms, [one for one in self._versions(number, author) if one.time <= grading.time]
        if not (gives_up := self._lost.get(name, (0, 0))[0] >= MOST_TRIES):
            self._complete_checks(number, author, terms.allowed(author, versions), worker, scratch)
        if (version := terms.counted(author, versions)) is None:
            outcome = Outcome(records.Graded(terms.edition, reason=why_none_counts(len(versions))))
        elif gives_up:
            reason = "The server could not finish grading it. The teacher can grade again."
            outcome = Outcome(records.Graded(terms.edition, replace(version, check=None), [], reason, unfinished=True))
        else:
            outcome = self._grade(number, terms, author, version, seed, worker, scratch)
        self._change(number, partial(self._store_final, grading.number, author, outcome))

    def _store_final(self, number: int, author: Author, outcome: Outcome, assignment: ClassAssignment) -> None:
        grading = assignment.grading
        if grading is None or grading.number != number or author not in grading.waiting:
            return
        self._keep(assignment, records.final_grades(assignment.number, number), author.number, outcome)
        grading.waiting.remove(author)
        if outcome.problem:
            assignment.grading, assignment.grading_error = None, f"The grading stopped. {outcome.graded.reason}"
        elif not grading.waiting:
            assignment.grading, assignment.graded = None, grading
            self._room.announce("graded", f"“{assignment.title}” has been graded.")
            self._room.log("graded", assignment=assignment.number, authors=grading.total)

    def _complete_checks(
        self, number: int, author: Author, versions: list[records.Version], worker: WorkerClient, scratch: str
    ) -> None:
        """The usual checks end at the latest version that works, so may not reach the one that counts."""

        def store(version: records.Version, assignment: ClassAssignment) -> None:
            if assignment.options.variant == variant:
                self._room.add_history(
                    records.versions_of(number, author.number), version.version, records.encode(version)
                )

        assignment = self._saved().assignment(number)
        variant = assignment.options.variant
        for version in reversed(versions):
            if version.check is None or assignment.work(author).has_old_check(version.version):
                hand_in = self._file(number, author.number, version.version)
                version.check = self._check_file(hand_in, variant, worker, tempfile.mkdtemp(dir=scratch))
                self._change(number, partial(store, version))
            if version.works:
                return

    def _versions(self, assignment: int, author: Author) -> list[records.Version]:
        kind = records.versions_of(assignment, author.number)
        return records.read_all(self._room.history, kind, records.Version, self._room.runtime)

    def _grade(
        self,
        assignment: int,
        terms: Terms,
        author: Author,
        version: records.Version,
        seed: int,
        worker: WorkerClient,
        scratch: str,
    ) -> Outcome:
        """Only goals that nobody in the class has played with this very file are played."""
        history = self._room.history
        edition = read_edition(history, assignment, terms.edition)
        outcome = Outcome(graded := records.Graded(terms.edition, replace(version, check=None)))
        keys = [result_key(edition, goal, f"{version.sha256} {version.name}", seed) for goal in edition.goals]
        results = {
            key: found for key in keys if (found := records.read_one(history, records.played(key), 1, GoalResult))
        }
        if lacking := {key: goal for key, goal in zip(keys, edition.goals, strict=True) if key not in results}:
            if (hand_in := self._file(assignment, author.number, version.version)) is None:
                graded.reason, graded.unfinished = "The server's copy of this file is damaged.", True
                return outcome
            to_play = replace(with_opponents(history, edition), goals=tuple(lacking.values()))
            request = messages.GradeHandIn(hand_in, to_play, seed, scratch, self._services.hidden)
            reply = worker.run(partial(worker.request, request, messages.GoalsPlayed))
            if reply.reason:
                graded.reason, graded.unfinished, outcome.problem = reply.reason, bool(reply.problem), reply.problem
                return outcome
            results |= zip(lacking, reply.results, strict=True)
            outcome.played = {key: results[key] for key in lacking if results[key].lasting}
        graded.results = [results[key] for key in keys]
        return outcome

    def _keep(self, assignment: ClassAssignment, kind: str, number: int, outcome: Outcome) -> None:
        self._room.add_history(kind, number, records.encode(outcome.graded))
        for key, result in outcome.played.items():
            self._room.add_history(records.played(key), 1, records.encode(result))
        if outcome.problem and outcome.graded.edition == assignment.terms.edition:
            assignment.problem = f"{outcome.graded.reason} {outcome.problem}"
        if outcome.played:
            self._room.log("goals_played", assignment=assignment.number, goals=len(outcome.played))


def why_none_counts(versions: int) -> str:
    return "Nothing was handed in by the deadline." if versions else "Nothing was handed in."


def _is_checked(work: Work) -> bool:
    return not work.next_check or work.lost_checks >= MOST_TRIES
