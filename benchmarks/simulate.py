"""How `arknova simulate` scales: two jobs against one, and memory at ten times the games.

    python benchmarks/simulate.py [--bots A,B] [--seconds S] [--memory-games N]

Times are those of the whole command, start included. They need two otherwise idle cores.
"""

import argparse
import contextlib
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil

import arknova


def run(bots, games, jobs):
    """The command's seconds, the peak memory of all its processes in MB, and its file."""
    with tempfile.TemporaryDirectory() as folder:
        out = Path(folder, "games.jsonl")
        options = ["--bots", bots, "--games", str(games), "--jobs", str(jobs), "--out", str(out)]
        command = [sys.executable, "-m", "arknova", "simulate", *options]
        started, peak = time.perf_counter(), 0
        process = psutil.Popen(command, stdout=subprocess.DEVNULL)
        while True:
            with contextlib.suppress(psutil.NoSuchProcess):
                family = [process, *process.children(recursive=True)]
                peak = max(peak, sum(one.memory_info().rss for one in family))
            with contextlib.suppress(psutil.TimeoutExpired):
                if process.wait(0.25):
                    sys.exit("the simulation failed")
                return time.perf_counter() - started, peak / 1e6, out.read_bytes()


def speed_up(bots, seconds):
    short, long = run(bots, 2, 1)[0], run(bots, 12, 1)[0]
    games = max(20, round(seconds * 10 / max(long - short, 0.03)))
    (one, _, first), (two, _, second) = run(bots, games, 1), run(bots, games, 2)
    print(
        f"{games} games of {bots}: {games / one:.1f} a second on one job, {games / two:.1f} on two"
    )
    print(
        f"speed-up {one / two:.2f}; the files are {'the same' if first == second else 'DIFFERENT'}"
    )


def memory(games):
    for count in (games, 10 * games):
        _, peak, _ = run("random,random", count, 2)
        print(f"{count} games of random,random on two jobs: {peak:.0f} MB")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bots", default="easy,medium")
    parser.add_argument("--seconds", type=float, default=40, help="of the one-job run; 0: none")
    parser.add_argument("--memory-games", type=int, default=200, help="0: leave this part out")
    arguments = parser.parse_args()
    print(f"arknova {arknova.__version__}, {'compiled' if arknova.COMPILED else 'uncompiled'}")
    if arguments.seconds:
        speed_up(arguments.bots, arguments.seconds)
    if arguments.memory_games:
        memory(arguments.memory_games)


if __name__ == "__main__":
    main()
