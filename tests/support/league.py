"""Leagues that are played in the test's own process."""

import csv
import io
from contextlib import closing

from holecard.agent_files.discovery import Discovery, find_agents
from holecard.league.pools.pool import InlinePool
from holecard.league.run import run_league
from holecard.league.settings import LeagueSettings
from holecard.sandbox.runner.launcher import RunOptions


def play_league(
    folder=None,
    *,
    trusted=True,
    built_ins=(),
    roster=(),
    out=None,
    progress=lambda *_: None,
    keep_choices=False,
    **settings,
):
    with closing(InlinePool(RunOptions.here(trusted))) as pool:
        return run_league(
            find_agents(folder) if folder else Discovery(),
            LeagueSettings(**{"games": 24, "seed": 1, **settings}),
            pool,
            built_ins=built_ins,
            roster=roster,
            out=out,
            progress=progress,
            keep_choices=keep_choices,
        )


def rows_of(sheet):
    return list(csv.DictReader(io.StringIO(sheet.lstrip("\ufeff"), newline="")))
