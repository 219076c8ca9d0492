"""The bots' turns: who thinks when, at what pace the moves appear, and what if a bot fails."""

import logging
import queue
import threading
import zlib
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass

from arknova.tables import store, thinking
from arknova.tables.errors import Conflict, Damaged, Illegal, NotFound, StorageError
from arknova.tables.live import Live

log = logging.getLogger("arknova.bots")

PAUSE_SECONDS = 0.8
RETRY_SECONDS = 5.0
_PAUSE_BEFORE = frozenset(
    {"animals", "association", "build", "cards", "sponsors", "x-token"}
    | {"play", "building", "support", "end-turn"}
)


@dataclass(slots=True)
class _Job:
    table_id: str
    seat: int
    since: int
    moves: list[str]
    failure: str | None


class Runner:
    """Plays every seat that a bot has to play, a turn at a time in the order of asking.

    Tables at which a person waits come before those with only bots.
    With no workers, bots think in the thread that wakes them, and never pause.
    """

    def __init__(
        self,
        live: Callable[[str], Live],
        editing: Callable[[str], AbstractContextManager[Live]],
        workers: int,
        seconds: float,
    ) -> None:
        self._live, self._editing = live, editing
        self._workers = [thinking.Worker(seconds) for _ in range(workers)]
        self._idle: queue.LifoQueue[thinking.Worker] = queue.LifoQueue()
        for worker in self._workers:
            self._idle.put(worker)
        self._threads = ThreadPoolExecutor(workers, "bot") if workers else None
        self._lock = threading.Lock()
        self._busy: set[str] = set()
        self._attended: deque[str] = deque()
        self._unattended: deque[str] = deque()
        self._closed = threading.Event()

    @property
    def backlog(self) -> int:
        return len(self._busy)

    def wake(self, table_id: str, attended: bool = True) -> None:
        with self._lock:
            if table_id in self._busy or self._closed.is_set():
                return
            self._busy.add(table_id)
            if self._threads:
                (self._attended if attended else self._unattended).append(table_id)
                self._threads.submit(self._run_next)
                return
        try:
            with suppress(NotFound, Damaged):
                while job := self._think(table_id):
                    self._play(job, paced=False)
        finally:
            self._busy.discard(table_id)

    def close(self) -> None:
        with self._lock:
            if self._closed.is_set():
                return
            self._closed.set()
        if self._threads:
            self._threads.shutdown(wait=False, cancel_futures=True)
            for _ in self._workers:
                self._stop_one()
            self._threads.shutdown()

    def _stop_one(self) -> None:
        # A thread may start its worker just after we stopped it, so stop until it hands it back.
        while True:
            for worker in self._workers:
                worker.stop()
            with suppress(queue.Empty):
                self._idle.get(timeout=0.1).stop()
                return

    def _run_next(self) -> None:
        with self._lock:
            table_id = (self._attended or self._unattended).popleft()
        self._run(table_id)

    def _run(self, table_id: str, job: _Job | None = None) -> None:
        try:
            if job is None:
                job = self._think(table_id)
                if job and job.moves and self._pauses(self._live(table_id), job.moves[0]):
                    return self._later(PAUSE_SECONDS, self._run, table_id, job)
            if job and not self._closed.is_set() and not self._play(job, paced=True):
                return self._later(PAUSE_SECONDS, self._run, table_id, job)
            self._again(table_id)
        except (NotFound, Damaged):
            self._busy.discard(table_id)
        except Exception as error:
            if not self._closed.is_set():
                expected = isinstance(error, StorageError)
                message = "Table %s: a bot's move was not stored, and is tried again. %s"
                log.error(message, table_id, error, exc_info=not expected)
                self._later(RETRY_SECONDS, self._retry, table_id)
        return None

    def _again(self, table_id: str) -> None:
        # Free the table first: a move that comes after this wakes it itself.
        self._busy.discard(table_id)
        if not self._closed.is_set() and store.bots_due(table := self._live(table_id).table):
            self.wake(table_id, table.attended)

    def _retry(self, table_id: str) -> None:
        self._busy.discard(table_id)
        self.wake(table_id)

    def _later(self, seconds: float, work: Callable[..., None], *arguments: object) -> None:
        def wait() -> None:
            if not self._closed.wait(seconds):
                work(*arguments)

        threading.Thread(target=wait, name="bot-pause", daemon=True).start()

    def _think(self, table_id: str) -> _Job | None:
        live = self._live(table_id)
        due = store.bots_due(live.table)
        if not due:
            return None
        seat = due[0]
        since = live.since[seat][0]
        # Not the game's seed: nothing that a bot does may tell of that.
        seed = zlib.crc32(f"{table_id} {seat} {since}".encode())
        task = (live.game.copy(), seat, str(live.table.seats[seat].played_by), seed)
        if self._threads is None:
            plan = thinking.think(*task)
        else:
            try:
                worker = self._idle.get_nowait()
            except queue.Empty:  # only after `close` has taken them
                return None
            try:
                plan = worker.think(*task)
            finally:
                self._idle.put(worker)
        return _Job(table_id, seat, since, list(plan.moves), plan.failure)

    def _play(self, job: _Job, paced: bool) -> bool:
        """Play the job up to its next pause, and say whether it is done with."""
        with suppress(Conflict), self._editing(job.table_id) as live:
            if job.seat not in store.bots_due(live.table) or live.since[job.seat][0] != job.since:
                return True
            while job.moves:
                try:
                    live.play_for_bot(job.seat, job.moves.pop(0))
                except Illegal as error:
                    job.moves, job.failure = [], error.name
                if paced and job.moves and self._pauses(live, job.moves[0]):
                    job.since = live.since[job.seat][0]
                    return False
            if job.failure:
                _stand_in(live, job.seat, job.failure)
        return True

    @staticmethod
    def _pauses(live: Live, move: str) -> bool:
        verb = move.partition(" ")[0].partition("+")[0]
        return live.table.options.pace == "steady" and verb in _PAUSE_BEFORE


def _stand_in(live: Live, seat: int, failure: str) -> None:
    """End a failed bot's decisions in the plainest legal way."""
    bot = live.table.seats[seat].played_by
    log.error("Table %s: the %s bot in seat %d failed: %s", live.table.id, bot, seat, failure)
    live.note("table-bot-failed", seat)
    turn = live.table.turn
    for _ in range(thinking.LONGEST_PLAN):
        if seat not in live.table.deciding or live.table.turn != turn:
            break
        moves = [str(move) for move in live.game.moves(seat)]
        plain = [move for move in moves if move.startswith(("end-turn", "done", "x-token"))]
        live.play_for_bot(seat, (plain or moves)[0])
