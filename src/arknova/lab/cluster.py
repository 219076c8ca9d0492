"""Workers on a Ray cluster."""

from __future__ import annotations

import os
import socket
from collections.abc import Callable
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from typing import Any, TypeVar
from urllib.parse import urlsplit

import arknova
from arknova.lab.errors import LabError, WorkerLost
from arknova.workers import for_the_caller

Job = TypeVar("Job")
Result = TypeVar("Result")

CONNECT_SECONDS = 5


class Cluster:
    """Joins a running cluster, and never starts one. Each job is a task with one processor."""

    def __init__(self, address: str, tries: int) -> None:
        os.environ.setdefault("RAY_USAGE_STATS_ENABLED", "0")
        try:
            import ray
        except ImportError as error:
            raise LabError("a Ray cluster needs an extra: pip install 'arknova[ray]'") from error
        self._ray: Any = ray
        self._joined = not ray.is_initialized()
        if self._joined:
            _check_reachable(address)
            try:
                ray.init(address=address, logging_level="error")
            except (ConnectionError, ImportError, RuntimeError, ValueError) as error:
                cause = " ".join(str(error).split())
                raise LabError(f"cannot join the Ray cluster at {address}: {cause}") from error
        self._task = ray.remote(num_cpus=1, max_retries=tries - 1)(_call)
        self.size = max(1, int(ray.cluster_resources().get("CPU", 1)))

    def submit(self, function: Callable[[Job], Result], job: Job, /) -> Future[Result]:
        reference = self._task.remote(arknova.__version__, function, job)
        future: Future[Result] = Future()

        def pass_on(finished: Future[tuple[bool, Any]]) -> None:
            try:
                succeeded, outcome = finished.result()
            except BaseException as error:
                cause = " ".join(str(error).split())
                succeeded, outcome = False, WorkerLost(f"Ray gave it up: {cause}")
            with suppress(InvalidStateError):
                if succeeded:
                    future.set_result(outcome)
                else:
                    future.set_exception(outcome)

        def give_up(ended: Future[Result]) -> None:
            if ended.cancelled() and self._ray.is_initialized():
                self._ray.cancel(reference)

        reference.future().add_done_callback(pass_on)
        future.add_done_callback(give_up)
        return future

    def close(self) -> None:
        if self._joined:
            self._ray.shutdown()


def _check_reachable(address: str) -> None:
    """Ray itself would go on trying a wrong address for minutes."""
    if address == "auto":
        return
    try:
        parts = urlsplit(address if "://" in address else f"//{address}")
        host, port = parts.hostname, parts.port
    except ValueError:
        host = port = None
    if not host or not port:
        raise LabError(f"a Ray address is HOST:PORT, ray://HOST:PORT or auto, not {address!r}")
    try:
        socket.create_connection((host, port), CONNECT_SECONDS).close()
    except (OSError, UnicodeError) as error:
        raise LabError(
            f"no Ray cluster answers at {address} ({error}); `ray start --head` starts one"
        ) from error


def _call(version: str, function: Callable[[Job], Result], job: Job) -> tuple[bool, Any]:
    """Errors are returned, since Ray would wrap them in classes of its own."""
    if arknova.__version__ != version:
        return False, LabError(f"a node has arknova {arknova.__version__}; install {version} there")
    try:
        return True, function(job)
    except Exception as error:
        return False, for_the_caller(error)
