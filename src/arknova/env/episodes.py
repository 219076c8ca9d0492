"""What both environments share: the run of games, their rewards and their rendering."""

from __future__ import annotations

import operator
import random
from collections.abc import Mapping
from typing import Any, Final

from arknova.engine.encoding.numbering import numbering_of
from arknova.engine.encoding.observation import Observer
from arknova.engine.model.moves import Move
from arknova.engine.model.state import NOBODY
from arknova.game import Game, IllegalMove, state_of

RENDER_MODES: Final = ["ansi", "human", "svg"]
REWARDS: Final = ("win", "score")


class IllegalAction(ValueError):
    """An action that the mask rules out. Nothing has changed."""


class Episodes:
    def __init__(
        self, players: int, reward: str, render_mode: str | None, options: Mapping[str, Any]
    ) -> None:
        if reward not in REWARDS:
            raise ValueError(f"reward: {reward!r} is not one of {', '.join(REWARDS)}")
        if render_mode is not None and render_mode not in RENDER_MODES:
            raise ValueError(f"render_mode: {render_mode!r} is not among {', '.join(RENDER_MODES)}")
        if "seed" in options:
            raise ValueError("seed: give it to reset()")
        sample = Game.new(players, 0, **options)
        self.players, self.edition = sample.players, sample.edition
        self.numbering = numbering_of(self.edition)
        self.dense = reward == "score"
        self._render_mode = render_mode
        self._options = dict(options)
        self._seeds = random.Random()
        self._observer = Observer(self.players, self.edition)
        self._game: Game | None = None
        self.legal: dict[int, Move] = {}
        self._leads = [0] * self.players

    @property
    def game(self) -> Game:
        if self._game is None:
            raise RuntimeError("there is no game yet: call reset() first")
        return self._game

    def begin(self, seed: int | None, options: Mapping[str, Any] | None) -> Game:
        """Start the game with that seed, or the next of the run that the last seed began."""
        start = (options or {}).get("game")
        if start is not None and (
            not isinstance(start, Game) or start.players != self.players or start.over
        ):
            raise ValueError(f"game: this takes an unfinished Game of {self.players} players")
        if start is not None and start.edition is not self.edition:
            raise ValueError(f"game: its edition is {start.edition.id}, not {self.edition.id}")
        if seed is None:
            seed = int(self._seeds.random() * 2**53)
        else:
            self._seeds.seed(operator.index(seed))
        self._game = start.copy() if start else Game.new(self.players, seed, **self._options)
        self.legal = self.numbering.numbered_moves(state_of(self._game))
        self._leads = self._current_leads()
        return self._game

    def observe(self, seat: int) -> bytearray:
        return self._observer.observe(state_of(self.game), seat)

    def move(self, action: Any) -> Move:
        """The move that an action stands for now. Raises IllegalAction, which says why not."""
        try:
            number = operator.index(action)
        except TypeError:
            raise IllegalAction(f"an action is a whole number, not {action!r}") from None
        move = self.legal.get(number)
        if move is not None:
            return move
        if not 0 <= number < self.numbering.count:
            raise IllegalAction(f"action {number} is not from 0 to {self.numbering.count - 1}")
        name = self.numbering.names[number]
        relative = name.startswith(("resolve", "target"))
        refusal = None if relative else self.game.why_not(name)
        why = IllegalMove(name, refusal) if refusal else f"{name!r} is not legal now"
        raise IllegalAction(f"action {number}: {why}")

    def play(self, move: Move | str) -> int:
        """Return the seat that decides next, or `NOBODY` once the game is over."""
        game = self.game
        game.play(move)
        state = state_of(game)
        self.legal = self.numbering.numbered_moves(state)
        return NOBODY if state.over else state.seat

    def rewards(self) -> list[float]:
        """By seat, the lead gained since the last call if `dense`, else the game's result."""
        if self.dense:
            before, self._leads = self._leads, self._current_leads()
            return [float(now - then) for now, then in zip(self._leads, before, strict=True)]
        winners = self.game.winners()
        return [1.0 if seat in winners else -1.0 for seat in range(self.players)]

    def render(self) -> str | None:
        if self._render_mode == "svg":
            return self.game._repr_svg_()
        if self._render_mode == "human":
            print(self.game, end="\n\n")
        return str(self.game) if self._render_mode == "ansi" else None

    def _current_leads(self) -> list[int]:
        scores = self.game.scores()
        if len(scores) == 1:
            return scores
        second, best = sorted(scores)[-2:]
        return [score - (second if score == best else best) for score in scores]

    def __getstate__(self) -> dict[str, Any]:
        return {k: value for k, value in vars(self).items() if k not in ("_observer", "numbering")}

    def __setstate__(self, values: dict[str, Any]) -> None:
        vars(self).update(values)
        self.numbering = numbering_of(self.edition)
        self._observer = Observer(self.players, self.edition)
