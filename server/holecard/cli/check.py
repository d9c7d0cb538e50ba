"""`holecard check`: tries agents out, and says what is wrong with each."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from holecard.arena.check import Verdict, of_rejected, of_trial
from holecard.arena.files.discovery import find_agents
from holecard.arena.league.local_pool import LocalCrew
from holecard.arena.league.trial import try_out
from holecard.arena.runner.launcher import Terms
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
    roster = find_agents(path)
    if not roster.entries and not roster.rejected:
        raise HolecardError("no_agents", printable(f"There is nothing in {path}."))
    terms = Terms.here()
    right = wrong = 0
    with closing(LocalCrew(terms)) as crew:
        for entry, trial in zip(roster.entries, try_out(roster.entries, crew, game, _SEATS, _GAMES), strict=True):
            # A second go would only repeat the wait for an agent that has faults.
            again = None if trial.journals[entry.name].faults else next(try_out([entry], crew, game, _SEATS, _GAMES))
            verdict = of_trial(entry, trial, again, with_prints=len(roster.entries) == 1)
            _show(verdict, "ok")
            right += not verdict.wrong
            wrong += verdict.wrong
    for rejected in roster.rejected:
        verdict = of_rejected(rejected)
        # When nothing else is there, the file that is not an agent is what was meant to be checked.
        verdict.wrong |= not roster.entries
        _show(verdict, "skip")
        wrong += verdict.wrong
    print(f"\n{right} ready, {wrong} to fix. Isolation: {terms.isolation}.")
    if wrong:
        raise typer.Exit(1)


def _show(verdict: Verdict, otherwise: str) -> None:
    lines = [f"{'FAIL' if verdict.wrong else otherwise:<4}  {verdict.file}: {verdict.headline}"]
    lines += [f"      {line.expandtabs()}" for line in verdict.details]
    print("\n".join(map(printable, lines)), flush=True)
