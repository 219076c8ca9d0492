"""Line charts over a game's turns. Places are percentages, so that they fit any width."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil


@dataclass(frozen=True, slots=True)
class Chart:
    """`rows` has, for each of `turns`, a value for each seat. The scale runs from 0 to `top`."""

    turns: Sequence[int]
    players: int
    rows: Sequence[Sequence[float]]
    top: float

    @classmethod
    def of(
        cls, turns: Sequence[int], players: int, rows: Sequence[Sequence[float]], unit: float
    ) -> "Chart":
        """A chart whose scale ends at a multiple of `unit`."""
        return cls(turns, players, rows, unit * max(1, ceil(max(map(max, rows)) / unit)))

    @property
    def column(self) -> float:
        """The width of a turn."""
        return 100 / max(1, self.turns[-1] - self.turns[0])

    def x(self, turn: int) -> float:
        return round((turn - self.turns[0]) * self.column, 2)

    def y(self, value: float) -> float:
        return round(100 - 100 * value / self.top, 2)

    def value(self, turn: int, seat: int) -> float:
        return self.rows[self.turns.index(turn)][seat]

    def line(self, seat: int) -> str:
        places = zip(self.turns, self.rows, strict=True)
        return " ".join(f"{self.x(turn)},{self.y(row[seat])}" for turn, row in places)

    @property
    def levels(self) -> list[float]:
        return [0, self.top / 2, self.top]

    @property
    def ticks(self) -> list[tuple[int, int]]:
        """Some counts of a player's own turns, each with the turn in which that round begins."""
        every = next((n for n in (1, 5, 10, 20) if len(self.turns) <= 8 * n * self.players), 50)
        rounds = (
            ((turn - 1) // self.players + 1, turn)
            for turn in self.turns
            if (turn - 1) % self.players == 0
        )
        return [(count, turn) for count, turn in rounds if count % every == 0]
