"""A pool of worker processes with time limits, cancelling and fair turns among its users."""

from __future__ import annotations

import multiprocessing
import os
import signal
import threading
import traceback
from collections import Counter, deque
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import (
    BrokenExecutor,
    CancelledError,
    Future,
    InvalidStateError,
    ThreadPoolExecutor,
)
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from multiprocessing.context import SpawnContext, SpawnProcess
from pickle import dumps, loads
from typing import Any, Self, TypeVar

from pebble import ProcessExpired, ProcessPool

Result = TypeVar("Result")

ONE_THREAD = dict.fromkeys(
    ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1"
)
_STARTING = threading.Lock()


class WorkerLost(Exception):
    """A job's process ended without an answer."""


class CannotStart(WorkerLost):
    """A worker process ended before it took a job, as when a script has no `__main__` guard."""


def cores() -> int:
    """The cores that this process may use."""
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


@dataclass(frozen=True, slots=True)
class _Job:
    future: Future[Any]
    call: bytes
    owner: Hashable
    seconds: float | None


class WorkerPool:
    """Runs jobs in up to `size` processes, which start when needed and end with their parent.

    >>> with WorkerPool(0) as pool:
    ...     pool.submit(abs, -1).result()
    1

    A job that runs for longer than `seconds` fails with TimeoutError, and one whose process dies
    `tries` times with WorkerLost. Cancelling a job's future stops it even while it runs.
    With `size` 0, a job runs in the caller's thread and without a time limit.
    """

    def __init__(
        self, size: int, *, seconds: float | None = None, tries: int = 1, low_priority: bool = False
    ) -> None:
        self.size, self._seconds, self._tries = size, seconds, tries
        self._threads = ThreadPoolExecutor(max(1, size), "arknova-worker")
        self._idle = [_Worker(low_priority) for _ in range(size)]
        self._workers = tuple(self._idle)
        self._lock = threading.Lock()
        self._waiting: dict[tuple[int, Hashable], deque[_Job]] = {}
        self._running: Counter[Hashable] = Counter()
        self._unfinished: dict[Future[Any], Hashable] = {}
        self._closed = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def submit(
        self,
        function: Callable[..., Result],
        /,
        *arguments: Any,
        owner: Hashable = None,
        priority: int = 0,
        seconds: float | None = None,
    ) -> Future[Result]:
        """Call `function(*arguments)` in a worker. Both are pickled before this returns.

        Jobs of a higher `priority` go first. Among equals the owners take turns, so an owner's
        many jobs delay only that owner. After `close`, the future is cancelled.
        """
        future: Future[Result] = Future()
        if not self.size:
            try:
                future.set_result(function(*arguments))
            except Exception as error:
                future.set_exception(error)
            return future
        limit = self._seconds if seconds is None else seconds
        job = _Job(future, dumps((function, arguments)), owner, limit)
        future.add_done_callback(self._finished)
        with self._lock:
            if not self._closed:
                self._unfinished[future] = owner
                self._waiting.setdefault((priority, owner), deque()).append(job)
                self._threads.submit(self._run_next)
                return future
        future.cancel()
        return future

    def unfinished(self, owner: Hashable = ...) -> int:
        """How many jobs wait or run: all of them, or those of one owner."""
        with self._lock:
            return sum(owner is ... or each == owner for each in self._unfinished.values())

    def close(self) -> None:
        """Cancel every job and end the processes at once."""
        with self._lock:
            self._closed = True
            futures = list(self._unfinished)
        for future in futures:
            future.cancel()
        self._threads.shutdown(cancel_futures=True)
        with ThreadPoolExecutor(max(1, self.size)) as together:
            together.map(_Worker.stop, self._workers)

    def _finished(self, future: Future[Any]) -> None:
        with self._lock:
            self._unfinished.pop(future, None)
        # A future is never marked as running, or it could not be cancelled. This wakes `wait`.
        if future.cancelled():
            future.set_running_or_notify_cancel()

    def _take_next(self) -> _Job | None:
        while self._waiting:
            key = min(self._waiting, key=lambda key: (-key[0], self._running[key[1]]))
            queue = self._waiting.pop(key)
            while queue and queue[0].future.cancelled():
                queue.popleft()
            if queue:
                job = queue.popleft()
                if queue:
                    self._waiting[key] = queue
                return job
        return None

    def _run_next(self) -> None:
        with self._lock:
            job = self._take_next()
            if job is None:
                return
            worker = self._idle.pop()
            self._running[job.owner] += 1
        try:
            succeeded, outcome = loads(self._answer(worker, job))
        except Exception as error:
            succeeded, outcome = False, error
        with self._lock:
            self._idle.append(worker)
            self._running -= Counter([job.owner])
        with suppress(InvalidStateError):  # it was cancelled
            (job.future.set_result if succeeded else job.future.set_exception)(outcome)

    def _answer(self, worker: _Worker, job: _Job) -> bytes:
        for _ in range(self._tries - 1):
            with suppress(WorkerLost):
                return worker.answer(job)
        return worker.answer(job)


