"""An agent that states its chances, and how to learn the chances of any agent."""

from __future__ import annotations

from collections.abc import Mapping
from math import fsum

from msgspec.structs import replace

from holecard.poker.agent import PokerAgent, ProxyAgent
from holecard.poker.engine.legality import legal_move
from holecard.poker.faults import Fault, shown
from holecard.poker.game import View
from holecard.poker.moves import Answers, Move
from holecard.poker.seat import ask, ask_for_chances

_ROUNDING = 0.0101
"""Three chances of 0.33 are taken for thirds."""
TIMES = 32
"""How often `ask_many_times` asks: few enough for the time bank of an agent that takes all its time."""
_STATED_TIMES = 3


class MixedAgent(PokerAgent):
    """Define `chances`. The agent then draws each move from them, and can be scored exactly."""

    def chances(self, view: View) -> Mapping[Move, float]:
        """The chance of each move, such as `{STAY: 0.7, FOLD: 0.3}`. They add up to 1."""
        raise NotImplementedError(f"{type(self).__name__} has no chances(self, view).")

    def decide(self, view: View) -> Move:
        chances = checked_chances(self.chances(view), view)
        return self.random.choices(list(chances), list(chances.values()))[0]

    def _holecard_chances(self, view: View) -> object:
        return self.chances(view) if type(self).decide is MixedAgent.decide else None


def ask_many_times(agent: PokerAgent, view: View, seed: str) -> Answers:
    """Put one decision to the agent as if it came up in many games, from the view's number on."""
    if isinstance(agent, ProxyAgent):
        return agent.ask_many_times(view, seed)
    answers: list[dict[Move, float]] = []
    steady = stated = True
    while len(answers) < (_STATED_TIMES if steady and stated else TIMES):
        asked = replace(view, _setup=view.setup._replace(number=view.number + len(answers)))
        if (chances := ask_for_chances(agent, asked, seed)) is None:
            stated = False
            answers.append({legal_move(ask(agent, asked, seed), view.min_raise, view.max_raise, view): 1.0})
        else:
            answers.append(checked_chances(chances, view))
        steady = steady and answers[-1] == answers[0]
    if steady:
        return Answers(answers[0], steady, stated)
    moves = {move: None for answer in answers for move in answer}
    return Answers({move: fsum(each.get(move, 0) for each in answers) / TIMES for move in moves}, steady, stated)


def checked_chances(chances: object, view: View) -> dict[Move, float]:
    """Legal moves, with chances above zero that add up to exactly 1."""
    if not isinstance(chances, Mapping):
        raise Fault(f"chances() must return a dict such as {{STAY: 0.7, FOLD: 0.3}}, not {shown(chances)}.")
    legal: dict[Move, float] = {}
    for move, chance in chances.items():
        if not hasattr(chance, "__float__") or not 0 <= float(chance) <= 1 + _ROUNDING:
            raise Fault(f"Each chance from chances() must be a number from 0 to 1, not {shown(chance)}.")
        if chance:
            move = legal_move(move, view.min_raise, view.max_raise, view, "Each key from chances() must be")
            legal[move] = legal.get(move, 0) + float(chance)
    if abs((total := fsum(legal.values())) - 1) > _ROUNDING:
        raise Fault(f"The chances from chances() must add up to 1, not {total:g}.")
    return {move: chance / total for move, chance in legal.items()}
