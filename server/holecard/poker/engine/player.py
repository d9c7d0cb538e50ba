"""An agent in a seat."""

from holecard.poker.agent import PokerAgent, ProxyAgent, remembers
from holecard.poker.faults import FaultNote, describe
from holecard.poker.game import View
from holecard.poker.moves import FOLD, STAY, Move


class _Retired(PokerAgent):
    def decide(self, view: View) -> Move:
        return FOLD if view.to_call else STAY


class Player:
    """An agent under the name that it has at this table."""

    __slots__ = ("agent", "attributes", "name", "remembers")

    def __init__(self, name: str, agent: PokerAgent) -> None:
        self.name = name
        self._seat(agent)

    def _seat(self, agent: PokerAgent) -> None:
        self.agent = agent
        self.attributes = vars(agent)
        self.remembers = remembers(agent)

    def retire(self) -> None:
        self._seat(_Retired())

    def note_fault(
        self, error: BaseException, seat: int, round: str | None = None, action: int | None = None
    ) -> FaultNote:
        """Note a fault, and retire a proxy whose agent cannot go on."""
        retired = isinstance(self.agent, ProxyAgent) and bool(self.agent.retired)
        if retired:
            self.retire()
        return FaultNote(seat, round, describe(error), retired, action)
