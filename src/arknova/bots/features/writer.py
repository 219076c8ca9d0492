"""Writes rows of network inputs, a byte for each, or the names of a row's inputs."""

from __future__ import annotations

from typing import Final, final

FEW: Final = [1, 2, 3]


@final
class FeatureWriter:
    """Every row must make the same calls in the same order, whatever its values are.

    A name is `group.input`. After it comes `>=5` for a step, `=build` for one of a fixed set, and
    `:401` for one of a set that depends on the edition.
    """

    def __init__(self, size: int, naming: bool) -> None:
        self.data: Final = bytearray(size)
        self.at = 0
        self.naming: Final = naming
        self.names: Final[list[str]] = []
        self.sets: Final[list[str]] = []
        self._group = ""

    def group(self, name: str, part: str = "", number: int = 0) -> None:
        """Begin the inputs whose names start with `name`, `name.part` or `name.part_1`."""
        if self.naming:
            self._group = name + (f".{part}" if part else "") + (f"_{number}" if number else "")

    def _name(self, name: str, suffixes: list[str]) -> None:
        self.names.extend([f"{self._group}.{name}{suffix}" for suffix in suffixes])

    def put(self, name: str, value: int) -> None:
        if self.naming:
            self._name(name, [""])
        elif value > 0:
            self.data[self.at] = min(value, 255)
        self.at += 1

    def flag(self, name: str, value: bool) -> None:
        self.put(name, 1 if value else 0)

    def points(self, name: str, value: float) -> None:
        self.put(name, int(4.0 * value + 0.5))

    def steps(self, name: str, value: int, steps: list[int]) -> None:
        """An input for each step that `value` has reached."""
        if self.naming:
            self._name(name, [f">={step}" for step in steps])
        else:
            at = self.at
            for step in steps:
                if value < step:
                    break
                self.data[at] = 1
                at += 1
        self.at += len(steps)

    def mark(self, index: int, value: int = 1) -> None:
        """Set one input of the set that `members` or `contents` will close."""
        if value > 0 and not self.naming:
            self.data[self.at + index] = min(value, 255)

    def add_one(self, index: int) -> None:
        if not self.naming:
            self.mark(index, self.data[self.at + index] + 1)

    def repeat(self, start: int, end: int) -> None:
        """Write again what stands from `start` to `end`."""
        self.data[self.at : self.at + end - start] = self.data[start:end]
        self.at += end - start

    def members(self, name: str, members: list[str]) -> None:
        if self.naming:
            self._name(name, [f"={member}" for member in members])
        self.at += len(members)

    def contents(self, name: str, members: list[str]) -> None:
        if self.naming:
            self._name(name, [f":{member}" for member in members])
            self.sets.append(f"{self._group}.{name}")
        self.at += len(members)

    def one_of(self, name: str, index: int, members: list[str]) -> None:
        """With a negative `index`, none of them."""
        if index >= 0:
            self.mark(index)
        self.members(name, members)


def numbers(first: int, last: int) -> list[str]:
    return [str(number) for number in range(first, last + 1)]
