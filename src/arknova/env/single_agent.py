"""The Gymnasium environment."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Final

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from arknova.bots import Bot
from arknova.env.episodes import RENDER_MODES, Episodes, IllegalAction
from arknova.env.spaces import BYTES, MASK, observation_box
from arknova.game import Game
from arknova.lab.entrants import check_bot, make_bot

MOST_REFUSALS: Final = 100

Observation = NDArray[np.uint8]
Info = dict[str, Any]


class GymEnv(gymnasium.Env[Observation, np.int64]):
    """One seat's game: solo, or against up to three `opponents`, which are bots or their names.

    The agent has `seat`, by default one drawn for each game. `options` are those of `Game.new`.

    >>> table = GymEnv(opponents=["easy"])
    >>> observation, info = table.reset(seed=7)
    >>> int(info["action_mask"].sum())
    8

    Raises ValueError for an argument that the game does not have.
    """

    metadata = {"render_modes": RENDER_MODES, "render_fps": 2}  # noqa: RUF012

    def __init__(
        self,
        opponents: Sequence[str | Bot] | str = (),
        *,
        seat: int | None = None,
        reward: str = "win",
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        self._opponents = [opponents] if isinstance(opponents, str) else list(opponents)
        players = len(self._opponents) + 1
        if players > 4:
            raise ValueError(f"opponents: there is room for 3, not {players - 1}")
        if seat is not None and seat not in range(players):
            raise ValueError(f"seat: {seat} is not from 0 to {players - 1}")
        for opponent in self._opponents:
            if isinstance(opponent, str):
                check_bot(opponent)
        self._episodes = Episodes(players, reward, render_mode, options)
        self._fixed_seat = seat
        self.seat = seat or 0
        self.render_mode = render_mode
        self.observation_space = observation_box(players, self._episodes.edition)
        self.action_space = spaces.Discrete(self._episodes.numbering.count)

    @property
    def game(self) -> Game:
        """A copy of the game as it stands, hidden cards included."""
        return self._episodes.game.copy()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, Info]:
        """Start `Game.new(players, seed)`, or with `options={"game": game}` a copy of that."""
        super().reset(seed=seed)
        players = self._episodes.begin(seed, options).players
        drawn = int(self.np_random.integers(players))
        self.seat = drawn if self._fixed_seat is None else self._fixed_seat
        self._bots = {
            (self.seat + away) % players: make_bot(bot, int(self.np_random.integers(2**31)))
            if isinstance(bot, str)
            else bot
            for away, bot in enumerate(self._opponents, 1)
        }
        self._refusals = 0
        self._let_opponents_play()
        if self._episodes.game.over:
            raise ValueError(f"game: it ends before seat {self.seat} has a decision")
        return self._observation(), self._info()

    def step(self, action: np.int64 | int) -> tuple[Observation, float, bool, bool, Info]:
        """An action that the mask rules out changes nothing, and `info["refusal"]` says why.

        Gymnasium's checks and wrappers send such actions, so they cannot be an error. A hundred
        in a row truncate the episode.
        """
        episodes = self._episodes
        if not episodes.legal and episodes.game.over:
            raise RuntimeError("the game is over: call reset()")
        try:
            move = episodes.move(action)
        except IllegalAction as refusal:
            self._refusals += 1
            info = {**self._info(), "refusal": str(refusal)}
            return self._observation(), 0.0, False, self._refusals >= MOST_REFUSALS, info
        self._refusals = 0
        if episodes.play(move) != self.seat:
            self._let_opponents_play()
        if self.render_mode == "human":
            self.render()
        over = not episodes.legal
        reward = episodes.rewards()[self.seat] if over or episodes.dense else 0.0
        return self._observation(), reward, over, False, self._info()

    def action_masks(self) -> NDArray[np.bool_]:
        """The mask as sb3-contrib asks for it."""
        return self._mask().view(np.bool_)

    def render(self) -> Any:
        return self._episodes.render()

    def _let_opponents_play(self) -> None:
        game = self._episodes.game
        while game.seat != self.seat and not game.over:
            self._episodes.play(self._bots[game.seat].choose(game))

    def _observation(self) -> Observation:
        return np.frombuffer(self._episodes.observe(self.seat), BYTES)

    def _mask(self) -> NDArray[np.int8]:
        return np.frombuffer(self._episodes.numbering.mask(self._episodes.legal), MASK)

    def _info(self) -> Info:
        if self._episodes.legal:
            return {"action_mask": self._mask()}
        game = self._episodes.game
        won = self.seat in game.winners()
        return {"action_mask": self._mask(), "score": game.scores()[self.seat], "is_success": won}
