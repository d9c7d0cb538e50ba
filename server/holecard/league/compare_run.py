"""Plays a comparison of two agents on a pool."""

from collections.abc import Sequence
from dataclasses import replace

from holecard.agent_files.agent_files import AgentFiles
from holecard.errors import HolecardError
from holecard.league.compare import Comparison, comparison_of, plan
from holecard.league.contest import Contest, Progress, Seating, no_progress
from holecard.league.pools.pool import Pool
from holecard.league.settings import LeagueSettings
from holecard.poker.agents import BUILT_IN
from holecard.poker.tournament.seating import numbered


def run_comparison(
    old: AgentFiles | str,
    new: AgentFiles | str,
    settings: LeagueSettings,
    pool: Pool,
    *,
    opponents: Sequence[AgentFiles | str] = (),
    progress: Progress = no_progress,
) -> Comparison:
    """A text is a built-in agent's name. Without `opponents`, the two meet the ten built-in agents."""
    agents = [old, new, *(opponents or BUILT_IN)]
    names = [agent if isinstance(agent, str) else agent.name for agent in agents]
    if names[0] == names[1]:
        names[:2] = f"{names[0]} (old)", f"{names[1]} (new)"
    names = numbered(names)
    shape, tables = plan(settings, names[2:])

    contest = Contest(settings, pool, progress)
    entries = []
    for name, agent in zip(names, agents, strict=True):
        if isinstance(agent, str):
            contest.add_built_in(name, agent)
        else:
            entries.append(replace(agent, name=name))
    contest.admit(entries, shape.seats)
    for failed in contest.failed:
        raise HolecardError("bad_agent", f"{failed.entry.file}: {failed.reason}")

    seatings = [Seating(deals, (name, *table)) for deals, table in enumerate(tables) for name in names[:2]]
    for _ in contest.play(seatings, shape.deals):
        pass
    before, after = (contest.entries[name] for name in names[:2])
    return comparison_of(before, after, settings.variant.name, settings.seed, names[2:])
