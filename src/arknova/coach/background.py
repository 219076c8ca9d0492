"""Processes in which the coach thinks, so that a server does not have to."""

from __future__ import annotations

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import suppress
from typing import ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


class Lane:
    """Does work in the order of asking. Its processes start when first needed, and again after one
    died. With no `workers`, the work is done before `submit` returns."""

    def __init__(self, workers: int, urgent: bool) -> None:
        self._workers, self._urgent = workers, urgent
        self._pool: ProcessPoolExecutor | None = None
        self._lock = threading.Lock()

    def submit(
        self, work: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Future[Result]:
        if not self._workers:
            done: Future[Result] = Future()
            done.set_result(work(*args, **kwargs))
            return done
        with self._lock:
            if self._pool is not None:
                with suppress(BrokenExecutor):
                    return self._pool.submit(work, *args, **kwargs)
            # A worker loads NumPy before any code of ours runs there.
            for threads in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"):
                os.environ.setdefault(threads, "1")
            context = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(self._workers, context, _begin, (self._urgent,))
            return self._pool.submit(work, *args, **kwargs)

    def close(self) -> None:
        with self._lock:
            pool, self._pool = self._pool, None
        if pool is not None:
            pool.shutdown(cancel_futures=True)


def _begin(urgent: bool) -> None:
    import psutil

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    if not urgent:
        with suppress(psutil.Error):
            psutil.Process().nice(getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 12))


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)
