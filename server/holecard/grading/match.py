"""One agent on one goal. Nothing here starts a process, so it also runs in a browser."""

import time
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from hashlib import sha256

from holecard.agent_files.agent_files import AgentFiles
from holecard.errors import HolecardError, quoted
from holecard.grading.assignment import Assignment, Goal
from holecard.grading.results import GoalResult, WorstHand
from holecard.grading.stopping import Plan, Verdict
from holecard.league.block import CHECK_GAMES, Block, play_games, trial_block
from holecard.league.entry import Entry
from holecard.league.intervals import interval, rounded
from holecard.league.score import Score
from holecard.poker.agent import ProxyAgent
from holecard.poker.engine.record import Record
from holecard.poker.exploitability import exploitability
from holecard.poker.faults import Fault
from holecard.poker.frames.moment import ending
from holecard.poker.frames.narration import SUIT_SYMBOLS, narrate
from holecard.poker.game import View
from holecard.poker.mixed import TIMES
from holecard.poker.moves import Answers
from holecard.sandbox import limits
from holecard.sandbox.runner.agent_log import AgentLog
from holecard.sandbox.runner.file_agent import FileAgent
from holecard.sandbox.runner.subprocess_agent import SubprocessAgent
from holecard.sandbox.runner.time_bank import TimeBank
from holecard.text import counted

NAME = "Your agent"
"""Every student's agent has it at the table, so that no name can change a result."""
_SAMPLED_MARGIN = 0.25
"""An exploitability that is not exact is close within this share of the line."""


class OpponentError(HolecardError):
    """A teacher's own opponent cannot play. Anyone may read the message, and only the teacher the `detail`."""

    def __init__(self, goal: Goal, detail: str) -> None:
        super().__init__("bad_opponent", f"The teacher's own opponent in {quoted(goal.name, 100)} cannot play.")
        self.detail = detail


class Match:
    """A check, or a goal with opponents: play `next_block()` and `add` it until `is_over`, then take the `result()`."""

    def __init__(
        self,
        assignment: Assignment,
        goal: Goal,
        agent: AgentFiles,
        seed: int,
        own_opponents: Mapping[str, AgentFiles] | None = None,
    ) -> None:
        self._goal, self._seed, self._variant = goal, seed, assignment.variant
        self._agent = replace(agent, name=NAME)
        self._own = Entry(NAME, self._agent, AgentLog(NAME))
        self._entries = {NAME: self._own}
        for name, opponent in zip(goal.seat_names, goal.opponents, strict=True):
            files = (own_opponents or {}).get(opponent)
            self._entries[name] = Entry(name, replace(files, name=name) if files else opponent, AgentLog(name))
        self._plan = Plan(1, 1, CHECK_GAMES)
        if goal.opponents:
            self._plan = Plan.of(assignment.games, assignment.memory, len(self._entries))
        self._verdict: Verdict | None = None

    @property
    def most_games(self) -> int:
        return self._plan.blocks * self._plan.block_games

    @property
    def is_over(self) -> bool:
        return self._verdict is not None

    def next_block(self) -> Block:
        if self._goal.is_check:
            return trial_block(self._agent, self._variant, self._variant.usual_seats, CHECK_GAMES)
        number, plan = len(self._own.results), self._plan
        seed = _seed_for(self._seed, f"{self._goal.seat_names}:{number}")
        seated = tuple(entry.seated() for entry in self._entries.values())
        return Block(self._variant, seed, seated, plan.deals, plan.rotations, number * plan.block_games)

    def add(self, score: Score, agent_logs: Mapping[str, AgentLog], banks: Mapping[str, TimeBank]) -> None:
        """`score` is the agent's own in that block."""
        own = self._own
        own.add_block(len(own.results), score)
        for name, entry in self._entries.items():
            entry.add_conduct(entry.seated(), agent_logs.get(name), banks.get(name))
            if entry.retired and entry is not own and isinstance(entry.agent, AgentFiles):
                raise OpponentError(self._goal, f"{entry.agent.file}: {entry.agent_log.retired}")
        if own.retired or self._goal.skill is None:
            self._verdict = Verdict(not own.agent_log.faults, close=False)
        else:
            self._verdict = self._plan.verdict(own.skill_results, self._goal.skill)

    def result(self) -> GoalResult:
        assert self._verdict
        own, entries = self._own, self._entries.values()
        score, log = own.score, own.agent_log
        reason = log.retired
        if self._goal.is_check and log.faults and not reason:
            reason = f"{counted(log.faults, 'fault')} in {CHECK_GAMES} games. {log.first_fault}"
        has_figures = not (reason or self._goal.is_check)
        low, high = interval(own.skill_results) if has_figures else (0, 0)
        losses = score.losses if has_figures else ()
        return GoalResult(
            *self._verdict,
            reason=reason,
            games=score.counts["games"],
            skill=rounded(score.skill) if has_figures else None,
            interval=(rounded(low), rounded(high)) if has_figures else None,
            per_100=rounded(score.per_100) if has_figures else None,
            faults=log.faults,
            fault_notes=tuple(log.notes),
            worst_hands=tuple(_worst_hand(score.lost_games[number], number, lost) for number, lost in losses),
            opponent_faults=sum(entry.agent_log.faults for entry in entries if entry is not own),
            lasting=not own.retired and not any(entry.bank and entry.bank.timeouts for entry in entries),
        )


