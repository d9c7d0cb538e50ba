"""Grades agents in their sandboxes, on this machine's cores."""

import tempfile
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack, closing
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

from msgspec import structs

from holecard.agent_files.agent_files import AgentFiles
from holecard.agent_files.listing import sha256_of
from holecard.checking.check import judge, require_fair_time
from holecard.errors import HolecardError
from holecard.grading.assignment import Assignment, Goal
from holecard.grading.cache import DiskCache
from holecard.grading.match import NAME, Match, score_exploitability
from holecard.grading.ready import READY_FOLDER
from holecard.grading.results import GoalResult, result_key
from holecard.league.contest import Progress, no_progress
from holecard.league.pools.local import LocalPool
from holecard.sandbox.runner.launcher import Launcher, RunOptions

Cache = DiskCache | dict[str, GoalResult]


class Grader:
    """Close it, to end its processes and remove its copies of the teacher's opponents."""

    def __init__(self, assignment: Assignment, run_options: RunOptions, jobs: int | None = None) -> None:
        self._assignment = assignment
        with ExitStack() as stack:
            scratch = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="holecard-"))).resolve()
            self._opponents = {
                name: opponent.written_to(scratch / str(number))
                for number, (name, opponent) in enumerate(assignment.own_opponents.items())
            }
            self._run_options = replace(run_options, hidden=(*run_options.hidden, scratch, READY_FOLDER), patient=True)
            files_at_a_table = 1 + max(
                sum(map(self._opponents.__contains__, one.opponents)) for one in assignment.goals
            )
            self._pool = LocalPool(self._run_options, jobs, files_at_a_table)
            self._threads = ThreadPoolExecutor(self._pool.size())
            # The pool closes first, which frees the threads that wait for it.
            stack.callback(self._threads.shutdown, cancel_futures=True)
            stack.callback(self._pool.close)
            self.close = stack.pop_all().close

    def grade_goal(
        self, agent: AgentFiles, goal: Goal, seed: int, while_waiting: Callable[[], None] = lambda: None
    ) -> GoalResult:
        """It raises `OpponentError` if one of the teacher's own opponents cannot play, and `machine_busy`."""
        entry = replace(agent, name=NAME, file=agent.main)
        if goal.exploitability is not None:
            with closing(Launcher(self._run_options)) as launcher:
                bank = self._run_options.bank()
                result = score_exploitability(
                    self._assignment, goal, launcher.file_agent(entry, bank), seed, while_waiting
                )
            require_fair_time(agent.file, [bank])
            return result
        match = Match(self._assignment, goal, entry, seed, self._opponents)
        while not match.is_over:
            try:
                outcome = self._pool.submit(match.next_block()).result()
            except HolecardError as error:
                raise HolecardError(error.code, error.message.replace(NAME, agent.file)) from None
            require_fair_time(agent.file, outcome.banks.values())
            match.add(outcome.scores[NAME], outcome.agent_logs, outcome.banks)
        result = match.result()
        if goal.is_check and result.met and not (check := judge(entry, outcome)).ok:
            return structs.replace(result, met=False, reason=check.reason, advice=tuple(check.details), lasting=False)
        return result

    def grade(
        self, agents: Sequence[AgentFiles], seed: int, cache: Cache | None = None, progress: Progress = no_progress
    ) -> list[list[GoalResult]]:
        """For each agent, its result on each goal."""
        goals, kept = self._assignment.goals, {} if cache is None else cache
        hashes = map(_files_hash, agents)
        keys = [[result_key(self._assignment, goal, files, seed) for goal in goals] for files in hashes]
        steps = {
            key: (agent, goal)
            for agent, row in zip(agents, keys, strict=True)
            for key, goal in zip(row, goals, strict=True)
        }
        results = {key: result for key in steps if (result := kept.get(key))}
        total = len(steps) - len(results)

        def step(key: str) -> None:
            results[key] = result = self.grade_goal(*steps[key], seed, report)
            if result.lasting:
                kept[key] = result

        def report() -> None:
            progress(total - len(steps) + len(results), total, "goals")

        matches = [key for key, (_, goal) in steps.items() if key not in results and goal.exploitability is None]
        waiting = {self._threads.submit(step, key) for key in matches}
        while waiting:
            done, waiting = wait(waiting, 1, "FIRST_COMPLETED")
            for future in done:
                future.result()
            report()
        # The rest come last and one by one: a trusted agent runs in this process, and changes its folder and modules.
        for key in [key for key in steps if key not in results]:
            step(key)
            report()
        return [[results[key] for key in row] for row in keys]


def _files_hash(agent: AgentFiles) -> str:
    """`agent.sha256` leaves out a lone file's helpers and data, and its name, which its faults quote."""
    listing = [agent.main, *((file, sha256_of(agent.root / file)) for file in sorted(agent.files))]
    return sha256(ascii(listing).encode()).hexdigest()
