"""The PettingZoo environment."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from arknova.engine.model.state import NOBODY
from arknova.env.episodes import RENDER_MODES, Episodes
from arknova.env.spaces import BYTES, MASK, observation_box
from arknova.game import Game


def env(
    players: int = 2, *, reward: str = "win", render_mode: str | None = None, **options: Any
) -> ArkNovaEnv:
    """An AEC environment for 1 to 4 players. `options` are those of `Game.new`.

    >>> table = env(players=2)
    >>> table.reset(seed=7)
    >>> observation, *_ = table.last()
    >>> int(observation["action_mask"].sum())
    8

    Raises ValueError for an argument that the game does not have.
    """
    return ArkNovaEnv(players, reward=reward, render_mode=render_mode, **options)


class ArkNovaEnv(AECEnv):  # type: ignore[misc]
    """Agent `player_0` has seat 0. It checks its own input, so it needs no wrapper."""

    metadata: dict[str, Any] = {  # noqa: RUF012
        "name": "arknova_v0",
        "render_modes": RENDER_MODES,
        "is_parallelizable": False,
    }

    def __init__(
        self,
        players: int = 2,
        *,
        reward: str = "win",
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        super().__init__()
        self._episodes = Episodes(players, reward, render_mode, options)
        packs = [pack.replace("-", "_") for pack in self._episodes.edition.packs[1:]]
        self.metadata = {**self.metadata, "name": "_".join(["arknova", *packs, "v0"])}
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        actions = self._episodes.numbering.count
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self._seats}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=observation_box(players, self._episodes.edition),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self._seats
        }

    @property
    def game(self) -> Game:
        """A copy of the game as it stands, hidden cards included."""
        return self._episodes.game.copy()

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Discrete[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Mapping[str, Any] | None = None) -> None:
        """Start `Game.new(players, seed)`, or with `options={"game": game}` a copy of that."""
        game = self._episodes.begin(seed, options)
        self.agents = self.possible_agents.copy()
        self.agent_selection = self.possible_agents[game.seat]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        episodes = self._episodes
        row = episodes.observe(self._seats[agent])
        mask = episodes.numbering.mask(episodes.legal if agent == self.agent_selection else {})
        return {"observation": np.frombuffer(row, BYTES), "action_mask": np.frombuffer(mask, MASK)}

    def step(self, action: Any) -> None:
        """Raises ValueError for an action that the mask rules out, and then nothing has changed."""
        episodes = self._episodes
        if not episodes.legal:
            if episodes.game.over and not self.agents:
                raise RuntimeError("the game is over: call reset()")
            self._was_dead_step(action)
            return
        seat = episodes.play(episodes.move(action))
        if seat == NOBODY or episodes.dense:
            self._cumulative_rewards[self.agent_selection] = 0.0
            self.rewards = dict(zip(self.possible_agents, episodes.rewards(), strict=True))
            self._accumulate_rewards()
        if seat == NOBODY:
            self.terminations = dict.fromkeys(self.agents, True)
            for agent, score in zip(self.agents, episodes.game.scores(), strict=True):
                self.infos[agent] = {"score": score}
        else:
            self.agent_selection = self.possible_agents[seat]
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        return self._episodes.render()

    def close(self) -> None:
        """There is nothing to release."""
