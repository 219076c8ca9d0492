import os
import time
from concurrent.futures import wait

import psutil
import pytest

from arknova.workers import WorkerLost, WorkerPool


@pytest.fixture(scope="module")
def pool():
    with WorkerPool(1) as pool:
        yield pool


def test_owners_take_turns_and_a_higher_priority_goes_first(pool):
    order = []
    first = pool.submit(time.sleep, 3600)
    asked = [("Ada", 0)] * 3 + [("Ben", 0), ("Cem", 1)]
    futures = [pool.submit(str, name, owner=name, priority=rank) for name, rank in asked]
    for future in futures:
        future.add_done_callback(lambda done: order.append(done.result()))
    assert pool.unfinished("Ada") + pool.unfinished("Ben") <= 4 < pool.unfinished()
    first.cancel()
    pool.submit(str, priority=-1).result(120)
    assert order == ["Cem", "Ada", "Ben", "Ada", "Ada"]
    assert pool.unfinished("Ada") == 0


def test_a_job_past_its_time_limit_is_stopped(pool):
    process = pool.submit(os.getpid).result(120)
    with pytest.raises(TimeoutError, match=r"more than 0\.1 seconds"):
        pool.submit(time.sleep, 3600, seconds=0.1).result(120)
    assert not psutil.pid_exists(process)


def test_cancelling_stops_a_running_job(pool, tmp_path):
    process, started = pool.submit(os.getpid).result(120), tmp_path / "started"
    job = pool.submit(exec, f"import time; open({str(started)!r}, 'w'); time.sleep(3600)")
    while not started.exists():
        time.sleep(0.01)
    assert job.cancel()
    assert wait([job], 0).done
    assert pool.submit(os.getpid).result(120) != process
    assert not psutil.pid_exists(process)


def test_a_process_that_died_while_idle_costs_no_job(pool):
    psutil.Process(pool.submit(os.getpid).result(120)).kill()
    assert pool.submit(abs, -1).result(120) == 1


def test_a_job_that_ends_its_process_fails_alone(pool):
    lost, after = pool.submit(os._exit, 9), pool.submit(abs, -1)
    assert isinstance(lost.exception(120), WorkerLost)
    assert after.result(120) == 1


def test_closing_cancels_running_and_waiting_jobs():
    with WorkerPool(1) as pool:
        process = pool.submit(os.getpid).result(120)
        jobs = [pool.submit(time.sleep, 3600) for _ in range(2)]
    assert all(job.cancelled() for job in [*jobs, pool.submit(abs, 1)])
    assert not psutil.pid_exists(process)


def test_without_processes_the_caller_does_the_work():
    pool = WorkerPool(0)
    assert pool.submit(os.getpid).result(0) == os.getpid()
    assert isinstance(pool.submit(int, "x").exception(0), ValueError)
