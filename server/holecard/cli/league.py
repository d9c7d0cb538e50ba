"""`holecard league`: ranks every agent in a folder."""

import json
import os
import sys
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Annotated

import typer

from holecard.arena.files.agent_files import AgentFiles
from holecard.arena.files.discovery import find_agents, numbered
from holecard.arena.league.console import ranking_text
from holecard.arena.league.local_pool import LocalPool, Pool
from holecard.arena.league.ranking import rank
from holecard.arena.league.run import Format, LeagueRun, no_agents
from holecard.arena.lineup import find_entrant
from holecard.arena.runner.isolation import Isolation
from holecard.arena.runner.launcher import RunOptions
from holecard.cli.progress import progress
from holecard.errors import HolecardError
from holecard.poker.tournament.settings import check_settings
from holecard.text import printable

_MOST_GAMES = 100_000_000


def command(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A file or a subfolder for each agent, or one file.")],
    game: Annotated[str, typer.Option(metavar="one-chip|no-limit", help="The game to play.")] = Format.game,
    games: Annotated[int, typer.Option(metavar="K", help="About how many games each agent plays.")] = Format.games,
    seed: Annotated[int | None, typer.Option(metavar="S", help="Repeats a league. Random by default.")] = None,
    agent: Annotated[
        list[str] | None, typer.Option(metavar="NAME|FILE", help="One more agent, such as a built-in one to beat.")
    ] = None,
    seats: Annotated[int, typer.Option(metavar="N", min=2, max=10, help="Seats at a table.")] = Format.seats,
    deals: Annotated[
        int | None, typer.Option(metavar="D", min=1, help="Deals in a block: how many games an agent's memory lasts.")
    ] = None,
    jobs: Annotated[int | None, typer.Option(metavar="J", min=1, help="Cores to use. All by default.")] = None,
    scheduler: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster.")] = None,
    trusted: Annotated[bool, typer.Option("--trusted", help="No isolation: faster, for your own code.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the report as JSON.")] = False,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write report.html, standings.csv, hands and logs here.")
    ] = None,
) -> None:
    """Rank every agent in a folder, with 95% intervals."""
    check_settings(seats, 4, games, game=game, seed=seed)
    if games > _MOST_GAMES:
        raise HolecardError("bad_games", f"K, the number of games, must be at most {_MOST_GAMES:,}.")
    if deals and 2 * seats * deals > games:
        raise HolecardError("bad_deals", f"An interval needs two blocks: {2 * seats * deals:,} games at these --deals.")
    if scheduler is not None and (trusted or jobs):
        flag = "--trusted" if trusted else "--jobs"
        raise HolecardError("bad_flags", f"{flag} is for a league on this machine, and does not go with --scheduler.")
    format = Format(game, games, Format().seed if seed is None else seed, seats, deals)
    discovery = find_agents(folder)
    more = [find_entrant(wanted) for wanted in agent or ()]
    discovery.entries = numbered([*discovery.entries, *(one for one in more if isinstance(one, AgentFiles))])
    if not discovery.entries:
        raise no_agents(discovery.rejected)
    run_options = RunOptions.here(trusted, [folder, *([out] if out else [])])
    with ExitStack() as stack:
        if out:
            from holecard.arena.league.report_files import ReportFiles

            report_files = stack.enter_context(closing(ReportFiles(out, game)))
        pool = stack.enter_context(closing(_pool(run_options, jobs, scheduler)))
        league_run = LeagueRun(
            discovery, [one.__name__ for one in more if not isinstance(one, AgentFiles)], format, pool
        )
        with progress(len(league_run.tables) * league_run.block_games) as reach:
            for blocks, outcome in enumerate(league_run.play(keep_hands=out is not None), 1):
                if out:
                    report_files.add(outcome)
                reach(blocks * league_run.block_games)
        ranking = rank(league_run)
        if out:
            report_files.finish(ranking, league_run.agent_logs)
    print(json.dumps(ranking.to_dict(), indent=2) if as_json else ranking_text(ranking))
    if out and not as_json:
        print(f"\nThe report is {printable(str(out / 'report.html'))}")
    elif not as_json and any(agent_log.text() for agent_log in league_run.agent_logs):
        print("\nWith --out DIR, agents' prints and tracebacks are kept in DIR/logs.")


def _pool(run_options: RunOptions, jobs: int | None, scheduler: str | None) -> Pool:
    if scheduler is None:
        return LocalPool(run_options, jobs)
    from holecard.arena.league.dask_pool import DaskPool

    insisted = bool(os.environ.get("HOLECARD_ISOLATION", "").strip())
    pool = DaskPool(scheduler, run_options, run_options.isolation if insisted else Isolation.PROCESS)
    if not pool.has_workers():
        print("Waiting for a worker to join the scheduler.", file=sys.stderr)
    return pool
