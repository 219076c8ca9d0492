"""The learned judgement: a small network that corrects the hand-made estimate."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cache
from importlib import resources
from pathlib import Path
from typing import IO, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from arknova.bots.evaluation.prospects import Known
from arknova.bots.features.position import write_positions
from arknova.bots.features.writer import INPUTS
from arknova.engine.model.state import State
from arknova.engine.rules.flow.scoring import winners

Floats = NDArray[np.float32]

WEIGHTS_VERSION = 1
TIME_INPUTS = 46
# The inputs that say whether it is a solo game, and four times the turns left by rule of thumb.
SOLO_INPUT = 0
TURNS_INPUT = 6
LAYERS = ("w1", "b1", "w2", "b2", "w3", "b3", "clock")
# The network's outputs count in tens of points, and of rounds.
POINTS = 10.0
# What a sure win is worth beside the margin, so that a close end is played for the win.
POINTS_FOR_WINNING = 12.0
# In points for each round still to come, so that nobody drags a game out.
HASTE = 2.5


class Forecast(NamedTuple):
    """By position: the final margin, the chance to win, and the rounds left against rivals."""

    margins: Floats
    chances: Floats
    rounds: Floats

    @property
    def values(self) -> Floats:
        values: Floats = self.margins + POINTS_FOR_WINNING * self.chances - HASTE * self.rounds
        return values

    @classmethod
    def join(cls, parts: Sequence[Forecast]) -> Forecast:
        return cls(*map(np.concatenate, zip(*parts, strict=True)))

    def take(self, rows: NDArray[np.int64]) -> Forecast:
        return Forecast(self.margins[rows], self.chances[rows], self.rounds[rows])


class Network:
    def __init__(self, weights: Mapping[str, NDArray[np.floating]]) -> None:
        self.weights = {name: np.ascontiguousarray(weights[name], np.float32) for name in LAYERS}
        if self.weights["w1"].shape[0] != INPUTS:
            raise ValueError("these weights were trained on other inputs")

    @classmethod
    def load(cls, file: Path | IO[bytes]) -> Network:
        with np.load(file) as stored:
            if "version" not in stored or int(stored["version"]) != WEIGHTS_VERSION:
                raise ValueError(f"these are not weights of version {WEIGHTS_VERSION}")
            return cls(stored)

    def save(self, file: IO[bytes]) -> None:
        arrays: dict[str, Any] = {"version": WEIGHTS_VERSION, **self.weights}
        np.savez_compressed(file, **arrays)

    def predict(self, inputs: NDArray[np.uint8], estimates: Floats) -> Forecast:
        weights = self.weights
        floats = inputs.astype(np.float32)
        hidden = floats @ weights["w1"] + weights["b1"]
        hidden = np.maximum(hidden, 0) @ weights["w2"] + weights["b2"]
        out = np.maximum(hidden, 0) @ weights["w3"] + weights["b3"]
        margins = estimates + floats[:, :TIME_INPUTS] @ weights["clock"] + POINTS * out[:, 0]
        # The same lead is surer late in a game, so the network gives the slope too.
        odds = margins / POINTS * np.logaddexp(0, out[:, 1]) + out[:, 2]
        rounds = (1 - floats[:, SOLO_INPUT]) * (floats[:, TURNS_INPUT] / 4 + POINTS * out[:, 3])
        return Forecast(margins, 0.5 + 0.5 * np.tanh(0.5 * odds), rounds)

    def judge(self, states: list[State], seat: int, known: Known) -> Forecast:
        data, estimates = write_positions(states, seat, known)
        inputs = np.frombuffer(data, np.uint8).reshape(-1, INPUTS)
        margins, chances, rounds = forecast = self.predict(inputs, np.array(estimates, np.float32))
        for index, state in enumerate(states):
            if state.over:
                margins[index], chances[index] = estimates[index], share_of_win(state, seat)
                rounds[index] = 0
        return forecast

    def values(self, states: list[State], seat: int, known: Known) -> list[float]:
        """One number for each state, in points, for a search to maximise."""
        values: list[float] = self.judge(states, seat, known).values.tolist()
        return values


def share_of_win(state: State, seat: int) -> float:
    won = winners(state)
    return 1 / len(won) if seat in won else 0.0


@cache
def shipped() -> Network:
    with resources.files("arknova.bots").joinpath("weights.npz").open("rb") as file:
        return Network.load(file)
