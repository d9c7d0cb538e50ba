"""`holecard check`: tries agents out, and says what is wrong with each."""

import json
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from holecard.agent_files.discovery import discover
from holecard.checking.check import CheckResult, check_agents
from holecard.cli.options import GameOption
from holecard.errors import HolecardError
from holecard.league.pools.local import LocalPool
from holecard.poker.variants import ONE_CHIP, read_variant
from holecard.sandbox.runner.launcher import RunOptions
from holecard.text import counted, printable


def command(
    path: Annotated[Path, typer.Argument(metavar="FILE|DIR|ZIP", help="One agent, or a class's folder or zip.")],
    game: GameOption = ONE_CHIP.name,
    as_json: Annotated[bool, typer.Option("--json", help="Print the results as JSON.")] = False,
) -> None:
    """Try agents for a few games, and say what is wrong with each. The exit status is 1 if anything is."""
    variant = read_variant(game, files=True)
    results = []
    with discover(path) as discovery:
        if not discovery.entries and not discovery.rejected:
            raise HolecardError("no_agents", printable(f"There is nothing in {path}."))
        run_options = replace(RunOptions.here(), patient=True)
        # A lone worker is not kept to one core, so WebAssembly is compiled on the others.
        with closing(LocalPool(run_options, 1 if len(discovery.entries) == 1 else None, seats=1)) as pool:
            for result in check_agents(discovery, pool, variant):
                results.append(result)
                if not as_json:
                    _show(result, with_prints=len(discovery.entries) == 1)
    agents = [result for result in results if result.agent is not None]
    wrong = sum(not result.ok for result in agents)
    if as_json:
        print(json.dumps({"agents": [result.to_dict() for result in agents], "isolation": run_options.isolation}))
    else:
        print(f"\n{len(agents) - wrong} ready, {wrong} to fix. Isolation: {run_options.isolation}.")
    if wrong:
        raise typer.Exit(1)


def _show(result: CheckResult, *, with_prints: bool) -> None:
    label = "skip" if result.agent is None else "ok" if result.ok else "FAIL"
    but = f", but see {counted(len(result.notes), 'note')}" if result.ok and result.notes else ""
    details = [*result.details, *(f"Note: {note}" for note in result.notes)]
    if with_prints and result.prints:
        details += ["It printed:", *(f"  {line}" for line in result.prints)]
    lines = [f"{label:<4}  {result.file}: {result.headline}{but}", *(f"      {line.expandtabs()}" for line in details)]
    print("\n".join(map(printable, lines)), flush=True)
