"""The bots' turns: who thinks when, at what pace the moves appear, and what if a bot fails."""

import logging
import threading
import zlib
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from arknova.tables.bots import thinking
from arknova.tables.cache import TableCache
from arknova.tables.errors import Busy, Conflict, Damaged, Illegal, NotFound, StorageError
from arknova.tables.extension import Extension
from arknova.tables.model import Limits, Table
from arknova.tables.state import TableState
from arknova.workers import WorkerPool

log = logging.getLogger("arknova.bots")

PAUSE_SECONDS = 0.8
RETRY_SECONDS = 5.0
_PAUSE_BEFORE = frozenset(
    {"animals", "association", "build", "cards", "sponsors", "x-token"}
    | {"play", "building", "support", "end-turn"}
)


@dataclass(slots=True)
class _Job:
    """One table's wait for a bot: from the thinking until its last move is stored."""

    table_id: str
    client: str | None
    attended: bool
    seat: int = 0
    since: int = 0
    plan: Future[thinking.Plan] | None = None
    moves: list[str] = field(default_factory=list)
    failure: str | None = None


class BotRunner(Extension):
    """Plays every seat that a bot has to play, a turn at a time.

    Tables at which a person waits come before those with only bots, and clients take turns.
    With no workers, bots think in the thread that wakes them, and never pause.
    """

    def __init__(self, cache: TableCache, workers: int, limits: Limits) -> None:
        self._cache, self._limits = cache, limits
        # A second try, because the system may end a process for reasons that are not the bot's.
        self._pool = WorkerPool(workers, seconds=limits.bot_seconds, tries=2, low_priority=True)
        self._lock = threading.Lock()
        self._jobs: dict[str, _Job] = {}
        self._closed = threading.Event()

    def require_room(self, client: str | None, attended: bool) -> None:
        """Refuse a bot another seat if too many tables of this kind wait for one."""
        with self._lock:
            alike = [job.client for job in self._jobs.values() if job.attended == attended]
        if len(alike) >= self._limits.bot_tables:
            raise Busy("bots_busy", limit=self._limits.bot_tables)
        if client is not None and alike.count(client) >= self._limits.bot_tables_per_address:
            raise Busy("bots_busy_for_you", limit=self._limits.bot_tables_per_address)

    def wake(self, table_id: str, client: str | None = None, attended: bool = True) -> None:
        job = _Job(table_id, client, attended)
        with self._lock:
            if self._closed.is_set() or self._jobs.setdefault(table_id, job) is not job:
                return
        if self._pool.size:
            with self._failures_handled(job):
                if plan := self._think(job):
                    plan.add_done_callback(lambda _: self._thought(job))
                else:
                    self._again(job)
            return
        try:
            with suppress(NotFound, Damaged):
                while self._think(job):
                    self._take_plan(job)
                    self._play(job, paced=False)
        finally:
            self._free(job)

    def committed(self, before: Table | None, after: Table | None) -> None:
        """Stop thinking about a game that has ended or is gone."""
        if before is not None and (after is None or after.over):
            job = self._jobs.get(before.id)
            if job and job.plan:
                job.plan.cancel()

    def close(self) -> None:
        self._closed.set()
        self._pool.close()

    def _think(self, job: _Job) -> Future[thinking.Plan] | None:
        state = self._cache.state(job.table_id)
        table = state.table
        if not table.bots_due:
            return None
        job.seat, job.attended = table.bots_due[0], table.attended
        job.since = table.since[job.seat][0]
        # Not the game's seed: nothing that a bot does may tell of that.
        seed = zlib.crc32(f"{table.id} {job.seat} {job.since}".encode())
        task = (state.game.copy(), job.seat, table.seats[job.seat].played_by, seed)
        job.plan = self._pool.submit(thinking.think, *task, owner=job.client, priority=job.attended)
        return job.plan

    @staticmethod
    def _take_plan(job: _Job) -> None:
        assert job.plan is not None
        error = job.plan.exception()
        plan = thinking.Plan([], str(error)) if error else job.plan.result()
        job.moves, job.failure = list(plan.moves), plan.failure

    def _thought(self, job: _Job) -> None:
        with self._failures_handled(job):
            if job.plan is None or job.plan.cancelled():
                self._free(job)
                return
            self._take_plan(job)
            if job.moves and _pauses(self._cache.state(job.table_id), job.moves[0]):
                self._later(PAUSE_SECONDS, self._play_on, job)
            else:
                self._play_on(job)

    def _play_on(self, job: _Job) -> None:
        with self._failures_handled(job):
            if self._closed.is_set() or self._play(job, paced=True):
                self._again(job)
            else:
                self._later(PAUSE_SECONDS, self._play_on, job)

    def _again(self, job: _Job) -> None:
        # Free the table first: a move that comes after this wakes it itself.
        self._free(job)
        if not self._closed.is_set():
            state = self._cache.state(job.table_id)
            if state.table.bots_due:
                self.wake(job.table_id, state.client or job.client, state.table.attended)

    def _free(self, job: _Job) -> None:
        with self._lock:
            if self._jobs.get(job.table_id) is job:
                del self._jobs[job.table_id]

    @contextmanager
    def _failures_handled(self, job: _Job) -> Iterator[None]:
        try:
            yield
        except (NotFound, Damaged):
            self._free(job)
        except Exception as error:
            if not self._closed.is_set():
                message = "Table %s: a bot's move was not stored, and is tried again. %s"
                log.error(
                    message, job.table_id, error, exc_info=not isinstance(error, StorageError)
                )
                self._later(RETRY_SECONDS, self._retry, job)

    def _retry(self, job: _Job) -> None:
        self._free(job)
        self.wake(job.table_id, job.client, job.attended)

    def _later(self, seconds: float, work: Callable[[_Job], None], job: _Job) -> None:
        def wait() -> None:
            if not self._closed.wait(seconds):
                work(job)

        threading.Thread(target=wait, name="bot-pause", daemon=True).start()

    def _play(self, job: _Job, paced: bool) -> bool:
        """Play the job up to its next pause, and say whether it is done with."""
        with suppress(Conflict), self._cache.editing(job.table_id) as state:
            if job.seat not in state.table.bots_due or state.table.since[job.seat][0] != job.since:
                return True
            while job.moves:
                try:
                    state.play_for_bot(job.seat, job.moves.pop(0))
                except Illegal as error:
                    job.moves, job.failure = [], error.name
                if paced and job.moves and _pauses(state, job.moves[0]):
                    job.since = state.table.since[job.seat][0]
                    return False
            if job.failure:
                _end_decisions(state, job.seat, job.failure)
        return True


def _pauses(state: TableState, move: str) -> bool:
    verb = move.partition(" ")[0].partition("+")[0]
    return state.table.options.pace == "steady" and verb in _PAUSE_BEFORE


def _end_decisions(state: TableState, seat: int, failure: str) -> None:
    """End a failed bot's decisions in the plainest legal way."""
    bot = state.table.seats[seat].played_by
    log.error("Table %s: the %s bot in seat %d failed: %s", state.table.id, bot, seat, failure)
    state.note("table-bot-failed", seat)
    turn = state.table.turn
    for _ in range(thinking.LONGEST_PLAN):
        if seat not in state.table.deciding or state.table.turn != turn:
            break
        moves = [str(move) for move in state.game.moves(seat)]
        plain = [move for move in moves if move.startswith(("end-turn", "done", "x-token"))]
        state.play_for_bot(seat, (plain or moves)[0])
