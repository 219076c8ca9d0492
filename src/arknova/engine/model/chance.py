"""Chance as a function of the seed."""

from __future__ import annotations

from random import Random
from typing import Final, TypeVar, final

T = TypeVar("T")


@final
class Chance:
    """Draws on `Random.random` alone, the one method that Python keeps stable."""

    def __init__(self, seed: int) -> None:
        self._random: Final = Random(seed).random

    def below(self, limit: int) -> int:
        return int(self._random() * limit)

    def shuffle(self, items: list[T]) -> list[T]:
        """Shuffle `items` in place, and return them."""
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
        return items

    def next_seed(self) -> int:
        return self.below(1 << 42) << 86 | self.below(1 << 43) << 43 | self.below(1 << 43)
