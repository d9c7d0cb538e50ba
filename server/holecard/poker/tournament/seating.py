"""Turns the classes, instances and names that a user gives into players with names of their own."""

from __future__ import annotations

from collections.abc import Iterable

from holecard.errors import HolecardError
from holecard.poker.agent import PokerAgent, ProxyAgent, remembers
from holecard.poker.faults import FaultNote, describe, shown
from holecard.poker.moves import FOLD, STAY, Move
from holecard.poker.view import View

Entrant = PokerAgent | type[PokerAgent] | str


class _Absent(PokerAgent):
    def decide(self, view: View) -> Move:
        return FOLD if view.to_call else STAY


class Player:
    """An agent under the name that it has at this table."""

    __slots__ = ("agent", "holds", "name", "remembers")

    def __init__(self, name: str, agent: PokerAgent) -> None:
        self.name = name
        self._seat(agent)

    def _seat(self, agent: PokerAgent) -> None:
        self.agent = agent
        # Cards and chips are put straight in here, so that no property or __setattr__ of the author's runs unguarded.
        self.holds = vars(agent)
        self.remembers = remembers(agent)

    def retire(self) -> None:
        self._seat(_Absent())

    def blame(self, error: BaseException, seat: int, round: str | None = None, action: int | None = None) -> FaultNote:
        """Note a fault, and retire a stand-in that has given up."""
        retired = isinstance(self.agent, ProxyAgent) and bool(self.agent.retired)
        if retired:
            self.retire()
        return FaultNote(seat, round, describe(error), retired, action)


def seat_agents(entrants: Iterable[Entrant], seats: int = 0) -> list[Player]:
    """One player for each entrant, then built-in agents until there are `seats`."""
    named = [_enter(entrant) for entrant in entrants]
    if len({id(agent) for _, agent in named}) < len(named):
        raise HolecardError("bad_agent", "One agent cannot sit in two seats. Pass its class, or make two of it.")
    if len(named) < seats:
        from holecard.poker.agents import BUILT_IN

        seated = {type(agent) for _, agent in named}
        spare = [name for name, kind in BUILT_IN.items() if kind not in seated] + list(BUILT_IN) * seats
        named += [(name, BUILT_IN[name]()) for name in spare[: seats - len(named)]]
    names = numbered([name for name, _ in named])
    return [Player(name, agent) for name, (_, agent) in zip(names, named, strict=True)]


def numbered(names: list[str]) -> list[str]:
    """Rock, Rock becomes Rock, Rock 2."""
    unique: list[str] = []
    for name in names:
        candidate, copy = name, 1
        while candidate in unique or (copy > 1 and candidate in names):
            copy += 1
            candidate = f"{name} {copy}"
        unique.append(candidate)
    return unique


def _enter(entrant: object) -> tuple[str, PokerAgent]:
    if isinstance(entrant, str):
        return _built_in(entrant)
    if isinstance(entrant, type) and issubclass(entrant, PokerAgent):
        kind = entrant
        try:
            entrant = kind()
        except (Exception, SystemExit) as error:
            raise HolecardError("bad_agent", f"{kind.__name__}() failed: {describe(error)}") from error
    if not isinstance(entrant, PokerAgent):
        what = f"the class {entrant.__name__}" if isinstance(entrant, type) else shown(entrant)
        raise HolecardError("bad_agent", f"An agent is a subclass of PokerAgent or an instance of one, not {what}.")
    if type(entrant).decide is PokerAgent.decide and "decide" not in vars(entrant):
        raise HolecardError("bad_agent", f"{type(entrant).__name__} has no decide(self, view).")
    name = entrant.name
    return (name if type(name) is str and name.strip() else type(entrant).__name__), entrant


def _built_in(asked: str) -> tuple[str, PokerAgent]:
    from holecard.poker.agents import built_in

    kind = built_in(asked)
    return kind.__name__, kind()
