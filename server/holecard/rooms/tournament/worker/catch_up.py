"""Asks agent files the decisions of a stored game again, when a new worker takes up a tournament.

`PokerMaster.resume` repeats only `remember`. But an author may well keep notes in `decide`, and a pause or a restart
must not make the agent forget them.
"""

from collections.abc import Mapping
from contextlib import suppress

from holecard.poker.agent import PokerAgent
from holecard.poker.engine.record import Record
from holecard.poker.engine.shuffle import SEED_OF_SEAT, agent_seeds
from holecard.poker.faults import Fault
from holecard.poker.game import decisions
from holecard.poker.seat import ask


def repeat_decisions(record: Record, seed: int, agents: Mapping[int, PokerAgent]) -> None:
    """`agents` go by seat. The game follows the record, whatever they say this time."""
    if not any(seat in agents for seat in record.setup.order):
        return
    seeds = agent_seeds(seed, record.number, record.variant)
    for view, action in decisions(record):
        if (agent := agents.get(action.seat)) is not None:
            with suppress(Fault):
                ask(agent, view, seeds[SEED_OF_SEAT[action.seat]])
