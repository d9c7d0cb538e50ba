"""Rewrite Champion's strategies for Kuhn and Leduc: `python -m scripts.solve_small_games`. It takes half a minute.

The method is CFR+ (Tammelin, 2014). The players take turns to learn, regrets never go below zero, and later rounds
count for more in the average.
"""

import json
from collections import defaultdict
from math import fsum

from holecard.poker.agents.champion.solved import SOLVED_FILE
from holecard.poker.exploitability.best_response import Strategy, choices
from holecard.poker.exploitability.tree import Decision, decisions, game_tree, short_key
from holecard.poker.moves import FOLD, Move
from holecard.poker.variants import PRESETS

ROUNDS = 1500
Weights = dict[str, dict[Move, float]]
"""By a decision's `short_key`. Suits do not matter in these games, so decisions that differ only in suit are one."""


def solve(root: Decision, rounds: int) -> Weights:
    keys = {node: list(map(short_key, node.views)) for node in decisions(root)}
    regrets: Weights = {}
    for node, names in keys.items():
        moves = [move for move in node.children if move != FOLD or node.views[0].to_call]
        regrets |= {name: dict.fromkeys(moves, 0.0) for name in names}
    average: Weights = defaultdict(lambda: defaultdict(float))
    for round in range(1, rounds + 1):
        for position in (0, 1):
            strategy = as_strategy(regrets, keys)
            for node, reach, worth in choices(root, strategy, position):
                for at, (name, chances) in enumerate(zip(keys[node], strategy[node], strict=True)):
                    now = fsum(chance * worth[move][at] for move, chance in chances.items())
                    for move, chance in chances.items():
                        regrets[name][move] += worth[move][at] - now
                        average[name][move] += round * reach[at] * chance
            regrets = {name: {move: max(0.0, each) for move, each in row.items()} for name, row in regrets.items()}
    return average


def as_strategy(weights: Weights, keys: dict[Decision, list[str]]) -> Strategy:
    chances = {name: in_proportion(row) for name, row in weights.items()}
    return {node: [chances[name] for name in names] for node, names in keys.items()}


def in_proportion(weights: dict[Move, float]) -> dict[Move, float]:
    total = fsum(weights.values())
    return {move: weight / total if total else 1 / len(weights) for move, weight in weights.items()}


def main() -> None:
    tables = {}
    for name in ("kuhn", "leduc"):
        root = game_tree(PRESETS[name])
        weights = solve(root, ROUNDS)
        rows = {key: {move.kind: chance for move, chance in in_proportion(row).items()} for key, row in weights.items()}
        tables[name] = {
            key: [round(1000 * row.get(kind, 0)) for kind in ("fold", "stay", "raise")] for key, row in rows.items()
        }
    SOLVED_FILE.write_text(json.dumps(tables, sort_keys=True).replace("], ", "],\n") + "\n", encoding="ascii")


if __name__ == "__main__":
    main()
