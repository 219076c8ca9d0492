"""How the bots of a simulation did, in constant memory."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import permutations

from arknova.engine.model.names import Json
from arknova.lab.intervals import Estimate, Mean

MEAN_RATING = 25.0
# Of two bots whose ratings differ by 10, the better is ahead in 85% of their games.
RATING_SCALE = 5.9


@dataclass(frozen=True, slots=True)
class Standing:
    """`seats` counts each seat that the bot had. A solo game gives no `rating`."""

    bot: str
    seats: int
    win_rate: Estimate
    rating: Estimate | None
    score: Estimate
    turns: float


def win_share(record: Json, seat: int) -> float:
    return 1 / len(record["winners"]) if seat in record["winners"] else 0.0


class ByDeal:
    """A mean whose values come deal by deal. Those of one deal share their luck."""

    __slots__ = ("_closed", "_count", "_deal", "_total")

    def __init__(self) -> None:
        self._closed = Mean()
        self._deal: int | None = None
        self._total, self._count = 0.0, 0

    def add(self, deal: int, value: float) -> None:
        if deal != self._deal and self._count:
            self._closed.add(self._total, self._count)
            self._total, self._count = 0.0, 0
        self._deal = deal
        self._total += value
        self._count += 1

    def mean(self) -> Mean:
        whole = self._closed.copy()
        if self._count:
            whole.add(self._total, self._count)
        return whole


class Standings:
    """Add the records of games in their order, and ask for `rows()` at any time."""

    def __init__(self, records: Iterable[Json] = ()) -> None:
        self.games = 0
        self._ahead: dict[str, ByDeal] = defaultdict(ByDeal)
        self._wins: dict[str, ByDeal] = defaultdict(ByDeal)
        self._scores: dict[str, ByDeal] = defaultdict(ByDeal)
        self._turns: dict[str, int] = defaultdict(int)
        for record in records:
            self.add(record)

    def add(self, record: Json) -> None:
        self.games += 1
        for seat, bot in enumerate(record["bots"]):
            self._wins[bot].add(record["seed"], win_share(record, seat))
            self._scores[bot].add(record["seed"], record["scores"][seat])
            self._turns[bot] += record["turns"][seat]
        self._compare(record)

    def rows(self) -> list[Standing]:
        """The best first."""
        rows = []
        for bot, wins in self._wins.items():
            scores = self._scores[bot].mean()
            turns = self._turns[bot] / scores.count
            rate = wins.mean().rate()
            rows.append(
                Standing(bot, scores.count, rate, self._rating(bot), scores.estimate(), turns)
            )
        return sorted(rows, key=lambda row: (-row.win_rate.value, -row.score.value))

    def _rating(self, bot: str) -> Estimate | None:
        """The log odds of finishing ahead of another bot, scaled so that the field's mean is 25."""
        if bot not in self._ahead:
            return None
        ahead = self._ahead[bot].mean()
        rate, scale = ahead.rate(), RATING_SCALE * (1 - 1 / len(self._ahead))
        # A bot that was always or never ahead is rated as if half a game had gone the other way.
        half = 0.5 / (ahead.count + 1)
        rates = min(1 - half, max(half, rate.value)), rate.low, rate.high
        return Estimate(*(MEAN_RATING + scale * _log_odds(each) for each in rates))

    def _compare(self, record: Json) -> None:
        bots = record["bots"]
        # Winners rank above a seat that has their score and lost the tie.
        places = [(score, seat in record["winners"]) for seat, score in enumerate(record["scores"])]
        for (bot, own), (other, theirs) in permutations(zip(bots, places, strict=True), 2):
            if bot != other:
                self._ahead[bot].add(record["seed"], 0.5 if own == theirs else float(own > theirs))


def _log_odds(rate: float) -> float:
    return -math.inf if rate <= 0 else math.inf if rate >= 1 else math.log(rate / (1 - rate))
