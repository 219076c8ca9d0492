"""Worker processes on this machine.

The standard process pool cannot do this: one dead worker breaks all its jobs without saying whose
it was, and its workers can neither be stopped at once nor notice that their parent was killed.
"""

from __future__ import annotations

import multiprocessing
import os
import signal
import threading
import traceback
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pickle import dumps, loads
from queue import LifoQueue
from typing import Any, TypeVar

from arknova.lab.errors import LabError, WorkerLost

Job = TypeVar("Job")
Result = TypeVar("Result")

TRIES = 3
ONE_THREAD = dict.fromkeys(
    ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1"
)
_STARTING = threading.Lock()


def cores() -> int:
    """The cores that this process may use."""
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


class Processes:
    """Each job takes an idle worker, and a thread waits for its answer."""

    def __init__(self, size: int) -> None:
        self.size = size
        self._threads = ThreadPoolExecutor(size, "arknova-lab")
        self._workers = [_Worker() for _ in range(size)]
        self._idle: LifoQueue[_Worker] = LifoQueue()
        for worker in self._workers:
            self._idle.put(worker)

    def submit(self, function: Callable[[Job], Result], job: Job) -> Future[Result]:
        # Pickled now, so that the caller may go on changing what the job refers to.
        return self._threads.submit(self._run, dumps((function, job)))

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        for worker in self._workers:
            worker.close()
        self._threads.shutdown()

    def _run(self, call: bytes) -> Any:
        worker = self._idle.get()
        try:
            succeeded, outcome = loads(worker.answer(call))
        finally:
            self._idle.put(worker)
        if succeeded:
            return outcome
        raise outcome


class _Worker:
    """One process, started when first needed and again after it died."""

    def __init__(self) -> None:
        self._process: BaseProcess | None = None
        self._greeted = self._closed = False

    def answer(self, call: bytes) -> bytes:
        for _ in range(TRIES):
            process = self._process or self._start()
            try:
                if not self._greeted:
                    self._pipe.recv_bytes()
                    self._greeted = True
                self._pipe.send_bytes(call)
                return self._pipe.recv_bytes()
            except (EOFError, OSError):
                process.kill()
                process.join()
                self._process = None
        if not self._greeted:
            raise LabError(
                "worker processes cannot start: a script must keep its own work under "
                '`if __name__ == "__main__":`, or pass jobs=0'
            )
        raise WorkerLost(f"its process ended {TRIES} times, last with code {process.exitcode}")

    def close(self) -> None:
        with _STARTING:
            self._closed = True
            process = self._process
        if process is not None:
            process.kill()
            process.join()

    def _start(self) -> BaseProcess:
        context = multiprocessing.get_context("spawn")
        # A worker imports the main module, and with it NumPy, before any code of ours runs there.
        with _STARTING, _environment(ONE_THREAD):
            if self._closed:
                raise WorkerLost("the workers were closed")
            self._pipe, theirs = context.Pipe()
            self._greeted = False
            process = context.Process(target=_serve, args=(theirs,), name="arknova", daemon=True)
            with theirs:
                process.start()
            self._process = process
        return process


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


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        pipe.send_bytes(b"")
        while True:
            pipe.send_bytes(_outcome(pipe.recv_bytes()))


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)


def _outcome(call: bytes) -> bytes:
    try:
        function, job = loads(call)
        return dumps((True, function(job)))
    except Exception as error:
        return dumps((False, for_the_caller(error)))


def for_the_caller(error: Exception) -> Exception:
    """The error being handled in a worker, with its traceback as a note, and sure to pickle."""
    where = f"In a worker process:\n{traceback.format_exc()}"
    try:
        error.add_note(where)
        loads(dumps(error))
    except Exception:
        return RuntimeError(where)
    return error
