"""The coach: what each move is worth. docs/players/blackjack.md gives the method.

A server builds situations on its event loop and has a worker answer them, so only the worker loads NumPy.
"""

from holecard.blackjack.coach.question import Advice, Situation, situation
from holecard.blackjack.rules import HouseRules

__all__ = ["Advice", "Situation", "advise", "situation", "strategy_chart"]


def advise(situation: Situation) -> Advice:
    from holecard.blackjack.coach.advice import Coach

    return Coach().advise(situation)


def strategy_chart(rules: HouseRules) -> dict[str, object]:
    """The best first move from a fresh shoe: `up`, and rows of `hand`, `moves` and `otherwise` in three tables."""
    from holecard.blackjack.coach.chart import chart

    return chart(rules)
