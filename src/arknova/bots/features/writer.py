"""Writes rows of network inputs, a byte for each, or the names of a row's inputs."""

from __future__ import annotations

from bisect import bisect_right
from typing import TYPE_CHECKING, Final, final

if TYPE_CHECKING:
    from mypy_extensions import i64


@final
class Steps:
    """Rising thresholds, and a table of how many of them each value reaches."""

    def __init__(self, *values: int) -> None:
        self.values: Final = values
        self.size: Final[i64] = len(values)
        self._lowest: Final = values[0] - 1
        self._highest: Final = values[-1]
        span = range(values[0] - 1, values[-1] + 1)
        self._reached: Final = bytes([bisect_right(values, value) for value in span])

    def reached(self, value: int) -> i64:
        return self._reached[max(self._lowest, min(value, self._highest)) - self._lowest]


FEW: Final = Steps(1, 2, 3)


@final
class InputNames:
    """A name is `group.input`. After it comes `>=5` for a step, `=build` for one of a fixed set,
    and `:401` for one of a set that depends on the edition. `sets` names those sets.
    """

    def __init__(self) -> None:
        self.inputs: Final[list[str]] = []
        self.sets: Final[list[str]] = []
        self._group = ""

    def begin_group(self, name: str, part: str, number: int) -> None:
        self._group = name + (f".{part}" if part else "") + (f"_{number}" if number else "")

    def add(self, name: str) -> None:
        self.inputs.append(f"{self._group}.{name}")

    def add_steps(self, name: str, steps: Steps) -> None:
        for step in steps.values:
            self.add(f"{name}>={step}")

    def add_members(self, name: str, members: list[str], of_edition: bool) -> None:
        for member in members:
            self.add(f"{name}:{member}" if of_edition else f"{name}={member}")
        if of_edition:
            self.sets.append(f"{self._group}.{name}")


@final
class FeatureWriter:
    """It writes one row into `data` from `at` on, or else gives the inputs' names to `names`.

    Every row must make the same calls in the same order, whatever its values are.
    """

    def __init__(self, data: bytearray, at: int, names: InputNames | None) -> None:
        self.data: Final = data
        self.at: i64 = at
        self.names: Final = names

    def group(self, name: str, part: str = "", number: int = 0) -> None:
        """Begin the inputs whose names start with `name`, `name.part` or `name.part_1`."""
        if self.names is not None:
            self.names.begin_group(name, part, number)

    def put(self, name: str, value: int) -> None:
        if self.names is not None:
            self.names.add(name)
        elif value > 0:
            self.data[self.at] = min(value, 255)
        self.at += 1

    def flag(self, name: str, value: bool) -> None:
        self.put(name, 1 if value else 0)

    def points(self, name: str, value: float) -> None:
        self.put(name, int(4.0 * value + 0.5))

    def steps(self, name: str, value: int, steps: Steps) -> None:
        """An input for each step that `value` has reached."""
        if self.names is not None:
            self.names.add_steps(name, steps)
        else:
            at, end = self.at, self.at + steps.reached(value)
            while at < end:
                self.data[at] = 1
                at += 1
        self.at += steps.size

    def mark(self, index: i64, value: i64 = 1) -> None:
        """Set one input of the set that `members` or `contents` will close."""
        if value > 0 and self.names is None:
            self.data[self.at + index] = min(value, 255)

    def add(self, index: i64, value: i64 = 1) -> None:
        if self.names is None:
            self.mark(index, self.data[self.at + index] + value)

    def repeat(self, written: bytearray) -> None:
        end = self.at + len(written)
        self.data[self.at : end] = written
        self.at = end

    def members(self, name: str, members: list[str]) -> None:
        if self.names is not None:
            self.names.add_members(name, members, False)
        self.at += len(members)

    def contents(self, name: str, members: list[str]) -> None:
        if self.names is not None:
            self.names.add_members(name, members, True)
        self.at += len(members)

    def one_of(self, name: str, index: i64, members: list[str]) -> None:
        """With a negative `index`, none of them."""
        if index >= 0:
            self.mark(index)
        self.members(name, members)


def numbers(first: int, last: int) -> list[str]:
    return [str(number) for number in range(first, last + 1)]
