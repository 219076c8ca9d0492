"""The reviews that one server is working out: a job for each turn, stored as soon as it is done."""

import threading
from collections import OrderedDict
from concurrent.futures import Future
from contextlib import suppress
from functools import cached_property, partial
from typing import Final

from arknova import Game
from arknova.coach import Review, Verdict
from arknova.coach.reviewing import Finding, conclude, examine_stored
from arknova.tables import PlayedTurn, Sight, TableError, Tables, Visitor
from arknova.web.coach.errors import CoachBusy
from arknova.web.coach.hint_jobs import log_failure
from arknova.web.coach.review_store import ReviewStore
from arknova.web.coach.watchdog import Watchdog
from arknova.workers import WorkerPool

MOST_UNDER_WAY: Final = 20
MOST_UNDER_WAY_FOR_A_CLIENT: Final = 4
MOST_IN_MEMORY: Final = 50
# A browser runs the timers of a tab in the background once a minute.
UNASKED_SECONDS: Final = 75.0


class ReviewJob:
    """One seat's review of a finished game: the `findings` by turn, of which there are `total`."""

    def __init__(self, client: str, sight: Sight, seat: int, total: int) -> None:
        self.client: Final = client
        self.total: Final = total
        self.findings: Final[dict[int, Finding]] = {}
        self.jobs: Final[list[Future[Finding]]] = []
        self.watchdog: Watchdog | None = None
        self.failed = self.dropped = False
        self.table, self.seat, self._sight = sight.table, seat, sight

    @property
    def done(self) -> int:
        return len(self.findings)

    @property
    def running(self) -> bool:
        return self.done < self.total and not self.failed and not self.dropped

    @property
    def verdicts(self) -> list[Verdict]:
        """Those found so far, on turns and on choices, in the order of the game."""
        found = [
            each
            for finding in list(self.findings.values())
            for each in (finding.verdict, *finding.choices)
        ]
        return sorted(filter(None, found), key=lambda verdict: (verdict.turn, verdict.step))

    @property
    def review(self) -> Review | None:
        return self._whole if self.done == self.total else None

    def stop(self) -> None:
        self.dropped = True
        for job in reversed(self.jobs):
            job.cancel()

    @cached_property
    def _whole(self) -> Review:
        end, result = self._sight.game, self._sight.table.result
        assert end is not None and result is not None
        findings = [self.findings[turn] for turn in sorted(self.findings)]
        return conclude(findings, end, self.seat, result.winners if result.by_resignation else None)


class ReviewJobs:
    def __init__(
        self, tables: Tables, pool: WorkerPool, store: ReviewStore, positions: int
    ) -> None:
        self._tables, self._pool, self._store, self._positions = tables, pool, store, positions
        self._reviews: OrderedDict[tuple[str, int], ReviewJob] = OrderedDict()
        self._lock = threading.Lock()

    def review(self, client: str, sight: Sight, seat: int, visitor: Visitor) -> ReviewJob:
        """The review of a game whose cards are open. What is not stored is begun now."""
        key = sight.table.id, seat
        assert sight.table.cards_open
        with self._lock:
            found = self._reviews.get(key)
            if found is None or (found.dropped and not found.failed):
                found = self._reviews[key] = self._begin(client, sight, seat, visitor)
            self._reviews.move_to_end(key)
            idle = [key for key, each in self._reviews.items() if not each.running]
            for oldest in idle[:-MOST_IN_MEMORY]:
                del self._reviews[oldest]
        if found.watchdog:
            found.watchdog.renew()
        return found

    def retry(self, table_id: str, seat: int) -> None:
        """Forget that this review has failed."""
        with self._lock:
            if (found := self._reviews.get((table_id, seat))) and found.failed:
                del self._reviews[table_id, seat]

    def _begin(self, client: str, sight: Sight, seat: int, visitor: Visitor) -> ReviewJob:
        table_id = sight.table.id
        turns = self._tables.history(table_id, visitor)
        review = ReviewJob(client, sight, seat, len(turns))
        review.findings.update(self._store.findings(table_id, seat))
        if not review.running:
            self._record(review)
            return review
        self._require_room(client)
        review.watchdog = Watchdog(self._tables, table_id, UNASKED_SECONDS, review.stop)
        for turn in turns:
            if turn.number not in review.findings:
                start = self._start(table_id, visitor, turn)
                job = self._pool.submit(
                    examine_stored, start, turn.moves, seat, self._positions, owner=client
                )
                review.jobs.append(job)
                job.add_done_callback(partial(self._found, review, turn.number))
        return review

    def _start(self, table_id: str, visitor: Visitor, turn: PlayedTurn) -> Game | None:
        if turn.position is not None:
            return Game.from_position(turn.position)
        return self._tables.replay(table_id, visitor, turn.number).sight.game

    def _found(self, review: ReviewJob, turn: int, job: Future[Finding]) -> None:
        log_failure(job)
        if job.cancelled():
            return
        if job.exception():
            review.failed = True
            review.stop()
        else:
            # Without room on the disk, the review is still shown.
            with suppress(TableError):
                self._store.add(review.table.id, review.seat, turn, job.result())
            review.findings[turn] = job.result()
            self._record(review)
        if review.watchdog and not review.running:
            review.watchdog.stop()

    def _record(self, review: ReviewJob) -> None:
        sitter = review.table.seats[review.seat]
        if review.done < review.total or sitter.bot or sitter.was_stood_in:
            return
        if turns := [each for each in review.verdicts if each.choice is None]:
            with suppress(TableError):
                self._store.add_to_record(review.table.id, review.seat, turns)

    def _require_room(self, client: str) -> None:
        clients = [each.client for each in self._reviews.values() if each.running]
        if clients.count(client) >= MOST_UNDER_WAY_FOR_A_CLIENT:
            raise CoachBusy("own_reviews_busy", limit=MOST_UNDER_WAY_FOR_A_CLIENT)
        if len(clients) >= MOST_UNDER_WAY:
            raise CoachBusy("reviews_busy", limit=MOST_UNDER_WAY)
