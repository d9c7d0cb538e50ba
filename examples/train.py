"""Trains a one-chip policy against the built-in agents, and saves it as a folder that can enter a league.

This is Q-learning. The value of a choice moves towards the chips that it won or cost until the next choice, plus the
best value there.
"""

import shutil
from argparse import ArgumentParser
from pathlib import Path
from random import Random

import numpy as np
from numpy.typing import NDArray

from holecard.poker import STAY
from holecard.poker.agents import BUILT_IN
from holecard.poker.env import env
from trained_agent import EQUITY_STEPS, state_of

LEARNER = "player_0"
EXPLORING = 0.5
"""How often it stays whatever it has learned. Folding is always worth 0, so only staying teaches it anything."""
MEMORY = 2000
"""A value is the mean of about this many of the latest results, so the early guesses are forgotten."""


def train(games: int, seed: int) -> NDArray[np.float64]:
    table, chance = env(game="one-chip", seats=6), Random(seed)
    values = np.zeros((4, 10, EQUITY_STEPS, 2))
    tries = np.zeros_like(values)
    for game in range(games):
        table.reset(seed=seed * games + game)
        opponents = dict(zip(table.agents[1:], chance.sample(list(BUILT_IN.values()), 5), strict=True))
        choices = []
        for agent in table.agent_iter():
            if table.terminations[agent]:
                break
            view = table.unwrapped.view(agent)
            if agent == LEARNER:
                state = state_of(table.observe(agent)["observation"])
                action = 1 if chance.random() < EXPLORING else values[state].argmax()
                choices.append(((*state, int(action)), view.chips))
            else:
                opponent = opponents[agent]()
                opponent.random = chance
                action = int(opponent.decide(view) == STAY)
            table.step(action)
        chips_next, value_next = table.unwrapped.game.chips[0], 0.0
        for choice, chips in reversed(choices):
            tries[choice] += 1
            values[choice] += (chips_next - chips + value_next - values[choice]) / min(tries[choice], MEMORY)
            chips_next, value_next = chips, values[choice[:-1]].max()
    return values


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    np.save(options.folder / "policy.npy", train(options.games, options.seed))
    shutil.copyfile(Path(__file__).with_name("trained_agent.py"), options.folder / "agent.py")
    print(f"Saved the agent in {options.folder}")


if __name__ == "__main__":
    main()
