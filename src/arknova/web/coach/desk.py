"""What the coach is thinking about, and has found, on one server. It is kept in memory only."""

import logging
import os
import threading
from collections import OrderedDict
from collections.abc import AsyncIterator, Callable, Sequence
from concurrent.futures import Future
from contextlib import asynccontextmanager
from functools import cached_property
from typing import Annotated, Any, Final, TypeVar

from fastapi import Depends, FastAPI, Request

from arknova import Game
from arknova.coach import Review, hints
from arknova.coach.background import Lane
from arknova.coach.reviewing import Finding, conclude, examine_stored
from arknova.coach.study import POSITIONS
from arknova.tables import Sight, TableError
from arknova.web.coach.advice import Advice

log = logging.getLogger("arknova.coach")

HINTS_WAITING: Final = 30
REVIEWS_WAITING: Final = 10
HINTS_KEPT: Final = 1000
REVIEWS_KEPT: Final = 200

Turn = tuple[Game, list[tuple[int, str]]]
Key = tuple[str, int]
Kept = TypeVar("Kept")


class CoachError(TableError):
    status = 409

    @property
    def key(self) -> str:
        return f"coach.error.{self.name}"


class CoachBusy(CoachError):
    status = 429


class Reviewing:
    """A review in the making: a job for each turn."""

    def __init__(self, jobs: Sequence[Future[Finding]], end: Game, seat: int) -> None:
        self.jobs, self._end, self._seat = jobs, end, seat

    @property
    def done(self) -> int:
        return sum(job.done() for job in self.jobs)

    @property
    def finished(self) -> bool:
        return self.done == len(self.jobs)

    @property
    def failed(self) -> bool:
        return self.finished and any(job.cancelled() or job.exception() for job in self.jobs)

    @cached_property
    def review(self) -> Review:
        return conclude([job.result() for job in self.jobs], self._end, self._seat)


class Desk:
    """Hints and reviews each have `workers` processes, so a hint never waits for a review.

    With none, the work is done in the thread that asks for it.
    """

    def __init__(self, workers: int | None = None, positions: int = POSITIONS) -> None:
        if workers is None:
            workers = max(1, min(4, (os.cpu_count() or 1) // 2))
        self._positions = positions
        self._hint_lane, self._review_lane = Lane(workers, True), Lane(workers, False)
        self._advice: OrderedDict[Key, Advice] = OrderedDict()
        self._reviews: OrderedDict[Key, Reviewing] = OrderedDict()
        self._hint_lock, self._review_lock = threading.Lock(), threading.Lock()

    def close(self) -> None:
        self._hint_lane.close()
        self._review_lane.close()

    def advice(self, sight: Sight) -> Advice | None:
        """What this seat last asked for. It may be about a decision that is past."""
        return None if sight.seat is None else self._advice.get((sight.table.id, sight.seat))

    def require_time_for_a_hint(self) -> None:
        with self._hint_lock:
            if sum(not each.job.done() for each in self._advice.values()) >= HINTS_WAITING:
                raise CoachBusy("hints_busy", limit=HINTS_WAITING)

    def advise(self, sight: Sight, count: int, haste: int = 1) -> Advice:
        """Begin to think about the decision of `sight`, from a game that holds no secret."""
        game, seat = sight.game, sight.seat
        assert game is not None and seat is not None
        self.forget(sight)
        job = self._hint_lane.submit(hints, game, seat, count, self._positions // haste)
        advice = Advice(sight, _reported(job, sight.table.id))
        with self._hint_lock:
            _keep(self._advice, (sight.table.id, seat), advice, HINTS_KEPT)
        return advice

    def forget(self, sight: Sight) -> None:
        with self._hint_lock:
            advice = self._advice.pop((sight.table.id, sight.seat or 0), None)
        if advice:
            advice.job.cancel()

    def review(self, sight: Sight, seat: int, turns: Callable[[], list[Turn]]) -> Reviewing:
        """The review of a game whose cards are open, begun now if need be.

        One that failed is given once, and then begun afresh.
        """
        key, end = (sight.table.id, seat), sight.game
        assert sight.table.cards_open and end is not None
        with self._review_lock:
            found = self._reviews.get(key)
            if found is None:
                if sum(not each.finished for each in self._reviews.values()) >= REVIEWS_WAITING:
                    raise CoachBusy("reviews_busy", limit=REVIEWS_WAITING)
                jobs = [
                    self._review_lane.submit(examine_stored, start, moves, seat, self._positions)
                    for start, moves in turns()
                ]
                found = Reviewing([_reported(job, key[0]) for job in jobs], end, seat)
            _keep(self._reviews, key, found, REVIEWS_KEPT)
            if found.failed:
                del self._reviews[key]
            return found

    def review_under_way(self, table_id: str, seat: int) -> Reviewing | None:
        return self._reviews.get((table_id, seat))


def _keep(kept: OrderedDict[Key, Kept], key: Key, value: Kept, most: int) -> None:
    kept[key] = value
    kept.move_to_end(key)
    while len(kept) > most:
        kept.popitem(last=False)


def _reported(job: Future[Kept], table_id: str) -> Future[Kept]:
    def report(done: Future[Any]) -> None:
        if not done.cancelled() and (error := done.exception()):
            log.error("Table %s: the coach failed.", table_id, exc_info=error)

    job.add_done_callback(report)
    return job


_OPENING: Final = threading.Lock()


def desk_of(request: Request) -> Desk:
    state = request.app.state
    with _OPENING:
        if not hasattr(state, "coach"):
            state.coach = Desk()
    desk: Desk = state.coach
    return desk


@asynccontextmanager
async def lifespan(app: FastAPI) -> AsyncIterator[None]:
    try:
        yield
    finally:
        if hasattr(app.state, "coach"):
            app.state.coach.close()


Coach = Annotated[Desk, Depends(desk_of)]
