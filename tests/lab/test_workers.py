import itertools
import os
import subprocess
import sys
import time

import psutil
import pytest

from arknova.lab.errors import LabError, WorkerLost
from arknova.lab.workers import Workers
from tests.lab import jobs


@pytest.fixture(scope="module")
def workers():
    with Workers(2) as workers:
        yield workers


def test_results_come_in_the_order_of_the_jobs(workers):
    assert list(workers.map(jobs.square_slowly, range(30))) == [n * n for n in range(30)]


def test_jobs_are_read_only_a_little_ahead(workers):
    endless = itertools.count()
    results = workers.map(abs, endless, ahead=2)
    assert list(itertools.islice(results, 10)) == list(range(10))
    assert next(endless) <= 14


def test_workers_compute_with_one_thread_and_the_parent_is_left_alone(monkeypatch):
    monkeypatch.setenv("OMP_NUM_THREADS", "7")
    monkeypatch.delenv("OPENBLAS_NUM_THREADS", raising=False)
    names = ["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"]
    with Workers(1) as workers:
        assert list(workers.map(jobs.variable, names)) == ["1", "1"]
    assert [os.environ.get(name) for name in names] == ["7", None]


def test_an_error_reaches_the_caller_with_its_traceback(workers):
    with pytest.raises(ValueError, match="invalid literal") as raised:
        list(workers.map(int, ["1", "x"]))
    assert "In a worker process" in raised.value.__notes__[0]


def test_a_job_whose_process_dies_is_run_again(workers, tmp_path):
    mark = tmp_path / "died"
    assert list(workers.map(jobs.die_once, [(n, mark) for n in range(6)])) == list(range(6))
    assert mark.exists()


def test_a_job_that_always_ends_its_process_is_given_up_after_those_before_it(workers):
    results = workers.map(jobs.die_at_two, range(6))
    assert [next(results), next(results)] == [0, 1]
    with pytest.raises(WorkerLost, match="code 9"):
        next(results)


def test_closing_ends_workers_in_the_middle_of_a_job():
    with Workers(1) as workers:
        [process] = workers.map(jobs.own_id, [None])
        results = workers.map(time.sleep, [0, 3600])
        next(results)
    assert not psutil.pid_exists(process)


def test_a_script_without_a_main_guard_is_told_so(tmp_path):
    script = tmp_path / "script.py"
    script.write_text("from arknova.lab.workers import Workers\nlist(Workers(1).map(abs, [1]))\n")
    ended = subprocess.run([sys.executable, script], capture_output=True, text=True, timeout=120)
    assert "worker processes cannot start" in ended.stderr.splitlines()[-1]


def test_a_negative_number_of_jobs_is_refused():
    with pytest.raises(LabError, match="jobs must be"):
        Workers(-1)
