"""A computer player against that of an earlier commit, in duels, each deal from both seats.

    python3 -m venv OLD && OLD/bin/pip install "git+file://$PWD@COMMIT"
    python benchmarks/earlier.py OLD/bin/python --deals 100

The two keep their own game and hear each other's moves. A deal in which their rules part ways is
left out. The result so far is printed after each deal.
"""

import argparse
import json
import random
import subprocess
import time
from typing import NamedTuple

from arknova import Game, IllegalMove, bots
from arknova.engine.editions import BASE, FULL
from arknova.lab.intervals import Mean
from arknova.lab.workers import Workers

OTHER_SIDE = """
import json, sys, time
from arknova import Game, IllegalMove, bots
game, bot = Game.new(**json.loads(sys.stdin.readline())), bots.make(sys.argv[1])
for line in sys.stdin:
    try:
        for move in json.loads(line):
            game.play(move)
    except IllegalMove as refusal:
        print(json.dumps({"refusal": str(refusal)}), flush=True)
        break
    start = time.process_time()
    move = str(bot.choose(game))
    print(json.dumps({"move": move, "seconds": time.process_time() - start}), flush=True)
"""


class Result(NamedTuple):
    won: float
    margin: int
    our_seconds: float
    their_seconds: float


def duel(python: str, level: str, options: dict, seat: int) -> Result | str:
    """A text says where the two games parted ways."""
    game, bot, unheard, ours, theirs = Game.new(**options), bots.make(level), [], 0.0, 0.0
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([python, "-I", "-c", OTHER_SIDE, level], **pipes) as other:
        print(json.dumps(options), file=other.stdin, flush=True)
        while not game.over:
            if game.seat == seat:
                start = time.process_time()
                move = str(bot.choose(game))
                ours += time.process_time() - start
            else:
                print(json.dumps(unheard), file=other.stdin, flush=True)
                if not (line := other.stdout.readline()):
                    raise RuntimeError(f"{python} ended in the middle of a game")
                answer = json.loads(line)
                if "refusal" in answer:
                    return f"for the other side, {answer['refusal']}"
                move, unheard = answer["move"], []
                theirs += answer["seconds"]
            try:
                game.play(move)
            except IllegalMove as refusal:
                return f"for this side, {refusal}"
            unheard.append(move)
    scores, winners = game.scores(), game.winners()
    return Result((seat in winners) / len(winners), scores[seat] - scores[1 - seat], ours, theirs)


def deal(job: tuple[str, str, int, bool]) -> list[Result | str]:
    python, level, seed, marine_worlds = job
    dealt = list((FULL if marine_worlds else BASE).dealt_maps)
    options = {"players": 2, "seed": seed, "maps": random.Random(seed).sample(dealt, 2)}
    if marine_worlds:  # release 0.1.0 has no such option
        options["marine_worlds"] = True
    return [duel(python, level, options, seat) for seat in (0, 1)]


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("python", help="a Python that has the earlier commit installed")
    parser.add_argument("--bot", default="expert", help="the level that both sides play")
    parser.add_argument("--deals", type=int, default=50)
    parser.add_argument("--seed", type=int, default=1, help="that of the first deal")
    parser.add_argument("--marine-worlds", action="store_true")
    given = parser.parse_args()
    seeds = range(given.seed, given.seed + given.deals)
    jobs = [(given.python, given.bot, seed, given.marine_worlds) for seed in seeds]
    wins, margins, ours, theirs = Mean(), Mean(), 0.0, 0.0
    with Workers() as workers:
        for seed, (first, second) in zip(seeds, workers.map(deal, jobs), strict=True):
            if isinstance(first, str) or isinstance(second, str):
                why = first if isinstance(first, str) else second
                print(f"deal {seed} is left out: {why}", flush=True)
                continue
            wins.add(first.won + second.won, 2)
            margins.add(first.margin + second.margin, 2)
            ours += first.our_seconds + second.our_seconds
            theirs += first.their_seconds + second.their_seconds
            rate, margin = wins.rate(), margins.estimate()
            print(
                f"{wins.count} games: {rate.value:.0%} won ({rate.low:.0%} to {rate.high:.0%}),"
                f" by {margin.value:+.1f} ± {margin.margin:.1f} points,"
                f" in {ours / theirs:.2f} times its time",
                flush=True,
            )


if __name__ == "__main__":
    main()
