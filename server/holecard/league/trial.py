"""A few games against built-in agents, to find out whether an agent loads and plays."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, wait

from holecard.agent_files.agent_files import AgentFiles
from holecard.league.block import trial_block
from holecard.league.block_run import Outcome
from holecard.league.pools.pool import Pool
from holecard.poker.variants import Variant


def try_out(
    entries: Sequence[AgentFiles],
    pool: Pool,
    variant: Variant,
    seats: int,
    games: int,
    while_waiting: Callable[[], None] = lambda: None,
) -> Iterator[Outcome]:
    """One outcome for each entry, in order."""
    trials = [pool.submit(trial_block(entry, variant, seats, games)) for entry in entries]
    for trial in trials:
        while not wait([trial], 1, FIRST_COMPLETED).done:
            # A cluster that has lost all its workers raises an error here.
            pool.size()
            while_waiting()
        yield trial.result()
