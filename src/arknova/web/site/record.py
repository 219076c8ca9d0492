"""A visitor's results against each bot and at each solo level."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Final

from arknova.tables import BOTS, Outcome

CHARTED_GAMES: Final = 24
CHART_HEIGHT: Final = 64
CHART_MARGIN: Final = 7


@dataclass(frozen=True, slots=True)
class Point:
    """A game on the chart: `x` in percent of its width, `y` in pixels from the top."""

    game: Outcome
    score: int
    x: float
    y: float


@dataclass(frozen=True)
class Standing:
    """The games against one `opponent`: a bot's name, `person`, or `solo` with a `level`.

    Assisted games are on the chart, marked, and count in none of the figures. A game without a
    score of the visitor's own counts as won or lost, and is not on the chart.
    """

    opponent: str
    level: int | None
    games: list[Outcome]

    @property
    def counted(self) -> list[Outcome]:
        return [game for game in self.games if not game.assisted]

    @property
    def wins(self) -> int:
        return sum(game.won for game in self.counted)

    @property
    def best(self) -> int | None:
        return max((game.score for game in self.counted if game.score is not None), default=None)

    @property
    def points(self) -> list[Point]:
        charted = self._charted
        return [
            Point(game, score, round(5 + 94 * (at + 0.5) / len(charted), 1), self.height_of(score))
            for at, (game, score) in enumerate(charted)
        ]

    @cached_property
    def _charted(self) -> list[tuple[Outcome, int]]:
        scored = [(game, game.score) for game in self.games if game.score is not None]
        return scored[-CHARTED_GAMES:]

    def height_of(self, score: int) -> float:
        scores = [-10, 10, *(score for _, score in self._charted)]
        share = (max(scores) - score) / (max(scores) - min(scores))
        return round(CHART_MARGIN + share * (CHART_HEIGHT - 2 * CHART_MARGIN), 1)


def standings(record: Iterable[Outcome]) -> list[Standing]:
    """Group games by their hardest opponent, the easiest group first and solo levels last."""
    order = (*BOTS, "person", "solo")
    groups: dict[tuple[str, int | None], list[Outcome]] = defaultdict(list)
    for game in record:
        groups[max(game.opponents, key=order.index, default="solo"), game.solo_level].append(game)
    ranked = sorted(groups, key=lambda group: (order.index(group[0]), -(group[1] or 0)))
    return [Standing(opponent, level, groups[opponent, level]) for opponent, level in ranked]