class _OnABudget(ProxyAgent):
    """It ends the questions when the agent's own time is used up. Their number never depends on its speed."""

    def __init__(self, agent: SubprocessAgent, while_waiting: Callable[[], None]) -> None:
        super().__init__(agent.name)
        self._agent, self._while_waiting = agent, while_waiting
        self._told_at = time.monotonic()
        self._seconds, self._questions = 0.0, 0
        self.too_slow: str | None = None

    def ask_many_times(self, view: View, seed: str) -> Answers:
        if (now := time.monotonic()) > self._told_at + 1:
            self._told_at = now
            self._while_waiting()
        before = self._agent.seconds
        answers = self._agent.ask_many_times(view, seed)
        if not (answers.steady and answers.stated):
            self._seconds += self._agent.seconds - before
            self._questions += TIMES
        if self._seconds > limits.SCORING_SECONDS:
            self.too_slow = (
                f"It is too slow to be scored: its {limits.SCORING_SECONDS} s ran out after {self._questions:,} "
                "questions. Without fixed chances, each decision is asked many times over. Make it quicker, or make "
                "it a MixedAgent whose chances depend on the decision alone."
            )
            raise Fault(self.too_slow)
        return answers


def score_exploitability(
    assignment: Assignment, goal: Goal, agent: FileAgent, seed: int, while_waiting: Callable[[], None] = lambda: None
) -> GoalResult:
    assert goal.exploitability is not None
    log = agent.agent_log
    timed = _OnABudget(agent, while_waiting) if isinstance(agent, SubprocessAgent) else None
    try:
        if reason := agent.load():
            raise HolecardError("agent_fault", f"It did not load: {reason}")
        found = exploitability(timed or agent, assignment.variant, int(_seed_for(seed, "questions"), 16))
    except HolecardError as error:
        reason = (timed and timed.too_slow) or error.message
        return GoalResult(False, reason=reason, faults=log.faults, fault_notes=tuple(log.notes), lasting=False)
    finally:
        agent.unload()
    figure, line = round(found.exploitability, 6), goal.exploitability
    close = not found.exact and abs(figure - line) <= _SAMPLED_MARGIN * line
    return GoalResult(figure <= line, close, exploitability=figure, advice=(found.method, *map(str, found.costliest)))


def grade_here(
    assignment: Assignment, goal: Goal, new_agent: Callable[[], FileAgent], seed: int
) -> Iterator[float | GoalResult]:
    """Plays a goal without own opponents in this process. It yields the share done after each game, and the result."""
    agent = new_agent()
    if goal.exploitability is not None:
        yield score_exploitability(assignment, goal, agent, seed)
        return
    match = Match(assignment, goal, agent.entry, seed)
    while not match.is_over:
        block = match.next_block()
        scores = {one.name: Score() for one in block.seated}
        for number, _, _ in play_games(block, {NAME: agent}, scores):
            yield number / match.most_games
        match.add(scores[NAME], {NAME: agent.agent_log}, {})
        agent = new_agent()
    yield match.result()


def _seed_for(seed: int, purpose: str) -> str:
    return sha256(f"holecard grading:{seed}:{purpose}".encode()).hexdigest()


def _worst_hand(record: Record, number: int, lost: int) -> WorstHand:
    position = record.setup.names.index(NAME)
    story = narrate(ending(record, [record.setup.order[position]]), suit_symbols=True)
    cards = " ".join(record.holes[position]).translate(SUIT_SYMBOLS)
    return WorstHand(number, lost, cards, tuple(line.text for line in story))
