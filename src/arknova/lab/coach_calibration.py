"""The coach's chances set against results, and the correction that fits them best."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

import numpy as np

from arknova.coach.winning import CORRECTIONS, with_odds
from arknova.lab.intervals import Estimate, Mean

TOLERANCE: Final = 0.05
WORST_BRIER: Final = 0.20
# Estimates are stored with four decimals.
_SUREST: Final = 1 - 5e-5
_NEWTON_STEPS: Final = 50


@dataclass(frozen=True, order=True)
class Setting:
    players: int
    marine_worlds: bool = False

    def __str__(self) -> str:
        players = "solo" if self.players == 1 else f"{self.players} players"
        return players + ", Marine Worlds" * self.marine_worlds


@dataclass(frozen=True)
class Tenth:
    """The positions whose chance lay in one tenth of the scale."""

    index: int
    positions: int
    predicted: float
    real: Estimate

    @property
    def holds(self) -> bool:
        near = abs(self.predicted - self.real.value) <= TOLERANCE
        return near or not self.real.excludes(self.predicted)


class Calibration:
    """Positions of one game share their luck, and count so in intervals."""

    def __init__(self, setting: Setting) -> None:
        self.brier = Mean()
        self._correction = CORRECTIONS[setting.players, setting.marine_worlds]
        self._won = [Mean() for _ in range(10)]
        self._predicted = [0.0] * 10
        self._estimates: list[float] = []
        self._results: list[float] = []

    def add(self, estimates: list[list[float]], won: list[float]) -> None:
        """One game, by seat: the network's estimates, and the share of the win."""
        seen = [(each, share) for own, share in zip(estimates, won, strict=True) for each in own]
        self._estimates += [each for each, _ in seen]
        self._results += [share for _, share in seen]
        foretold = [(with_odds(each, *self._correction), share) for each, share in seen]
        self.brier.add(sum((chance - share) ** 2 for chance, share in foretold), len(foretold))
        shares: list[list[float]] = [[] for _ in self._won]
        for chance, share in foretold:
            index = min(9, int(10 * chance))
            self._predicted[index] += chance
            shares[index].append(share)
        for tenth, inside in zip(self._won, shares, strict=True):
            tenth.add(sum(inside), len(inside))

    def tenths(self) -> list[Tenth]:
        return [
            Tenth(index, won.count, self._predicted[index] / won.count, won.rate())
            for index, won in enumerate(self._won)
            if won.count
        ]

    def fit(self) -> tuple[float, float]:
        """The power and divisor under which the results are likeliest: a logistic regression."""
        estimates = np.clip(self._estimates, 1 - _SUREST, _SUREST)
        inputs = np.column_stack([np.log(estimates / (1 - estimates)), -np.ones_like(estimates)])
        weights, neutral = np.zeros(2), np.array([1.0, 0.0])
        for _ in range(_NEWTON_STEPS):
            chances = 0.5 + 0.5 * np.tanh(inputs @ weights / 2)
            # A slight pull towards no correction keeps the fit finite when all games end alike.
            slope = inputs.T @ (self._results - chances) + neutral - weights
            curvature = (inputs.T * chances * (1 - chances)) @ inputs + np.eye(2)
            weights += np.linalg.solve(curvature, slope)
        return round(float(weights[0]), 2), round(float(np.exp(weights[1])), 2)
