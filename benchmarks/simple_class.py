"""A class of simple agents, for the benchmarks of leagues."""

from pathlib import Path

_AGENT = """
from holecard.poker import FOLD, STAY, PokerAgent

class Student(PokerAgent):
    losses = 0

    def decide(self, view):
        high, low = sorted((card.rank for card in view.cards), reverse=True)
        return STAY if {rule} else FOLD
"""
_MEMORY = """
    def remember(self, hand):
        self.losses = self.losses + 1 if hand.net < 0 else 0
"""
_RULES = (
    "True",
    "high == low or high + low >= 16 + {level}",
    "self.random.random() < 0.7 + {level} / 20",
    "view.category >= 1 or (not view.board and high >= 9 + {level})",
    "view.opponents <= 2 or high >= 10 + {level} or view.draws",
    "self.losses <= {level} or high == low",
)


def write_class(folder: Path, agents: int) -> None:
    """Six kinds of agent, each at several levels of caution. The last kind has memory."""
    for number in range(agents):
        level, kind = divmod(number, len(_RULES))
        source = _AGENT.format(rule=_RULES[kind].format(level=level % 5))
        (folder / f"student_{number + 1:02}.py").write_text(source + (_MEMORY if "losses" in _RULES[kind] else ""))
