import json
import subprocess
import sys
from itertools import product

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from holecard.poker import features, situation
from holecard.poker.env import env
from support.machine import ROOT, holecard


@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy|space for each agent)")
@pytest.mark.parametrize(
    ("game", "seats"),
    [
        *product(["one-chip", "no-limit"], [2, 6, 10]),
        *[("limit", 3), ("omaha", 3), ("short-deck", 3), ("kuhn", 2), ("leduc", 2)],
    ],
)
def test_it_passes_pettingzoos_own_tests(game, seats):
    api_test(env(game=game, seats=seats), num_cycles=100)
    seed_test(lambda: env(game=game, seats=seats), num_cycles=50)


def test_every_allowed_action_is_legal_and_rewards_add_up_to_zero():
    table, random, masks = env(game="no-limit", seats=4, chips=30), np.random.default_rng(1), set()
    for seed in range(100):
        table.reset(seed=seed)
        rewards = []
        for agent in table.agent_iter():
            seen, reward, ended, _, _ = table.last()
            assert table.observation_space(agent).contains(seen)
            masks.add(tuple(seen["action_mask"]))
            rewards += [reward] * ended
            table.step(None if ended else random.choice(np.flatnonzero(seen["action_mask"])))
        assert (len(rewards), sum(rewards)) == (4, 0)
    assert masks == {(1, 1, 1, 1, 1, 1), (1, 1, 0, 0, 0, 0)}


def test_an_observation_holds_ones_own_cards_and_a_masked_action_is_refused():
    seen = features.observation(situation("AS KS", "QS JS 2D", opponents=2))
    assert (seen[features.OWN_CARDS].sum(), seen[features.BOARD].sum(), seen[features.ROUND].argmax()) == (2, 3, 1)
    table = env()
    table.reset(seed=1)
    with pytest.raises(ValueError, match=r"one of \[0, 1\], not 4"):
        table.step(4)


def test_the_example_trains_a_policy_that_enters_a_league(tmp_path):
    subprocess.run([sys.executable, ROOT / "examples/train.py", tmp_path / "trained", "--games", "4000"], check=True)
    river = np.load(tmp_path / "trained/policy.npy")[3, 1]
    assert river[:4, 1].max() < 0 < river[-4:, 1].min()
    flags = ["--agent", "Random", "--games", 144, "--seed", 1, "--json", "--trusted"]
    standings = {one["agent"]: one for one in json.loads(holecard("league", tmp_path, *flags).stdout)["standings"]}
    assert standings["trained"]["faults"] == 0 and standings["trained"]["style"]["plays"] > 0
