"""Learns Kuhn poker by playing against itself, with counterfactual regret minimisation (CFR)."""

from collections import defaultdict
from itertools import permutations

from holecard.poker import FOLD, STAY, MixedAgent, Move, View, raise_to

# A decision is your card and the moves so far. "p" pays nothing (check or fold), and "b" pays a chip (bet or call).
regrets: defaultdict[str, dict[str, float]] = defaultdict(lambda: {"p": 0, "b": 0})
totals: defaultdict[str, dict[str, float]] = defaultdict(lambda: {"p": 0, "b": 0})


def in_proportion(weights: dict[str, float]) -> dict[str, float]:
    total = sum(max(0, weight) for weight in weights.values())
    return {move: max(0, weight) / total if total else 0.5 for move, weight in weights.items()}


def learn(mine: str, theirs: str, moves: str, my_reach: float, their_reach: float) -> float:
    """The chips that the player to act wins on average. A reach is the chance that one's moves lead here."""
    if moves.endswith("bp"):
        return 1
    if moves.endswith(("pp", "bb")):
        stake = 2 if "b" in moves else 1
        return stake if "JQK".index(mine) > "JQK".index(theirs) else -stake
    chances = in_proportion(regrets[mine + moves])
    worth = {move: -learn(theirs, mine, moves + move, their_reach, my_reach * chances[move]) for move in "pb"}
    average = sum(chances[move] * worth[move] for move in "pb")
    for move in "pb":
        regrets[mine + moves][move] += their_reach * (worth[move] - average)
        totals[mine + moves][move] += my_reach * chances[move]
    return average


for _ in range(5000):
    for first, second in permutations("JQK", 2):
        learn(first, second, "", 1, 1)


class Learner(MixedAgent):
    def chances(self, view: View) -> dict[Move, float]:
        moves = "".join("b" if action.paid else "p" for action in view.actions if not action.forced)
        chances = in_proportion(totals[view.cards[0].text[0] + moves])
        if view.to_call:
            return {FOLD: chances["p"], STAY: chances["b"]}
        return {STAY: chances["p"], raise_to(view.min_raise): chances["b"]} if view.can_raise else {STAY: 1}
