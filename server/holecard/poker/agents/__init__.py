"""The built-in agents, one short file each; the baselines, which they should beat; and `Champion`."""

import re

from holecard.errors import HolecardError, quoted
from holecard.poker.agent import PokerAgent
from holecard.poker.agents.accountant import Accountant
from holecard.poker.agents.baselines import AlwaysFold, AlwaysStay, Random
from holecard.poker.agents.bluffer import Bluffer
from holecard.poker.agents.bully import Bully
from holecard.poker.agents.calculator import Calculator
from holecard.poker.agents.champion import Champion
from holecard.poker.agents.chaser import Chaser
from holecard.poker.agents.climber import Climber
from holecard.poker.agents.detective import Detective
from holecard.poker.agents.latecomer import Latecomer
from holecard.poker.agents.profiler import Profiler
from holecard.poker.agents.rock import Rock


def _by_name(*agents: type[PokerAgent]) -> dict[str, type[PokerAgent]]:
    return {agent.__name__: agent for agent in agents}


# Free seats are filled in this order, so the first six make a varied table.
BUILT_IN = _by_name(Climber, Bluffer, Profiler, Chaser, Accountant, Bully, Rock, Latecomer, Calculator, Detective)
BASELINES = _by_name(AlwaysStay, AlwaysFold, Random)
BY_NAME = BUILT_IN | BASELINES | _by_name(Champion)
"""Every agent that can be asked for by name. Only those in `BUILT_IN` play without being asked for."""


def built_in(name: str) -> type[PokerAgent]:
    """The agent or baseline of this name, whatever its letter case, spaces, hyphens and underscores."""
    wanted = re.sub(r"[\s_-]", "", name).casefold()
    for candidate, agent in BY_NAME.items():
        if candidate.casefold() == wanted:
            return agent
    raise HolecardError("bad_agent", f"No built-in agent is called {quoted(name)}. There are {', '.join(BY_NAME)}.")


def summary(agent: type[PokerAgent]) -> str:
    """How the agent plays, in one line."""
    return (agent.__doc__ or "").strip().partition("\n")[0]
