"""A few games against built-in agents, to find out whether an agent loads and plays."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait

from holecard.agent_files.agent_files import AgentFiles
from holecard.league.block import Block, SeatedEntry
from holecard.league.block_run import Outcome
from holecard.league.pools.pool import Pool
from holecard.poker.tournament.seating import numbered
from holecard.poker.variants import Variant

# One that always stays takes the agent to the river, and the others give it folds and raises to answer.
_OPPONENTS = ("AlwaysStay", "Random", "Rock")


def try_out(
    entries: Sequence[AgentFiles],
    pool: Pool,
    variant: Variant,
    seats: int,
    games: int,
    while_waiting: Callable[[], None] = lambda: None,
) -> Iterator[Outcome]:
    """One outcome for each entry, in order. The deals are always the same, and have nothing to do with a league's."""
    opponents = (_OPPONENTS * seats)[: seats - 1]
    trials: list[Future[Outcome]] = []
    for entry in entries:
        names = numbered([entry.name, *opponents])
        seated = (SeatedEntry(entry.name, entry), *map(SeatedEntry, names[1:], opponents))
        trials.append(pool.submit(Block(variant, "trial", seated, deals=games, rotations=1)))
    for trial in trials:
        while not wait([trial], 1, FIRST_COMPLETED).done:
            # A cluster that has lost all its workers raises an error here.
            pool.size()
            while_waiting()
        yield trial.result()
