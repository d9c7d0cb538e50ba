"""Turns the classes, instances and names that a user gives into players with names of their own."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from holecard.errors import HolecardError
from holecard.poker.agent import PokerAgent
from holecard.poker.engine.player import Player
from holecard.poker.faults import describe, shown

Entry = PokerAgent | type[PokerAgent] | str


def seat_agents(entries: Iterable[Entry], seats: int = 0) -> list[Player]:
    """One player for each entry, then built-in agents until there are `seats`."""
    named = [_enter(entry) for entry in entries]
    if len({id(agent) for _, agent in named}) < len(named):
        raise HolecardError("bad_agent", "One agent cannot sit in two seats. Pass its class, or make two of it.")
    if len(named) < seats:
        from holecard.poker.agents import BUILT_IN

        seated = {type(agent) for _, agent in named}
        spare = [name for name, kind in BUILT_IN.items() if kind not in seated] + list(BUILT_IN) * seats
        named += [(name, BUILT_IN[name]()) for name in spare[: seats - len(named)]]
    names = numbered([name for name, _ in named])
    return [Player(name, agent) for name, (_, agent) in zip(names, named, strict=True)]


def numbered(names: list[str], key: Callable[[str], str] = str) -> list[str]:
    """Rock, Rock becomes Rock, Rock 2. Two names are the same if their `key` is."""
    originals = set(map(key, names))
    unique: dict[str, str] = {}
    for name in names:
        candidate, copy = name, 1
        while key(candidate) in unique or (copy > 1 and key(candidate) in originals):
            copy += 1
            candidate = f"{name} {copy}"
        unique[key(candidate)] = candidate
    return list(unique.values())


def _enter(entry: object) -> tuple[str, PokerAgent]:
    if isinstance(entry, str):
        return _built_in(entry)
    if isinstance(entry, type) and issubclass(entry, PokerAgent):
        kind = entry
        try:
            entry = kind()
        except (Exception, SystemExit) as error:
            raise HolecardError("bad_agent", f"{kind.__name__}() failed: {describe(error)}") from error
    if not isinstance(entry, PokerAgent):
        what = f"the class {entry.__name__}" if isinstance(entry, type) else shown(entry)
        raise HolecardError("bad_agent", f"An agent is a subclass of PokerAgent or an instance of one, not {what}.")
    if type(entry).decide is PokerAgent.decide and "decide" not in vars(entry):
        raise HolecardError("bad_agent", f"{type(entry).__name__} has no decide(self, view).")
    name = entry.name
    return (name if type(name) is str and name.strip() else type(entry).__name__), entry


def _built_in(asked: str) -> tuple[str, PokerAgent]:
    from holecard.poker.agents import built_in

    kind = built_in(asked)
    return kind.__name__, kind()
