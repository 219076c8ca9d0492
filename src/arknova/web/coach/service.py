"""The coach of one server: its worker processes, hints and reviews."""

from typing import Annotated, Final

from fastapi import Depends, Request

from arknova.coach.study import POSITIONS
from arknova.tables import Tables
from arknova.web.coach.hint_jobs import HintJobs
from arknova.web.coach.puzzle_jobs import PuzzleJobs
from arknova.web.coach.review_jobs import ReviewJobs
from arknova.web.coach.review_store import ReviewStore
from arknova.web.quota import client_of
from arknova.workers import WorkerPool, cores

# For one hint, and for one turn of a review. The uncompiled engine needs up to a third of it.
JOB_SECONDS: Final = 120.0


class Coach:
    """Hints and reviews each have `workers` processes, so a hint never waits for a review.

    With none, the work is done in the thread that asks for it.
    """

    def __init__(
        self, tables: Tables, workers: int | None = None, positions: int = POSITIONS
    ) -> None:
        size = max(1, min(4, cores() // 2)) if workers is None else workers
        self._pools = (
            WorkerPool(size, seconds=JOB_SECONDS),
            WorkerPool(size, seconds=JOB_SECONDS, low_priority=True),
        )
        self.hints: Final = HintJobs(tables, self._pools[0], positions)
        self.store: Final = ReviewStore(tables)
        self.reviews: Final = ReviewJobs(tables, self._pools[1], self.store, positions)
        self.puzzles: Final = PuzzleJobs(tables, self.hints, self.store, positions)

    def close(self) -> None:
        """End all work at once."""
        for pool in self._pools:
            pool.close()


def coach_of(request: Request) -> Coach:
    coach: Coach = request.app.state.coach
    return coach


def client_key(request: Request) -> str:
    return client_of(request.scope)


Coaching = Annotated[Coach, Depends(coach_of)]
Client = Annotated[str, Depends(client_key)]
