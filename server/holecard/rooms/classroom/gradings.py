"""Has a class's hand-ins graded, for practice and for good, and stores the results.

A job is one author's. So classes can take turns, and a restart loses no more than that.
"""

import secrets
from collections.abc import Iterator, Mapping
from functools import partial
from itertools import islice
from typing import NamedTuple

from msgspec.structs import replace

from holecard.errors import HolecardError
from holecard.grading.results import GoalResult, result_key
from holecard.rooms.agents.hand_ins import require_sandbox
from holecard.rooms.classroom.editions import with_opponents
from holecard.rooms.classroom.jobs import Jobs
from holecard.rooms.classroom.queue import MOST_TRIES, Job, JobWorker
from holecard.rooms.classroom.records import AssignmentRecords, Graded, Series, Version, WorkRecords, played
from holecard.rooms.classroom.saved import ClassAssignment, FinalGrading, Work
from holecard.rooms.classroom.terms import Author, Terms
from holecard.rooms.classroom.worker import ClassWorker
from holecard.rooms.worker_calls import in_worker

PRACTICE_SEED = 1
# The most that a page can show, since JavaScript rounds larger numbers.
_SEED_BITS = 53
_OFFERED_AT_ONCE = 8
_REPLAY_SECONDS = (60, 600)
"""The wait before each replay. An agent that really is too slow gets no more than these."""


class Outcome(NamedTuple):
    """Of grading one version."""

    graded: Graded
    played: Mapping[str, GoalResult] = {}
    """New results that need never be played again, by their keys."""
    problem: str | None = None


