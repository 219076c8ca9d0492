"""Positions that `expert` judges a second, beside an earlier release in the same run.

Usage: python benchmarks/judging.py FOLDER with an earlier release

Both think about the same turns of a duel of `yardstick`, which every release plays alike.
They take turns, and the ratio is the median of five. NumPy gets one thread, since further ones
would only wait, and that would count as time of the release.
"""

import os
import statistics
import subprocess
import sys

from arknova.workers import ONE_THREAD

THINKING = """
import time
from arknova import Game, bots
from arknova.bots.network import Network

values, positions, seconds = Network.values, 0, 0.0

def counted(self, states, *more):
    global positions
    positions += len(states)
    return values(self, states, *more)

Network.values = counted
game, expert, yardstick = Game.new(2, 11, ["3", "6"]), bots.make("expert"), bots.make("yardstick")
expert.choose(game)
positions = 0
for turn in range(3, 64, 5):
    while game.turn < turn:
        game.play(yardstick.choose(game))
    start = time.process_time()
    expert.choose(game)
    seconds += time.process_time() - start
print(positions / seconds)
"""


def rate(**environment: str) -> float:
    command = [sys.executable, "-c", THINKING]
    return float(subprocess.check_output(command, env=os.environ | ONE_THREAD | environment))


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    pairs = [(rate(), rate(PYTHONPATH=sys.argv[1])) for _ in range(5)]
    ours, theirs = map(statistics.median, zip(*pairs, strict=True))
    ratio = statistics.median(now / then for now, then in pairs)
    print(f"{ours:,.0f} positions a second, the release {theirs:,.0f}: {ratio:.2f} times as many")
