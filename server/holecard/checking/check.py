"""Tries agents for a few games, and says what is wrong with each."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from holecard.agent_files.agent_files import AgentFiles
from holecard.agent_files.discovery import Discovery
from holecard.agent_files.listing import python_sources
from holecard.checking.advice import advice_on
from holecard.checking.mistakes import find_mistakes
from holecard.errors import HolecardError
from holecard.league.block import CHECK_GAMES
from holecard.league.block_run import Outcome
from holecard.league.pools.pool import Pool
from holecard.league.trial import try_out
from holecard.poker.variants import Variant
from holecard.sandbox.runner.time_bank import TimeBank
from holecard.text import counted, printable

_SLOW_LOAD_SECONDS = 1.0
_LINES_OF_PRINTS = 20
_MOST_MISTAKES = 30


@dataclass
class CheckResult:
    agent: str | None
    """None for a file that holds no agent."""
    file: str
    headline: str
    ok: bool = True
    details: list[str] = field(default_factory=list)
    """Its faults, with their tracebacks."""
    notes: list[str] = field(default_factory=list)
    """What its author should know, although it plays."""
    prints: list[str] = field(default_factory=list)
    first_fault: str | None = None

    @property
    def reason(self) -> str | None:
        return None if self.ok else " ".join(filter(None, (self.headline, self.first_fault)))

    def to_dict(self) -> dict[str, object]:
        fields = ("agent", "file", "ok", "reason", "notes", "details")
        return {name: getattr(self, name) for name in fields}


def check_agents(discovery: Discovery, pool: Pool, variant: Variant) -> Iterator[CheckResult]:
    """One result for each agent, and then for each file that was rejected. A README and the like count as ok."""
    for entry, trial in zip(
        discovery.entries, try_out(discovery.entries, pool, variant, variant.usual_seats, CHECK_GAMES), strict=True
    ):
        require_fair_time(entry.file, trial.banks.values())
        result = judge(entry, trial)
        # A second try would only repeat the wait for an agent that has faults.
        if not trial.agent_logs[entry.name].faults:
            again = next(try_out([entry], pool, variant, variant.usual_seats, CHECK_GAMES))
            if again.scores != trial.scores and not any(bank.starved for bank in again.banks.values()):
                result.notes.append(
                    "It played the same deals in two ways, so no seed will repeat its games. "
                    "For chance, use self.random."
                )
        yield result
    for rejected in discovery.rejected:
        # When nothing else is there, the file that is not an agent is what was meant to be checked.
        passed_over = rejected.stray and bool(discovery.entries)
        yield CheckResult(
            None if passed_over else Path(rejected.file).stem, rejected.file, rejected.reason, passed_over
        )


def require_fair_time(file: str, banks: Iterable[TimeBank]) -> None:
    """An error, and so no verdict, if an agent was stopped before it had had its time on a processor."""
    if any(bank.starved for bank in banks):
        raise HolecardError(
            "machine_busy", printable(f"This machine was too busy to run {file}. Close other programs, and try again.")
        )


def judge(entry: AgentFiles, trial: Outcome) -> CheckResult:
    name, log = entry.name, trial.agent_logs[entry.name]
    counts = trial.scores[name].counts
    games = counted(counts["games"], "game")
    result = CheckResult(
        name, entry.file, f"played {games} without a fault", not log.faults, first_fault=log.first_fault
    )
    result.notes += map(str, find_mistakes(python_sources(entry))[:_MOST_MISTAKES])
    if name in trial.unloadable:
        result.headline = "It does not load."
    elif log.retired:
        result.headline = f"It was retired after {counted(log.faults, 'fault')}."
    elif log.faults:
        result.headline = f"{counted(log.faults, 'fault')} in {games}."
    elif not counts["entered"]:
        result.notes.append("It never chose to put a chip in.")
    for note in log.notes:
        result.details += [f"[{note.when}] {note.message}", *(f"  {line}" for line in note.trace.splitlines())]
        if advice := advice_on(note):
            result.details.append(f"  {advice}")
    if (bank := trial.banks.get(name)) and (seconds := trial.turn_seconds[name]) > bank.increment:
        result.details.append(
            f"It takes {1000 * seconds:,.0f} ms a turn and earns {1000 * bank.increment:,.0f}, so it runs out of time."
        )
        if result.ok:
            result.ok, result.headline = False, "It is too slow for a long run."
    if (seconds := trial.load_seconds.get(name, 0)) > _SLOW_LOAD_SECONDS:
        result.notes.append(f"It takes {seconds:.1f} s to load, and a league loads it many times.")
    lines = log.prints().splitlines()
    result.prints = [line[:200] for line in lines[:_LINES_OF_PRINTS]]
    if len(lines) > _LINES_OF_PRINTS:
        result.prints.append("... `holecard tournament --out DIR` keeps more, in DIR/logs.")
    return result
