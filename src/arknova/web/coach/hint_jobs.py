"""The hints that one server is working out, and those it has found. They live in memory only."""

import logging
import threading
from collections import OrderedDict
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, Final, TypeVar

from arknova import Game
from arknova.coach import Hint, hints
from arknova.tables import Sight, Tables
from arknova.web.coach.advice import Advice
from arknova.web.coach.errors import CoachBusy
from arknova.web.coach.watchdog import Watchdog
from arknova.workers import WorkerPool

log = logging.getLogger("arknova.coach")

MOST_WAITING: Final = 60
MOST_WAITING_FOR_A_CLIENT: Final = 8
MOST_KEPT: Final = 1000
# A page that waits for a hint asks again at least every two seconds.
UNASKED_SECONDS: Final = 15.0

Result = TypeVar("Result")


class HintJobs:
    def __init__(self, tables: Tables, pool: WorkerPool, positions: int) -> None:
        self._tables, self._pool, self._positions = tables, pool, positions
        self._advice: OrderedDict[tuple[str, int | None], Advice] = OrderedDict()
        self._lock = threading.Lock()

    def advice(self, sight: Sight) -> Advice | None:
        """What this seat last asked for. It may be about a decision that is past."""
        advice = self._advice.get((sight.table.id, sight.seat))
        return None if advice is None or advice.job.cancelled() else advice

    def require_room(self, client: str) -> None:
        if self._pool.unfinished(client) >= MOST_WAITING_FOR_A_CLIENT:
            raise CoachBusy("own_hints_busy", limit=MOST_WAITING_FOR_A_CLIENT)
        if self._pool.unfinished() >= MOST_WAITING:
            raise CoachBusy("hints_busy", limit=MOST_WAITING)

    def submit(self, client: str, work: Callable[..., Result], *arguments: Any) -> Future[Result]:
        """Any short job of the coach's. Raises CoachBusy. Cancel it if nobody waits any more."""
        self.require_room(client)
        job = self._pool.submit(work, *arguments, owner=client)
        job.add_done_callback(log_failure)
        return job

    def watched(self, job: Future[Any], table_id: str) -> Watchdog:
        """Cancel `job` when its table goes, or when the result is not renewed in time."""
        watchdog = Watchdog(self._tables, table_id, UNASKED_SECONDS, job.cancel)
        job.add_done_callback(lambda _: watchdog.stop())
        return watchdog

    def hints_for(
        self, client: str, game: Game, seat: int, count: int = 3, haste: int = 1
    ) -> Future[list[Hint]]:
        """Hints for any game, from the `haste`th part of the usual search. Nothing is kept."""
        return self.submit(client, hints, game, seat, count, self._positions // haste)

    def advise(self, client: str, sight: Sight, count: int, haste: int = 1) -> Advice:
        """Begin to think about the decision of `sight`, from a game that holds no secret."""
        assert sight.game is not None and sight.seat is not None
        self.forget(sight)
        job = self.hints_for(client, sight.game, sight.seat, count, haste)
        advice = Advice(sight, job, self.watched(job, sight.table.id))
        with self._lock:
            self._advice[sight.table.id, sight.seat] = advice
            if len(self._advice) > MOST_KEPT:
                self._advice.popitem(last=False)
        return advice

    def forget(self, sight: Sight) -> None:
        with self._lock:
            advice = self._advice.pop((sight.table.id, sight.seat), None)
        if advice:
            advice.abandon()


def log_failure(job: Future[Any]) -> None:
    if not job.cancelled() and (error := job.exception()):
        log.error("The coach failed.", exc_info=error)
