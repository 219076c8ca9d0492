"""How the bots of a simulation did, in constant memory."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from statistics import fmean

from openskill.models import PlackettLuce

from arknova.engine.model.names import Json
from arknova.lab.intervals import Estimate, Mean, normal_quantile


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
        # Bots do not get better or worse, so old games count as much as new ones.
        self._model = PlackettLuce(tau=0)
        self._ratings: dict[str, tuple[float, float]] = {}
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
        if len(set(record["bots"])) > 1:
            self._rate(record)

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
        if bot not in self._ratings:
            return None
        mu, sigma = self._ratings[bot]
        return Estimate(mu, mu - normal_quantile() * sigma, mu + normal_quantile() * sigma)

    def _rate(self, record: Json) -> None:
        model, bots = self._model, record["bots"]
        before = [self._ratings.get(bot, (model.mu, model.sigma)) for bot in bots]
        # Winners rank above a seat that has their score and lost the tie.
        places = [
            2 * score + (seat in record["winners"]) for seat, score in enumerate(record["scores"])
        ]
        ranks = [float(sum(other > place for other in places)) for place in places]
        after = model.rate([[model.rating(*rating)] for rating in before], ranks=ranks)
        for bot in set(bots):
            own = [team[0] for name, team in zip(bots, after, strict=True) if name == bot]
            self._ratings[bot] = (fmean(r.mu for r in own), fmean(r.sigma for r in own))
