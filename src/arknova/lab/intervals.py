"""Estimates with confidence intervals, 95% unless another level is asked for."""

from __future__ import annotations

import copy
import math
from collections.abc import Iterable
from dataclasses import dataclass
from statistics import NormalDist

LEVEL = 0.95


@dataclass(frozen=True, slots=True)
class Estimate:
    """A value and its interval. What the sample cannot bound is infinite."""

    value: float
    low: float
    high: float

    @property
    def margin(self) -> float:
        """Half the interval: the figure after ±."""
        return (self.high - self.low) / 2

    def excludes(self, value: float) -> bool:
        return value < self.low or self.high < value


def normal_quantile(level: float = LEVEL) -> float:
    """How many standard errors a two-sided interval reaches: 1.96 for 95%."""
    return NormalDist().inv_cdf((1 + level) / 2)


def student_quantile(degrees: int, level: float = LEVEL) -> float:
    """The same where the spread itself is estimated, with so many degrees of freedom."""
    if degrees < 1:
        return math.inf
    if degrees > 100:
        z = normal_quantile(level)
        return z + (z**3 + z) / (4 * degrees) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * degrees**2)
    low, high = 0.0, math.pi / 2
    for _ in range(45):
        angle = (low + high) / 2
        low, high = (angle, high) if _student_mass(angle, degrees) < level else (low, angle)
    return math.sqrt(degrees) * math.tan(low)


def _student_mass(angle: float, degrees: int) -> float:
    """The chance of |t| < sqrt(degrees) * tan(angle), which is a finite series."""
    odd, cosine = degrees % 2, math.cos(angle)
    term, series = cosine if odd else 1.0, 0.0
    for power in range(odd, degrees - 1, 2):
        series += term
        term *= cosine**2 * (power + 1) / (power + 2)
    series *= math.sin(angle)
    return 2 / math.pi * (angle + series) if odd else series


def wilson(wins: float, games: float, level: float = LEVEL) -> Estimate:
    """A rate with its Wilson interval. A shared win may count as a fraction.

    >>> rate = wilson(60, 100)
    >>> rate.value, round(rate.low, 3), round(rate.high, 3)
    (0.6, 0.502, 0.691)
    """
    if not 0 <= wins <= games:
        raise ValueError(f"{wins} wins in {games} games")
    if not games:
        return Estimate(math.nan, 0.0, 1.0)
    rate, z = wins / games, normal_quantile(level)
    centre = (wins + z * z / 2) / (games + z * z)
    reach = z * math.sqrt(wins * (1 - rate) + z * z / 4) / (games + z * z)
    return Estimate(rate, centre - reach if wins else 0.0, centre + reach if rate < 1 else 1.0)


def mean(values: Iterable[float], level: float = LEVEL) -> Estimate:
    """The mean of independent values with its t interval.

    Games on one deal are not independent: pass each deal's mean, or use `Mean`.

    >>> round(mean([1, 2, 3, 4]).margin, 2)
    2.05
    """
    running = Mean()
    for value in values:
        running.add(value)
    return running.estimate(level)


class Mean:
    """A running mean in constant memory, of values that may come in dependent groups."""

    __slots__ = ("_counts_2", "_means_2", "_products", "_totals_2", "count", "groups", "total")

    def __init__(self) -> None:
        self.groups = self.count = 0
        self.total = self._totals_2 = self._products = self._counts_2 = self._means_2 = 0.0

    def add(self, total: float, count: int = 1) -> None:
        """Add one value, or the sum of `count` values that share their luck."""
        if not count:
            return
        self.groups += 1
        self.count += count
        self.total += total
        self._totals_2 += total * total
        self._products += total * count
        self._counts_2 += count * count
        self._means_2 += total * total / count

    def copy(self) -> Mean:
        return copy.copy(self)

    @property
    def value(self) -> float:
        return self.total / self.count if self.count else math.nan

    @property
    def error(self) -> float:
        """The standard error, taken between the groups."""
        if self.groups < 2:
            return math.inf
        value = self.value
        squares = self._totals_2 - 2 * value * self._products + value * value * self._counts_2
        return math.sqrt(max(0.0, squares) * self.groups / (self.groups - 1)) / self.count

    def estimate(self, level: float = LEVEL) -> Estimate:
        if self.groups < 2:
            return Estimate(self.value, -math.inf, math.inf)
        reach = student_quantile(self.groups - 1, level) * self.error
        return Estimate(self.value, self.value - reach, self.value + reach)

    def rate(self, level: float = LEVEL) -> Estimate:
        """For values from 0 to 1: Wilson's interval, widened where a group's values go together."""
        if not self.count:
            return wilson(0, 0, level)
        value = min(1.0, max(0.0, self.value))
        # Kish's effective size: the number of groups if they are of one size, and else fewer.
        games = self.count**2 / self._counts_2
        if self.groups > 1 and 0 < value < 1:
            # Groups whose means vary less than single values would count for more.
            variance = (self._means_2 / self.count - value**2) * self.groups / (self.groups - 1)
            gain = value * (1 - value) / variance if variance > 0 else math.inf
            games = min(self.count, games * max(1.0, gain))
        return wilson(value * games, games, level)
