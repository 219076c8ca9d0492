import contextlib
import os
import subprocess
import sys
import tempfile
import time
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

import numpy as np
import psutil
import pytest

from arknova.lab import read_results, simulate
from tests.lab.ray_nodes import ISOLATED

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]
# Another release may contact other hosts in other ways: read its source before adding it.
READ_RELEASES = ("2.61.0",)


def environment():
    paths = [str(ROOT), *filter(None, [os.environ.get("PYTHONPATH")])]
    own = {name: value for name, value in os.environ.items() if not name.startswith("RAY_")}
    return {**own, **ISOLATED, "PYTHONPATH": os.pathsep.join(paths)}


@pytest.fixture(scope="module")
def nodes():
    release = None
    with contextlib.suppress(PackageNotFoundError):
        release = version("ray")
    if release not in READ_RELEASES:
        pytest.skip(f"this needs Ray {READ_RELEASES[-1]}, which is known to stay on loopback")
    # A node gives its helper processes a fixed time to start, which a busy machine can miss.
    for _ in range(3):
        # Not tmp_path, which is too long for the names of Ray's sockets.
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            command = [sys.executable, "-m", "tests.lab.ray_nodes", folder]
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
            with psutil.Popen(command, env=environment(), **pipes) as process:
                process.address = process.stdout.readline().strip()
                if process.address:
                    assert process.address.startswith("127.0.0.1:")
                    yield process
                    return
    pytest.fail("Ray's nodes did not start")


def start(nodes, bots, games, out):
    options = ["--bots", bots, "--games", str(games), "--turn-limit", "6", "--out", str(out)]
    command = [sys.executable, "-m", "arknova", "simulate", *options, "--ray", nodes.address]
    return subprocess.Popen(command, env=environment(), stderr=subprocess.PIPE, text=True)


def busy_workers(nodes):
    busy = []
    for process in nodes.children(recursive=True):
        with contextlib.suppress(psutil.Error):
            if "".join(process.cmdline()).startswith("ray::_call"):
                busy.append(process)
    return busy


def test_a_bot_that_fails_on_a_node_is_reported_as_it_is_locally(nodes, tmp_path):
    simulation = start(nodes, "tests.lab.bots:Raising,random", 4, tmp_path / "games.jsonl")
    try:
        _, said = simulation.communicate(timeout=300)
    finally:
        simulation.kill()
    assert "Raising on seat 1 raised KeyError" in said.splitlines()[-1]
    assert len(list(tmp_path.glob("failed-*.json"))) == 1


def test_self_play_on_the_cluster_learns_the_same_weights(nodes, tmp_path):
    pytest.importorskip("torch")
    weights = []
    for name, value in (("ray", nodes.address), ("jobs", "0")):
        options = [
            "--games",
            "4",
            "--fork-games",
            "2",
            "--folder",
            str(tmp_path / name),
            f"--{name}",
            value,
        ]
        command = [sys.executable, "-m", "arknova", "train", *options]
        subprocess.run(command, env=environment(), check=True, timeout=900)
        with np.load(tmp_path / name / "weights.npz") as stored:
            weights.append({key: stored[key].tolist() for key in stored})
    assert weights[0] == weights[1] != {}


# The last test here, since it leaves one node.
def test_results_equal_a_local_runs_although_a_worker_and_then_a_node_are_killed(nodes, tmp_path):
    bots, games, out = "tests.lab.bots:Slow,random", 100, tmp_path / "games.jsonl"
    simulation = start(nodes, bots, games, out)

    def on_both_nodes_after(lines):
        while True:
            assert simulation.poll() is None, simulation.stderr.read()
            busy = busy_workers(nodes)
            if out.exists() and out.read_bytes().count(b"\n") >= lines and len(busy) == 2:
                return busy
            time.sleep(0.05)

    try:
        first, second = on_both_nodes_after(4)
        assert first.ppid() != second.ppid()
        first.kill()
        on_both_nodes_after(30)
        print(file=nodes.stdin, flush=True)
        assert nodes.stdout.readline() == "killed\n"
        assert len(list(read_results(out))) < games
        _, said = simulation.communicate(timeout=600)
    finally:
        simulation.kill()
    assert simulation.returncode == 0, said
    assert list(read_results(out)) == list(simulate(bots, games, jobs=0, turn_limit=6))