class _Worker:
    """One process. Each has a Pebble pool to itself, because a larger one would start all its
    processes at once, serve its queue in order only, and break when an idle process dies."""

    def __init__(self, low_priority: bool) -> None:
        self._low_priority = low_priority
        self._pool: ProcessPool | None = None

    def answer(self, job: _Job) -> bytes:
        if self._pool is not None:
            with suppress(BrokenExecutor):  # the process died while it was idle
                return self._run(self._pool, job)
        self._pool = ProcessPool(1, 0, _begin, (self._low_priority,), _Context())
        try:
            return self._run(self._pool, job)
        except BrokenExecutor:
            raise CannotStart(
                "worker processes cannot start: a script must keep its own work under "
                '`if __name__ == "__main__":`'
            ) from None

    def stop(self) -> None:
        pool, self._pool = self._pool, None
        if pool is not None:
            pool.stop()  # type: ignore[no-untyped-call]
            pool.join()

    def _run(self, pool: ProcessPool, job: _Job) -> bytes:
        try:
            if job.future.cancelled():
                raise CancelledError
            if not pool.active:
                raise BrokenExecutor
            running: Future[bytes] = pool.schedule(_outcome, (job.call,), timeout=job.seconds)
            job.future.add_done_callback(lambda _: running.cancel())
            return running.result()
        except BaseException as error:
            self.stop()
            if isinstance(error, ProcessExpired):
                raise WorkerLost(f"its process ended with code {error.exitcode}") from None
            if isinstance(error, TimeoutError):
                raise TimeoutError(f"it took more than {job.seconds:g} seconds") from None
            raise


class _Process(SpawnProcess):
    def start(self) -> None:
        # A worker imports the main module, and with it NumPy, before any code of ours runs there.
        with _STARTING, _environment(ONE_THREAD), _ctrl_c_held_back():
            super().start()


class _Context(SpawnContext):
    Process = _Process


@contextmanager
def _environment(values: dict[str, str]) -> Iterator[None]:
    before = {name: os.environ[name] for name in values if name in os.environ}
    os.environ.update(values)
    try:
        yield
    finally:
        for name in values.keys() - before.keys():
            del os.environ[name]
        os.environ.update(before)


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """A child inherits this, so Ctrl+C cannot make it print a traceback while it starts."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _begin(low_priority: bool) -> None:
    # Compiled code does not stop for a handler that is written in Python, as Pebble's is.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    if low_priority:
        import psutil

        with suppress(psutil.Error):
            # Anything milder makes people wait for their own moves while bots think elsewhere.
            psutil.Process().nice(getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 12))


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)


def _outcome(call: bytes) -> bytes:
    try:
        function, arguments = loads(call)
        return dumps((True, function(*arguments)))
    except Exception as error:
        return dumps((False, for_the_caller(error)))
    except SystemExit as exit:
        os._exit(exit.code if isinstance(exit.code, int) and exit.code else 1)


def for_the_caller(error: Exception) -> Exception:
    """The error being handled in a worker, with its traceback as a note, and sure to pickle."""
    where = f"In a worker process:\n{traceback.format_exc()}"
    try:
        error.add_note(where)
        loads(dumps(error))
    except Exception:
        return RuntimeError(where)
    return error
