"""`holecard check`: tries agents out, and says what is wrong with each."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from holecard.arena.check import CheckResult, of_rejected, of_trial
from holecard.arena.files.discovery import find_agents
from holecard.arena.league.local_pool import LocalPool
from holecard.arena.league.trial import try_out
from holecard.arena.runner.launcher import RunOptions
from holecard.errors import HolecardError
from holecard.poker.engine.setup import ONE_CHIP
from holecard.poker.tournament.settings import check_settings
from holecard.text import printable

_SEATS = 6
_GAMES = 100


def command(
    path: Annotated[Path, typer.Argument(metavar="FILE|DIR", help="One agent, or a class folder of them.")],
    game: Annotated[str, typer.Option(metavar="one-chip|no-limit", help="The game to try them at.")] = ONE_CHIP,
) -> None:
    """Try agents for a few games, and say what is wrong with each. The exit status is 1 if anything is."""
    check_settings(_SEATS, 4, _GAMES, game=game)
    discovery = find_agents(path)
    if not discovery.entries and not discovery.rejected:
        raise HolecardError("no_agents", printable(f"There is nothing in {path}."))
    run_options = RunOptions.here()
    right = wrong = 0
    with closing(LocalPool(run_options)) as pool:
        for entry, trial in zip(discovery.entries, try_out(discovery.entries, pool, game, _SEATS, _GAMES), strict=True):
            # A second go would only repeat the wait for an agent that has faults.
            again = None if trial.agent_logs[entry.name].faults else next(try_out([entry], pool, game, _SEATS, _GAMES))
            verdict = of_trial(entry, trial, again, with_prints=len(discovery.entries) == 1)
            _show(verdict, "ok")
            right += not verdict.wrong
            wrong += verdict.wrong
    for rejected in discovery.rejected:
        verdict = of_rejected(rejected)
        # When nothing else is there, the file that is not an agent is what was meant to be checked.
        verdict.wrong |= not discovery.entries
        _show(verdict, "skip")
        wrong += verdict.wrong
    print(f"\n{right} ready, {wrong} to fix. Isolation: {run_options.isolation}.")
    if wrong:
        raise typer.Exit(1)


def _show(verdict: CheckResult, otherwise: str) -> None:
    lines = [f"{'FAIL' if verdict.wrong else otherwise:<4}  {verdict.file}: {verdict.headline}"]
    lines += [f"      {line.expandtabs()}" for line in verdict.details]
    print("\n".join(map(printable, lines)), flush=True)