class Gradings(Jobs):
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
        if (shown := assignment.graded) and shown.time not in dict(assignment.later_seeds):
            assignment.later_seeds.append((shown.time, secrets.randbits(_SEED_BITS)))
        assignment.gradings_made += 1
        assignment.grading = FinalGrading(assignment.gradings_made, now, terms, len(due), tuple(due))
        assignment.grading_error = assignment.problem = None
        self._room.log("grading_queued", assignment=assignment.number)

    def waiting(self) -> list[Job]:
        jobs = []
        for one, author, work in self._waiting_works():
            if (since := work.waiting_since if work.practice_due else work.replay_at) is not None and _is_checked(work):
                practise = partial(self._practise, one.number, author)
                jobs.append(Job(since, (one.number, author.number), practise, can_wait=not work.practice_due))
        for assignment in self._saved().assignments:
            jobs += islice(self._final_jobs(assignment), _OFFERED_AT_ONCE)
        return jobs

    def _final_jobs(self, assignment: ClassAssignment) -> Iterator[Job]:
        if grading := assignment.grading:
            for author in grading.waiting:
                grade = partial(self._grade_final, assignment, grading, author)
                yield Job(grading.time, (assignment.number, author.number, grading.number), grade, can_wait=True)

    def _practise(self, number: int, author: Author, worker: JobWorker) -> None:
        """It grades one version. The job stays until the latest that works and the one that counts are both done."""
        assignment, kept = self._saved().assignment(number), WorkRecords(number, author.number)
        terms, revision = assignment.terms, assignment.work(author).revision
        is_replay = not assignment.work(author).practice_due
        versions = kept.versions.all(self._room, self._room.runtime)
        self._complete_checks(number, author, terms.allowed(author, versions), worker)
        counted = terms.counted(author, versions)
        wanted = {one.version: one for one in (*[one for one in versions if one.works][-1:], counted) if one}
        stored = {
            one: graded
            for one in wanted
            if (graded := kept.practice.get(self._room, one)) and graded.edition == terms.edition
        }
        spoiled = [one for one, graded in stored.items() if is_replay and _replay_wait(wanted[one], graded)]
        to_play = [one for one in wanted if one not in stored] or spoiled
        outcome = self._grade(number, terms, author, wanted[to_play[0]], PRACTICE_SEED, worker) if to_play else None
        if outcome:
            outcome.graded.replays = stored[spoiled[0]].replays + 1 if to_play is spoiled else 0
            stored[to_play[0]] = outcome.graded
        wait = min(filter(None, (_replay_wait(wanted[one], graded) for one, graded in stored.items())), default=None)

        def change(assignment: ClassAssignment) -> None:
            work = assignment.work(author)
            assignment.change_work(author)
            if outcome:
                self._keep(assignment, kept.practice, to_play[0], outcome)
            if work.revision == revision and len(stored) == len(wanted):
                version, replay_at = counted.version if counted else 0, wait and self._room.runtime.now() + wait
                assignment.change_work(author, counted=version, practice_due=False, replay_at=replay_at)
                assignment.flags_due += version not in (work.counted, work.working)

        self._change(number, change)

    def _grade_final(
        self, assignment: ClassAssignment, grading: FinalGrading, author: Author, worker: JobWorker
    ) -> None:
        number, terms, kept = assignment.number, grading.terms, assignment.records_of(author)
        versions = [one for one in kept.versions.all(self._room, self._room.runtime) if one.time <= grading.time]
        losses = self._services.gradings.losses(self._room.code, (number, author.number, grading.number))
        if losses < MOST_TRIES:
            self._complete_checks(number, author, terms.allowed(author, versions), worker)
        if (version := terms.counted(author, versions)) is None:
            outcome = Outcome(Graded(terms.edition, reason=why_none_counts(len(versions))))
        elif losses >= MOST_TRIES:
            reason = "The server could not finish grading it. The teacher can grade again."
            outcome = Outcome(Graded(terms.edition, replace(version, check=None), [], reason, unfinished=True))
        else:
            # Sending the same file once more buys no new luck.
            seed = assignment.seed_for(min(one.time for one in versions if one.sha256 == version.sha256))
            outcome = self._grade(number, terms, author, version, seed, worker)
            outcome.graded.seed = None if seed == assignment.seed else seed
        self._change(number, partial(self._store_final, grading.number, author, outcome))

    def _store_final(self, number: int, author: Author, outcome: Outcome, assignment: ClassAssignment) -> None:
        grading = assignment.grading
        if grading is None or grading.number != number or author not in grading.waiting:
            return
        self._keep(assignment, assignment.records.final(number), author.number, outcome)
        assignment.grading = grading = replace(grading, waiting=tuple(one for one in grading.waiting if one != author))
        if outcome.problem:
            assignment.grading, assignment.grading_error = None, f"The grading stopped. {outcome.graded.reason}"
        elif not grading.waiting:
            assignment.grading, assignment.graded = None, grading
            self._room.announce("graded", f"“{assignment.title}” has been graded.")
            self._room.log("graded", assignment=assignment.number, authors=grading.total)

    def _complete_checks(self, number: int, author: Author, versions: list[Version], worker: JobWorker) -> None:
        """The usual checks end at the latest version that works, so may not reach the one that counts."""

        def store(version: Version, assignment: ClassAssignment) -> None:
            if assignment.options.variant == options.variant:
                assignment.records_of(author).versions.add(self._room, version.version, version)

        assignment = self._saved().assignment(number)
        options = assignment.options
        for version in reversed(versions):
            if version.check is None or assignment.work(author).has_old_check(version.version):
                version.check = self._check_file(self._file(number, author, version.version), options, worker)
                self._change(number, partial(store, version))
            if version.works:
                return

    def _grade(
        self, number: int, terms: Terms, author: Author, version: Version, seed: int, worker: JobWorker
    ) -> Outcome:
        """Only goals that nobody in the class has played with this very file are played."""
        edition = AssignmentRecords(number).editions.require(self._room, terms.edition)
        graded = partial(Graded, terms.edition, replace(version, check=None))
        keys = [result_key(edition, goal, f"{version.sha256} {version.name}", seed) for goal in edition.goals]
        results = {key: found for key in keys if (found := played(key).get(self._room, 1))}
        if lacking := {key: goal for key, goal in zip(keys, edition.goals, strict=True) if key not in results}:
            if (hand_in := self._file(number, author, version.version)) is None:
                return Outcome(graded(reason="The server's copy of this file is damaged.", unfinished=True))
            to_play = replace(with_opponents(self._room, edition), goals=tuple(lacking.values()))
            reply = self._try(worker, partial(in_worker(worker, ClassWorker.grade), hand_in, to_play, seed))
            if reply.reason:
                return Outcome(graded(reason=reply.reason, unfinished=bool(reply.problem)), problem=reply.problem)
            results |= zip(lacking, reply.results, strict=True)
        lasting = {key: results[key] for key in lacking if results[key].lasting}
        return Outcome(graded([results[key] for key in keys]), lasting)

    def _keep(self, assignment: ClassAssignment, series: Series[Graded], number: int, outcome: Outcome) -> None:
        series.add(self._room, number, outcome.graded)
        for key, result in outcome.played.items():
            played(key).add(self._room, 1, result)
        if outcome.problem and outcome.graded.edition == assignment.terms.edition:
            assignment.problem = f"{outcome.graded.reason} {outcome.problem}"
        if outcome.played:
            self._room.log("goals_played", assignment=assignment.number, goals=len(outcome.played))


def why_none_counts(versions: int) -> str:
    return "Nothing was handed in by the deadline." if versions else "Nothing was handed in."


def _replay_wait(version: Version, graded: Graded) -> int | None:
    """None unless it passed its check, and yet has a result that may be the machine's fault."""
    is_spoiled = version.works and not all(result.lasting for result in graded.results)
    return _REPLAY_SECONDS[graded.replays] if is_spoiled and graded.replays < len(_REPLAY_SECONDS) else None


def _is_checked(work: Work) -> bool:
    return not work.next_check or work.lost_checks >= MOST_TRIES
