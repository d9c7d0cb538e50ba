"""`holecard league`: ranks every agent in a folder."""

import json
import os
import shutil
import sys
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Annotated

import typer

from holecard.agent_files.agent_files import AgentFiles
from holecard.agent_files.discovery import discover, with_unique_names
from holecard.cli.options import GameOption, JobsOption, SeatsOption, TrustedOption
from holecard.cli.progress import ProgressDisplay
from holecard.cli.roster_option import RosterColumns, RosterEncoding, RosterFile, read_roster
from holecard.errors import HolecardError
from holecard.league.pools.local import LocalPool
from holecard.league.pools.pool import Pool
from holecard.league.reports.console import ranking_text
from holecard.league.run import HANDOUT, LeagueResult, no_agents, run_league
from holecard.league.settings import LeagueSettings, random_seed
from holecard.league.students.gradebook import credits
from holecard.poker.reports.folder import PAGE, SHEET, replay_command
from holecard.poker.variants import ONE_CHIP, read_variant
from holecard.sandbox.lineup import find_entry
from holecard.sandbox.runner.isolation import Isolation
from holecard.sandbox.runner.launcher import RunOptions
from holecard.text import counted, print_note, printable


def command(
    folder: Annotated[
        Path, typer.Argument(metavar="DIR|ZIP", help="A file or a subfolder for each agent, or one file.")
    ],
    game: GameOption = ONE_CHIP.name,
    games: Annotated[
        int, typer.Option(metavar="K", help="About how many games each agent plays.")
    ] = LeagueSettings.games,
    seed: Annotated[int | None, typer.Option(metavar="S", help="Repeats a league. Random by default.")] = None,
    agent: Annotated[
        list[str] | None, typer.Option(metavar="NAME|FILE", help="One more agent, such as a built-in one to beat.")
    ] = None,
    rank_by: Annotated[
        str, typer.Option(metavar="skill|chips", help="Rank by chips won less the luck of the cards, or by chips won.")
    ] = LeagueSettings.rank_by,
    roster: RosterFile = None,
    roster_columns: RosterColumns = None,
    roster_encoding: RosterEncoding = None,
    aliases: Annotated[bool, typer.Option("--aliases", help="Show aliases. Only standings.csv has the names.")] = False,
    seats: SeatsOption = None,
    deals: Annotated[
        int | None, typer.Option(metavar="D", min=1, help="Deals in a block: how many games an agent's memory lasts.")
    ] = None,
    jobs: JobsOption = None,
    scheduler: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster.")] = None,
    trusted: TrustedOption = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the report as JSON.")] = False,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write the report, handout, gradebook, hands and logs here.")
    ] = None,
) -> None:
    """Rank every agent in a folder, with 95% intervals."""
    variant = read_variant(game, files=True)
    settings = LeagueSettings(
        variant, games, random_seed() if seed is None else seed, seats or 0, deals, rank_by, aliases
    )
    if scheduler is not None and (trusted or jobs):
        flag = "--trusted" if trusted else "--jobs"
        raise HolecardError("bad_flags", f"{flag} is for a league on this machine, and does not go with --scheduler.")
    students = read_roster(roster, roster_columns, roster_encoding)
    with ExitStack() as stack:
        display = stack.enter_context(closing(ProgressDisplay()))
        discovery = stack.enter_context(discover(folder))
        more = [find_entry(wanted) for wanted in agent or ()]
        built_ins = [one.__name__ for one in more if not isinstance(one, AgentFiles)]
        discovery.entries = with_unique_names(discovery.entries + [one for one in more if isinstance(one, AgentFiles)])
        if not discovery.entries:
            raise no_agents(discovery.rejected)
        run_options = RunOptions.here(trusted, [folder, *([out] if out else [])])
        pool = stack.enter_context(closing(_pool(run_options, jobs, settings.seats, scheduler)))
        result = run_league(
            discovery, settings, pool, built_ins=built_ins, roster=students, out=out, progress=display.show
        )
    if as_json:
        print(json.dumps(result.ranking.to_dict(), indent=2))
    else:
        print(ranking_text(result.ranking, shutil.get_terminal_size().columns if sys.stdout.isatty() else None))
        _print_where_to_look(result, out)
    if roster and (lost := sum(not one.match.student for one in credits(result.hand_ins, students))):
        print_note(f"Credited to nobody on the roster: {counted(lost, 'hand-in')}. See on_roster in {SHEET}.")
    if (roster or aliases) and not out:
        print_note(f"Students' names are written to {SHEET}. Add --out DIR to get it.")


def _print_where_to_look(result: LeagueResult, out: Path | None) -> None:
    if out:
        if losses := [loss for standing in result.ranking.standings for loss in standing.biggest_losses]:
            replay = replay_command(max(losses, key=lambda loss: loss.lost).number, out)
            print(f"\nThe report lists each agent's biggest losses. To see one: {printable(replay)}", end="")
        print(f"\nFor the class, without names: {printable(str(out / HANDOUT))}")
        print(f"The report is {printable(str(out / PAGE))}")
    elif any(agent_log.text() for agent_log in result.agent_logs):
        print("\nWith --out DIR, agents' prints and tracebacks are kept in DIR/logs.")


def _pool(run_options: RunOptions, jobs: int | None, seats: int, scheduler: str | None) -> Pool:
    if scheduler is None:
        return LocalPool(run_options, jobs, seats)
    from holecard.league.pools.dask import DaskPool

    insisted = bool(os.environ.get("HOLECARD_ISOLATION", "").strip())
    pool = DaskPool(scheduler, run_options, run_options.isolation if insisted else Isolation.PROCESS)
    if not pool.has_workers():
        print_note("Waiting for a worker to join the scheduler.")
    return pool
