"""Run jobs in order, on this machine's cores or on a Ray cluster."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, wait
from itertools import islice
from typing import Any, Protocol, Self, TypeVar

from arknova import workers
from arknova.lab.errors import LabError, WorkerLost

Job = TypeVar("Job")
Result = TypeVar("Result")

MOST_JOBS = 1024
TRIES = 3
# Jobs under way or finished early, for each worker: enough that one slow job idles nobody.
AHEAD = 8


class Pool(Protocol):
    @property
    def size(self) -> int: ...

    def submit(self, function: Callable[[Job], Result], job: Job, /) -> Future[Result]: ...

    def close(self) -> None: ...


class Workers:
    """Processes that call a function on each of many jobs.

    >>> with Workers(jobs=0) as workers:
    ...     list(workers.map(abs, [-1, -2]))
    [1, 2]

    `jobs` is the number of processes: by default one for each core, and 0 for none but this one.
    With `ray`, the address of a running cluster, its processors work instead. Functions, jobs and
    results must pickle. A job whose process dies is run again, so it should depend on nothing else.
    """

    def __init__(self, jobs: int | None = None, ray: str | None = None) -> None:
        if jobs is not None and not 0 <= jobs <= MOST_JOBS:
            raise LabError(f"jobs must be from 0 to {MOST_JOBS}, not {jobs}")
        self._pool: Pool | None = None
        if ray is not None:
            from arknova.lab.cluster import Cluster

            self._pool = Cluster(ray, TRIES)
        elif jobs != 0:
            self._pool = workers.WorkerPool(jobs or workers.cores(), tries=TRIES)

    @property
    def size(self) -> int:
        """How many jobs run at once."""
        return 1 if self._pool is None else self._pool.size

    def map(
        self, function: Callable[[Job], Result], jobs: Iterable[Job], ahead: int = AHEAD
    ) -> Generator[Result, None, None]:
        """The results in the order of `jobs`, which is read `ahead` jobs a worker in advance.

        Raises what `function` raised, or WorkerLost for a job that ends its process every time.
        """
        if self._pool is None:
            yield from map(function, jobs)
            return
        waiting = iter(jobs)
        futures: deque[Future[Result]] = deque()
        try:
            while True:
                room = max(1, ahead) * self.size - len(futures)
                futures.extend(
                    self._pool.submit(function, job) for job in islice(waiting, max(0, room))
                )
                if not futures:
                    return
                # On Windows, Ctrl+C cannot interrupt a wait without a timeout.
                while not wait([futures[0]], timeout=0.25).done:
                    pass
                yield futures.popleft().result()
        except workers.CannotStart as error:
            raise LabError(f"{error}, or pass jobs=0") from None
        except workers.WorkerLost as error:
            raise WorkerLost(f"{error}, in the last of {TRIES} tries") from None
        finally:
            for future in futures:
                future.cancel()

    def close(self) -> None:
        """Stop at once, dropping unfinished jobs."""
        if self._pool is not None:
            self._pool.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: Any) -> None:
        self.close()
