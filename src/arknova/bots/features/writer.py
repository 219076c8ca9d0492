"""Rows of network inputs, written a byte at a time."""

from __future__ import annotations

from typing import Final, final

INPUTS: Final = 824
FEW: Final = [1, 2, 3]


@final
class FeatureWriter:
    """The inputs of several positions, one row after the other."""

    def __init__(self, rows: int) -> None:
        self.data: Final = bytearray(rows * INPUTS)
        self.at = 0

    def put(self, value: int) -> None:
        if value > 0:
            self.data[self.at] = min(value, 255)
        self.at += 1

    def flag(self, value: bool) -> None:
        if value:
            self.data[self.at] = 1
        self.at += 1

    def points(self, value: float) -> None:
        self.put(int(4.0 * value + 0.5))

    def steps(self, value: int, steps: list[int]) -> None:
        """An input for each step that `value` has reached."""
        at = self.at
        for step in steps:
            if value < step:
                break
            self.data[at] = 1
            at += 1
        self.at += len(steps)

    def mark(self, index: int) -> None:
        """Set one input of the block that `skip` will close."""
        self.data[self.at + index] = 1

    def skip(self, inputs: int) -> None:
        self.at += inputs

    def one_of(self, index: int, inputs: int) -> None:
        self.mark(index)
        self.skip(inputs)
