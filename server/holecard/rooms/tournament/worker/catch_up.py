"""Asks agent files the decisions of a stored game again, when a new worker takes up a tournament.

`PokerMaster.resume` repeats only `remember`. But an author may well keep notes in `decide`, and a pause or a restart
must not make the agent forget them.
"""

from collections.abc import Mapping
from contextlib import suppress

from holecard.poker.agent import SEED, PokerAgent
from holecard.poker.engine.driver import play_game
from holecard.poker.engine.player import Player
from holecard.poker.engine.record import Record
from holecard.poker.faults import Fault
from holecard.poker.moves import Move
from holecard.poker.view import View


class _Repeater(PokerAgent):
    """Makes the recorded move, whatever the agent that it asks says this time."""

    def __init__(self, record: Record, agent: PokerAgent | None) -> None:
        self.record = record
        self.agent = agent

    def decide(self, view: View) -> Move:
        if self.agent is not None:
            vars(self.agent)[SEED] = vars(self)[SEED]
            with suppress(Fault):
                self.agent.decide(view)
        return self.record.actions[len(view.actions)].as_move()


def repeat_decisions(record: Record, seed: int, agents: Mapping[int, PokerAgent]) -> None:
    """`agents` go by seat."""
    setup = record.setup
    if not any(seat in agents for seat in setup.order):
        return
    dealt_in = {result.seat: result for result in record.seats}
    seats = range(max(dealt_in) + 1)
    players = [Player(dealt_in[s].agent if s in dealt_in else "", _Repeater(record, agents.get(s))) for s in seats]
    stacks = [dealt_in[seat].chips if seat in dealt_in else 0 for seat in seats]
    play_game(
        players, stacks, button=setup.button, variant=setup.variant, seed=seed, number=setup.number, stakes=setup.stakes
    )
