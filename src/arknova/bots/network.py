"""The learned judgement: a small network that corrects the hand-made estimate."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Mapping, Sequence
from functools import cache, cached_property, partial
from importlib import resources
from pathlib import Path
from typing import IO, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from arknova.bots.evaluation.prospects import Known
from arknova.bots.features.position import layout_of
from arknova.bots.search.judging import Forecasts, Forward, NetworkJudge
from arknova.engine.model.names import Json
from arknova.engine.model.state import State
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
# As in `_forward.c`.
BLOCK = 64


class Forecast(NamedTuple):
    """By position: the final margin, the chance to win, and the rounds left against rivals."""

    margins: Floats
    chances: Floats
    rounds: Floats

    @classmethod
    def of(cls, by_position: Forecasts) -> Forecast:
        return cls(*np.array(by_position, np.float32).reshape(-1, 3).T.copy())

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
        self._judge = NetworkJudge(self._forward_for)
        if len(self._rows) != len(self.inputs):
            raise ValueError("these weights name an input twice")
        size, first, second = len(self.inputs), self.weights["b1"].size, self.weights["b2"].size
        shapes = [(size, first), (first,), (first, second), (second,), (second, OUTPUTS)]
        for name, shape in zip(LAYERS, [*shapes, (OUTPUTS,), (size,)], strict=True):
            if self.weights[name].shape != shape:
                raise ValueError(f"{name} has the shape {self.weights[name].shape}, not {shape}")
            if not np.isfinite(self.weights[name]).all():
                raise ValueError(f"{name} holds a value that is not finite")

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
        if not COMPILED:
            return self.predict_with_numpy(inputs, estimates)
        return Forecast.of(forward(self._packed, np.ascontiguousarray(inputs), estimates.tolist()))

    def predict_with_numpy(self, inputs: NDArray[np.uint8], estimates: Floats) -> Forecast:
        """What `predict` does where `_forward.c` has not been compiled."""
        weights = self.weights
        # Most inputs are zero in all positions of one search.
        used = np.flatnonzero(inputs.any(0))
        floats = inputs.take(used, 1).astype(np.float32)
        hidden = floats @ weights["w1"].take(used, 0)
        hidden = np.maximum(hidden + weights["b1"], 0) @ weights["w2"] + weights["b2"]
        out = np.maximum(hidden, 0) @ weights["w3"] + weights["b3"]
        margins = estimates + floats @ weights["clock"].take(used) + POINTS * out[:, 0]
        # The same lead is surer late in a game, so the network gives the slope too.
        odds = margins / POINTS * np.logaddexp(0, out[:, 1]) + out[:, 2]
        turns = inputs[:, self._rows[TURNS_INPUT]] * np.float32(0.25)
        rounds = (1 - inputs[:, self._rows[SOLO_INPUT]]) * (turns + POINTS * out[:, 3])
        return Forecast(margins, 0.5 + 0.5 * np.tanh(0.5 * odds), rounds)

    def judge(self, states: list[State], seat: int, known: Known) -> Forecast:
        return Forecast.of(self._judge.forecasts(states, seat, known))

    def values(self, states: list[State], seat: int, known: Known) -> list[float]:
        """One number for each state, in points, for a search to maximise."""
        return self._judge.values(states, seat, known)

    def values_seen_by_rival(self, states: list[State], seat: int, known: Known) -> list[float]:
        return self._judge.values_seen_by_rival(states, seat, known)

    def _forward_for(self, inputs: list[str]) -> Forward:
        network = self.arranged(inputs)
        return partial(forward, network._packed) if COMPILED else network._forward_with_numpy

    def _forward_with_numpy(self, rows: bytearray, estimates: list[float]) -> Forecasts:
        inputs = np.frombuffer(rows, np.uint8).reshape(len(estimates), len(self.inputs))
        forecast = self.predict_with_numpy(inputs, np.array(estimates, np.float32))
        return list(zip(*(part.tolist() for part in forecast), strict=True))

    @cached_property
    def _packed(self) -> tuple[object, ...]:
        """The weights for `_forward.c`, and the memory in which it keeps its last row's sums."""
        w1, b1, w2, b2, w3, b3, clock = (self.weights[name].astype(np.float64) for name in LAYERS)
        # Each unit's weights fill 16 bits, unless its sum could then overflow 32.
        largest_sums = 255 * np.abs(w1).sum(0) + np.abs(b1)
        units = np.maximum(np.abs(w1).max(0) / 32_767, largest_sums / 1.8e9).clip(min=1e-20)
        clock_unit = max(1.0, float(np.abs(clock).max())) / 2**30
        first, second = (0, -len(b1) % BLOCK), (0, -len(b2) % BLOCK)
        whole: list[NDArray[np.signedinteger]] = [
            np.pad(np.rint(w1 / units), [(0, 0), first]).astype(np.int16),
            np.rint(clock / clock_unit).astype(np.int32),
        ]
        floats = [
            np.pad(w2 * units[:, None], [first, second]),
            np.pad(b2, second),
            np.pad(w3, [second, (0, 0)]),
            b3,
        ]
        sums = np.pad(np.rint(b1 / units), first).astype(np.int32)
        return (
            b"".join(part.tobytes() for part in whole),
            b"".join(part.astype(np.float32).tobytes() for part in floats),
            bytearray(bytes(8) + sums.tobytes() + bytes(len(w1))),
            len(w1),
            *floats[0].shape,
            self._rows[SOLO_INPUT],
            self._rows[TURNS_INPUT],
            POINTS,
            clock_unit,
        )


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


@cache
def shipped() -> Network:
    with resources.files("arknova.bots").joinpath("weights.npz").open("rb") as file:
        return Network.load(file)
