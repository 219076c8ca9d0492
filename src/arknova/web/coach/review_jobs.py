"""The reviews that one server is working out: a job for each turn."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import cached_property
from typing import Final

from arknova import Game
from arknova.coach import Review
from arknova.coach.reviewing import Finding, conclude, examine_stored
from arknova.tables import Sight, Tables
from arknova.web.coach.errors import CoachBusy
from arknova.web.coach.hint_jobs import log_failure
from arknova.web.coach.watchdog import Watchdog
from arknova.workers import WorkerPool

MOST_UNDER_WAY: Final = 20
MOST_UNDER_WAY_FOR_A_CLIENT: Final = 4
MOST_KEPT: Final = 200
# A browser runs the timers of a tab in the background once a minute.
UNASKED_SECONDS: Final = 75.0

Turn = tuple[Game, list[tuple[int, str]]]


class ReviewJob:
    def __init__(self, client: str, jobs: Sequence[Future[Finding]], end: Game, seat: int) -> None:
        self.client, self.jobs, self._end, self._seat = client, jobs, end, seat
        self.watchdog: Watchdog | None = None

    @property
    def done(self) -> int:
        return sum(job.done() for job in self.jobs)

    @property
    def finished(self) -> bool:
        return self.done == len(self.jobs)

    @property
    def dropped(self) -> bool:
        return any(job.cancelled() for job in self.jobs)

    @property
    def failed(self) -> bool:
        return self.finished and any(job.cancelled() or job.exception() for job in self.jobs)

    def cancel(self) -> None:
        for job in reversed(self.jobs):
            job.cancel()

    @cached_property
    def review(self) -> Review:
        return conclude([job.result() for job in self.jobs], self._end, self._seat)


class ReviewJobs:
    def __init__(self, tables: Tables, pool: WorkerPool, positions: int) -> None:
        self._tables, self._pool, self._positions = tables, pool, positions
        self._reviews: OrderedDict[tuple[str, int], ReviewJob] = OrderedDict()
        self._lock = threading.Lock()

    def review(
        self, client: str, sight: Sight, seat: int, turns: Callable[[], list[Turn]]
    ) -> ReviewJob:
        """The review of a game whose cards are open, begun now if need be.

        One that failed is given once, and then begun afresh.
        """
        key, end = (sight.table.id, seat), sight.game
        assert sight.table.cards_open and end is not None
        with self._lock:
            found = self.under_way(*key)
            if found is None or found.dropped:
                self._require_room(client)
                jobs = [
                    self._pool.submit(
                        examine_stored, start, moves, seat, self._positions, owner=client
                    )
                    for start, moves in turns()
                ]
                for job in jobs:
                    job.add_done_callback(log_failure)
                found = self._reviews[key] = ReviewJob(client, jobs, end, seat)
                found.watchdog = Watchdog(self._tables, key[0], UNASKED_SECONDS, found.cancel)
            if found.failed:
                del self._reviews[key]
            if len(self._reviews) > MOST_KEPT:
                self._reviews.popitem(last=False)
            return found

    def under_way(self, table_id: str, seat: int) -> ReviewJob | None:
        found = self._reviews.get((table_id, seat))
        if found and found.watchdog:
            found.watchdog.renew()
        return found

    def _require_room(self, client: str) -> None:
        clients = [each.client for each in self._reviews.values() if not each.finished]
        if clients.count(client) >= MOST_UNDER_WAY_FOR_A_CLIENT:
            raise CoachBusy("own_reviews_busy", limit=MOST_UNDER_WAY_FOR_A_CLIENT)
        if len(clients) >= MOST_UNDER_WAY:
            raise CoachBusy("reviews_busy", limit=MOST_UNDER_WAY)
