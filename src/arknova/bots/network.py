"""The learned judgement: a small network that corrects the hand-made estimate."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Mapping, Sequence
from functools import cache, cached_property
from importlib import resources
from pathlib import Path
from typing import IO, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from arknova.bots.evaluation.prospects import Known
from arknova.bots.features.position import Layout, layout_of, write_positions
from arknova.engine.model.names import Json
from arknova.engine.model.state import State
from arknova.engine.rules.flow.scoring import winners
from arknova.game import Game, state_of

try:
    from arknova.bots._forward import forward

    COMPILED = True
except ImportError:
    COMPILED = False

Floats = NDArray[np.float32]

WEIGHTS_VERSION = 2
# `w1` has a row for each input, and so has `clock`, which adds straight to the margin.
LAYERS = ("w1", "b1", "w2", "b2", "w3", "b3", "clock")
OUTPUTS = 4
SOLO_INPUT = "time.players=1"
# Four times the turns left by rule of thumb.
TURNS_INPUT = "time.turns_left"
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
    """Weights for the `inputs` of these names. `origin` says how they were made.

    Raises ValueError if the arrays do not fit each other or the names.
    """

    def __init__(
        self,
        inputs: Sequence[str],
        weights: Mapping[str, NDArray[np.floating]],
        origin: Json | None = None,
    ) -> None:
        self.inputs = list(inputs)
        self.weights = {name: np.ascontiguousarray(weights[name], np.float32) for name in LAYERS}
        self.origin = origin or {}
        self._rows = {name: row for row, name in enumerate(self.inputs)}
        self._by_layout: dict[Layout, Network] = {}
        if len(self._rows) != len(self.inputs):
            raise ValueError("these weights name an input twice")
        size, first, second = len(self.inputs), self.weights["b1"].size, self.weights["b2"].size
        shapes = [(size, first), (first,), (first, second), (second,), (second, OUTPUTS)]
        for name, shape in zip(LAYERS, [*shapes, (OUTPUTS,), (size,)], strict=True):
            if self.weights[name].shape != shape:
                raise ValueError(f"{name} has the shape {self.weights[name].shape}, not {shape}")
            if not np.isfinite(self.weights[name]).all():
                raise ValueError(f"{name} holds a value that is not finite")
        self._clock = np.trim_zeros(self.weights["clock"], "b")

    def __reduce__(self) -> tuple[Any, ...]:
        return Network, (self.inputs, self.weights, self.origin)

    @classmethod
    def load(cls, file: Path | IO[bytes]) -> Network:
        """Raises ValueError for another file, and for weights of an input that does not exist."""
        with np.load(file) as stored:
            if "version" not in stored or not all(name in stored for name in LAYERS):
                raise ValueError("these are not weights of arknova")
            version = int(stored["version"])
            if version == 1:
                return _of_version_1(stored)
            if version != WEIGHTS_VERSION:
                raise ValueError(f"these are weights of version {version}; upgrade to read them")
            network = cls(stored["inputs"].tolist(), stored, json.loads(str(stored["origin"])))
        layout = layout_of(state_of(Game.new(2, 0, marine_worlds=True)))
        # Another edition's cards and maps are no mismatch.
        for name in sorted(set(network.inputs).difference(layout.names)):
            if ":" not in name or name.partition(":")[0] not in layout.sets:
                raise ValueError(f"these weights are for an input {name!r}, which does not exist")
        return network

    def save(self, file: IO[bytes]) -> None:
        about = {"version": WEIGHTS_VERSION, "origin": json.dumps(self.origin)}
        arrays: dict[str, Any] = {**about, "inputs": self.inputs, **self.weights}
        np.savez_compressed(file, **arrays)

    @cached_property
    def digest(self) -> str:
        """It differs between any two networks that may judge differently."""
        digest = hashlib.sha256("\n".join(self.inputs).encode())
        for name in LAYERS:
            digest.update(self.weights[name].tobytes())
        return digest.hexdigest()

    def arranged(self, inputs: Sequence[str]) -> Network:
        """The same network for rows of these inputs. One that it lacks counts as zero."""
        rows = [self._rows.get(name, -1) for name in inputs]
        by_input = {
            name: np.insert(self.weights[name], len(self.inputs), 0, axis=0)[rows]
            for name in ("w1", "clock")
        }
        return Network(inputs, self.weights | by_input, self.origin)

    def predict(self, inputs: NDArray[np.uint8], estimates: Floats) -> Forecast:
        """`inputs` has a column for each of `self.inputs`."""
        return Forecast(*self._forecast(np.ascontiguousarray(inputs), estimates))

    def predict_with_numpy(self, inputs: NDArray[np.uint8], estimates: Floats) -> Forecast:
        """What `predict` does where `_forward.c` has not been compiled."""
        weights = self.weights
        # Most inputs are zero in all positions of one search.
        used = np.flatnonzero(inputs.any(0))
        hidden = inputs.take(used, 1).astype(np.float32) @ weights["w1"].take(used, 0)
        hidden = np.maximum(hidden + weights["b1"], 0) @ weights["w2"] + weights["b2"]
        out = np.maximum(hidden, 0) @ weights["w3"] + weights["b3"]
        by_time = inputs[:, : len(self._clock)].astype(np.float32) @ self._clock
        margins = estimates + by_time + POINTS * out[:, 0]
        # The same lead is surer late in a game, so the network gives the slope too.
        odds = margins / POINTS * np.logaddexp(0, out[:, 1]) + out[:, 2]
        turns = inputs[:, self._rows[TURNS_INPUT]] * np.float32(0.25)
        rounds = (1 - inputs[:, self._rows[SOLO_INPUT]]) * (turns + POINTS * out[:, 3])
        return Forecast(margins, 0.5 + 0.5 * np.tanh(0.5 * odds), rounds)

    def judge(self, states: list[State], seat: int, known: Known) -> Forecast:
        return Forecast(*self._judge(states, seat, known))

    def values(self, states: list[State], seat: int, known: Known) -> list[float]:
        """One number for each state, in points, for a search to maximise."""
        # As `Forecast.values`, but for a search's few positions NumPy is the slower way.
        margins, chances, rounds = self._judge(states, seat, known).tolist()
        return [
            margin + POINTS_FOR_WINNING * chance - HASTE * left
            for margin, chance, left in zip(margins, chances, rounds, strict=True)
        ]

    def _judge(self, states: list[State], seat: int, known: Known) -> Floats:
        layout = layout_of(states[0])
        network = self._by_layout.get(layout)
        if network is None:
            network = self._by_layout[layout] = self.arranged(layout.names)
        rows, estimates = write_positions(states, seat, known)
        forecast = network._forecast(rows, estimates)
        for index, state in enumerate(states):
            if state.over:
                forecast[:, index] = estimates[index], share_of_win(state, seat), 0
        return forecast

    def _forecast(
        self, rows: bytearray | NDArray[np.uint8], estimates: Floats | list[float]
    ) -> Floats:
        if not COMPILED:
            inputs = np.frombuffer(rows, np.uint8).reshape(len(estimates), len(self.inputs))
            return np.array(self.predict_with_numpy(inputs, np.array(estimates, np.float32)))
        forecast = np.empty((3, len(estimates)), np.float32)
        forecast[0] = estimates
        forward(self._packed, rows, forecast)
        return forecast

    @cached_property
    def _packed(self) -> tuple[object, ...]:
        """The weights for `_forward.c`, with the first layer in a unit that cannot overflow."""
        weights = self.weights
        first = np.vstack([weights["w1"], weights["b1"]]).astype(np.float64)
        unit = max(1.0, 255 * float(np.abs(first).sum(0).max())) / 2**30
        rest = [*(weights[name].ravel() for name in ("w2", "b2", "w3", "b3")), self._clock]
        sizes = len(self.inputs), *weights["w2"].shape, len(self._clock)
        places = self._rows[SOLO_INPUT], self._rows[TURNS_INPUT]
        whole = np.rint(first / unit).astype(np.int32)
        return whole.tobytes(), np.concatenate(rest).tobytes(), *sizes, *places, unit, POINTS


def inputs_of_version_1() -> list[str]:
    """Weights of version 1 hold no names, and always have these inputs."""
    names: list[str] = json.loads(
        resources.files("arknova.bots").joinpath("inputs-v1.json").read_bytes()
    )
    return names


def _of_version_1(stored: Mapping[str, Floats]) -> Network:
    names, clock = inputs_of_version_1(), stored["clock"]
    if len(stored["w1"]) != len(names):
        raise ValueError("these weights were trained on other inputs")
    return Network(names, {**stored, "clock": np.pad(clock, (0, len(names) - len(clock)))})


def share_of_win(state: State, seat: int) -> float:
    won = winners(state)
    return 1 / len(won) if seat in won else 0.0


@cache
def shipped() -> Network:
    with resources.files("arknova.bots").joinpath("weights.npz").open("rb") as file:
        return Network.load(file)
