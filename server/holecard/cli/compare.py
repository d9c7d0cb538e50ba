"""`holecard compare`: did a change to an agent help?"""

import json
from contextlib import closing
from typing import Annotated

import typer

from holecard.agent_files.agent_files import AgentFiles
from holecard.cli.options import GameOption, JobsOption, SeatsOption, TrustedOption
from holecard.cli.progress import ProgressDisplay
from holecard.league.compare_run import run_comparison
from holecard.league.pools.local import LocalPool
from holecard.league.settings import LeagueSettings, random_seed
from holecard.poker.variants import ONE_CHIP, read_variant
from holecard.sandbox.lineup import find_entry
from holecard.sandbox.runner.launcher import RunOptions

_GAMES = 5_000


def command(
    old: Annotated[str, typer.Argument(metavar="OLD", help="An agent's file or folder, or a built-in agent's name.")],
    new: Annotated[str, typer.Argument(metavar="NEW", help="The agent to compare with it.")],
    game: GameOption = ONE_CHIP.name,
    games: Annotated[int, typer.Option(metavar="K", help="About how many games each of the two plays.")] = _GAMES,
    agent: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME|FILE", help="An opponent; give it once for each. The ten built-in ones by default."),
    ] = None,
    seed: Annotated[int | None, typer.Option(metavar="S", help="Repeats a comparison. Random by default.")] = None,
    seats: SeatsOption = None,
    jobs: JobsOption = None,
    trusted: TrustedOption = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Play two agents on the same deals against the same opponents, and say whether NEW is better than OLD."""
    variant = read_variant(game, files=True)
    settings = LeagueSettings(variant, games, random_seed() if seed is None else seed, seats or 0)
    before, after, *opponents = map(_agent, (old, new, *(agent or ())))
    with closing(LocalPool(RunOptions.here(trusted), jobs)) as pool, closing(ProgressDisplay()) as display:
        comparison = run_comparison(before, after, settings, pool, opponents=opponents, progress=display.show)
    print(json.dumps(comparison.to_dict(), indent=2) if as_json else comparison)


def _agent(wanted: str) -> AgentFiles | str:
    found = find_entry(wanted)
    return found if isinstance(found, AgentFiles) else found.__name__
