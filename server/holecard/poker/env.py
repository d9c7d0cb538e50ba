"""Poker as a PettingZoo environment, for training agents. It needs the extra `rl`."""

from random import Random
from typing import Any, ClassVar

import numpy as np

from holecard.errors import HolecardError, quoted
from holecard.poker import features
from holecard.poker.frames.narration import transcript
from holecard.poker.game import Game, View
from holecard.poker.tournament.settings import check_settings
from holecard.poker.variants import ONE_CHIP, Given, read_variant

try:
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper
except ImportError as error:
    raise ImportError('holecard.poker.env needs an extra: pip install ".[rl]" in the checkout.') from error

__all__ = ["env"]


def env(game: Given = ONE_CHIP, seats: int = 2, chips: int | None = None, render_mode: str | None = None) -> Any:
    """An episode is one game, and the reward is the chips won in it. By default the stacks are a league's."""
    return OrderEnforcingWrapper(PokerEnv(game, seats, chips, render_mode))


class PokerEnv(AECEnv):  # type: ignore[misc]
    metadata: ClassVar = {"name": "holecard_v0", "render_modes": ["ansi"], "is_parallelizable": False}

    def __init__(self, game: Given, seats: int, chips: int | None, render_mode: str | None) -> None:
        super().__init__()
        variant = read_variant(game, files=True)
        self._settings = check_settings(seats, variant.usual_chips if chips is None else chips, 1, game=variant)
        self._random = Random()
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(seats)]
        actions = features.action_count(variant)
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (features.SIZE,), np.float32),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        if seed is not None:
            self._random = Random(int(seed))
        settings = self._settings
        button, cards = int(self._random.random() * settings.agents), self._random.getrandbits(64)
        self.game = Game([settings.chips] * settings.agents, game=settings.variant, seed=cards, button=button)
        self.agents = self.possible_agents[:]
        self.rewards, self._cumulative_rewards = dict.fromkeys(self.agents, 0), dict.fromkeys(self.agents, 0)
        self.terminations, self.truncations = dict.fromkeys(self.agents, False), dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, object]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[self.game.active or 0]

    def view(self, agent: str) -> View:
        """What a `PokerAgent` would be shown in that seat."""
        return self.game.view(self.possible_agents.index(agent))

    def observe(self, agent: str) -> dict[str, Any]:
        view = self.view(agent)
        return {"observation": features.observation(view), "action_mask": features.action_mask(view)}

    def step(self, action: int | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent]:
            self._was_dead_step(action)
            return
        view = self.game.view()
        allowed = np.flatnonzero(features.action_mask(view)).tolist()
        if action is None or action not in allowed:
            raise HolecardError("illegal_move", f"The action must be one of {allowed}, not {quoted(action)}.")
        self.game.play(features.move_of(int(action), view))
        if (active := self.game.active) is not None:
            self.agent_selection = self.possible_agents[active]
            return
        stacks = zip(self.agents, self.game.chips, strict=True)
        self.rewards = {name: chips - self._settings.chips for name, chips in stacks}
        self.terminations = dict.fromkeys(self.agents, True)
        self._accumulate_rewards()

    def render(self) -> str:
        record = self.game.record
        return transcript(record) if record else repr(self.game.view())

    def close(self) -> None:
        pass
