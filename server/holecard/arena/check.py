"""What `holecard check` says of one agent after its trial."""

from __future__ import annotations

from dataclasses import dataclass, field

from holecard.arena.files.agent_files import AgentFiles
from holecard.arena.files.discovery import Rejected
from holecard.arena.league.block import Outcome
from holecard.text import counted

_SLOW_LOAD_SECONDS = 1.0
_LINES_OF_PRINTS = 20


@dataclass
class CheckResult:
    file: str
    headline: str
    wrong: bool = False
    details: list[str] = field(default_factory=list)


def of_rejected(rejected: Rejected) -> CheckResult:
    return CheckResult(rejected.file, rejected.reason, wrong=not rejected.stray)


def of_trial(entry: AgentFiles, trial: Outcome, again: Outcome | None, *, with_prints: bool) -> CheckResult:
    """`again` is the outcome of the same deals, played a second time."""
    name, agent_log = entry.name, trial.agent_logs[entry.name]
    counts = trial.scores[name].counts
    games = counted(counts["games"], "game")
    verdict = CheckResult(entry.file, f"played {games} without a fault", wrong=bool(agent_log.faults))
    if name in trial.unloadable:
        verdict.headline = "It does not load."
    elif agent_log.retired:
        verdict.headline = f"It was retired after {counted(agent_log.faults, 'fault')}."
    elif agent_log.faults:
        verdict.headline = f"{counted(agent_log.faults, 'fault')} in {games}."
    elif not counts["entered"]:
        verdict.details.append("Note: it never chose to put a chip in.")
    if again and again.scores != trial.scores:
        verdict.details.append(
            "Note: it played the same deals in two ways, so no seed will repeat its games. For chance, use self.random."
        )
    for note in agent_log.notes:
        verdict.details += [f"[{note.when}] {note.message}", *(f"  {line}" for line in note.trace.splitlines())]
    if (bank := trial.banks.get(name)) and (seconds := trial.turn_seconds[name]) > bank.increment:
        verdict.details.append(
            f"It takes {1000 * seconds:,.0f} ms a turn and earns {1000 * bank.increment:,.0f}, so it runs out of time."
        )
        if not verdict.wrong:
            verdict.wrong, verdict.headline = True, "It is too slow for a long run."
    if (seconds := trial.load_seconds.get(name, 0)) > _SLOW_LOAD_SECONDS:
        verdict.details.append(f"Note: it takes {seconds:.1f} s to load, and a league loads it 70 times or more.")
    if agent_log.printed and with_prints:
        lines = agent_log.prints().splitlines()
        verdict.details += ["It printed:", *(f"  {line[:200]}" for line in lines[:_LINES_OF_PRINTS])]
        if len(lines) > _LINES_OF_PRINTS:
            verdict.details.append("  ... `holecard tournament --out DIR` keeps more, in DIR/logs.")
    return verdict
