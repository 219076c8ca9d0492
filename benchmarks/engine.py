"""The engine beside catanatron, in one run: CPU time on one core, through the public API.

Usage: python benchmarks/engine.py [SECONDS for each measurement] [FOLDER with an earlier release]

The measurements take turns, and each figure is the median of five, so that a change in the
machine's speed hits both sides of a ratio.
"""

import gc
import itertools
import json
import os
import random
import statistics
import subprocess
import sys
import time
import tracemalloc
from collections.abc import Callable
from pathlib import Path

import catanatron
from rich.console import Console
from rich.table import Table

import arknova
from arknova import Game, bots

TURNS_EACH = 35
FULL_ZOO = 35
REPEATS = 5
PAIRS = 60
SOURCE = Path(__file__).parent.parent / "src"
seeds = itertools.count()
choose = random.Random(0).choice

# One piece of work returns how many decisions (or copies) and turns it made.
Work = Callable[[], tuple[int, int]]


def play_out(game: Game, last_turn: int = 10**6) -> tuple[int, int]:
    """Only decisions that offer a choice are counted, though all take time."""
    choices, first_turn = 0, game.turn
    while not game.over and game.turn < last_turn:
        moves = game.moves()
        choices += len(moves) > 1
        game.play(choose(moves))
    return choices, game.turn - first_turn


def our_game(players: int, **options: bool) -> tuple[int, int]:
    seed = next(seeds)
    maps = [str((seed + seat) % 9) for seat in range(players)] if seed % 10 else None
    return play_out(Game.new(players, seed, maps, turn_limit=TURNS_EACH, **options))


def new_catan() -> catanatron.Game:
    colors = catanatron.Color.RED, catanatron.Color.BLUE
    return catanatron.Game([catanatron.RandomPlayer(color) for color in colors], next(seeds) + 1)


def play_catan(game: catanatron.Game, turns: int) -> tuple[int, int]:
    decisions = 0
    while game.winning_color() is None and game.state.num_turns < turns:
        game.execute(choose(game.state.playable_actions))
        decisions += 1
    return decisions, game.state.num_turns


def copies(game: Game | catanatron.Game) -> tuple[int, int]:
    for _ in range(200):
        game.copy()
    return 200, 0


def from_bot_games() -> tuple[Game, list[Game]]:
    """A position in mid-game, and late ones in which both zoos are nearly full."""
    late: list[Game] = []
    for seed in itertools.count():
        game, bot = Game.new(2, seed, "deal"), bots.make("easy", seed)
        while not game.over:
            turn = game.turn
            game.play(bot.choose(game))
            if game.turn == TURNS_EACH != turn:
                middle = game.copy()
            if game.turn != turn and min(cells_built(game)) >= FULL_ZOO:
                late.append(game.copy())
                break
        if len(late) == 10:
            return middle, late
    raise AssertionError


def cells_built(game: Game) -> list[int]:
    players = game.position()["players"]
    return [sum(len(one["cells"]) for one in player["buildings"]) for player in players]


def rate(work: Work, seconds: float) -> tuple[float, float]:
    start, decisions, turns = time.process_time(), 0, 0
    while (spent := time.process_time() - start) < seconds:
        more_decisions, more_turns = work()
        decisions, turns = decisions + more_decisions, turns + more_turns
    return decisions / spent, turns / spent


def paired(one: Work, other: Work) -> tuple[float, float, float]:
    """Two rates that lie close together, and their ratio, from many short turns of each."""
    pairs = [(rate(one, 0.05)[0], rate(other, 0.05)[0]) for _ in range(PAIRS)]
    first, second = (statistics.median(rates) for rates in zip(*pairs, strict=True))
    return first, second, statistics.median(a / b for a, b in pairs)


def rate_of_build(folder: Path, seconds: float) -> tuple[float, float]:
    command = [sys.executable, __file__, str(seconds), "--rate"]
    output = subprocess.check_output(command, env={**os.environ, "PYTHONPATH": str(folder)})
    return tuple(json.loads(output))


def start_up(code: str) -> float:
    timed = f"import time; start = time.process_time(); {code}; print(time.process_time() - start)"
    one_thread = {**os.environ, "OPENBLAS_NUM_THREADS": "1"}
    return float(subprocess.check_output([sys.executable, "-c", timed], env=one_thread))


def bytes_kept(make: Callable[[], object]) -> int:
    gc.collect()
    tracemalloc.start()
    kept = make()
    gc.collect()
    size = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    del kept
    return size


def blocks_after(games: int) -> int:
    for _ in range(games):
        our_game(2)
    gc.collect()
    return sys.getallocatedblocks()


def main(seconds: float, release: Path | None) -> None:
    middle, late = from_bot_games()
    catan_middle = new_catan()
    play_catan(catan_middle, TURNS_EACH)
    late_games = itertools.cycle(late)

    def late_turns() -> tuple[int, int]:
        game = next(late_games).copy()
        return play_out(game, game.turn + 8)

    measures: dict[str, Callable[[], tuple[float, float]]] = {
        "theirs": lambda: rate(lambda: play_catan(new_catan(), 2 * TURNS_EACH), seconds),
        "ours": lambda: rate(lambda: our_game(2), seconds),
        "four": lambda: rate(lambda: our_game(4), seconds),
        "late": lambda: rate(late_turns, seconds),
        "uncompiled": lambda: rate_of_build(SOURCE, seconds),
        "their copy": lambda: rate(lambda: copies(catan_middle), seconds / 2),
        "our copy": lambda: rate(lambda: copies(middle), seconds / 2),
        "numpy": lambda: (start_up("import numpy"), 0),
        "import": lambda: (start_up("import arknova; arknova.Game.new(2)"), 0),
    }
    if release:
        installed = Path(arknova.__file__).parents[1]
        measures["release"] = lambda: rate_of_build(release, seconds)
        measures["installed"] = lambda: rate_of_build(installed, seconds)
    runs = [{name: measure() for name, measure in measures.items()} for _ in range(REPEATS)]
    got = {name: statistics.median(run[name][0] for run in runs) for name in measures}
    turns = {name: statistics.median(run[name][1] for run in runs) for name in measures}
    size = bytes_kept(lambda: [middle.copy() for _ in range(1000)]) / 1000
    warmed_up = blocks_after(2000)
    growth = blocks_after(10_000) - warmed_up

    table = Table("measure", "ours", "compared with", "ratio", "target")

    def row(name: str, ours: float, theirs: float, unit: str, ratio: float, target: str) -> None:
        figures = [f"{value:,.{0 if value > 500 else 1}f}{unit}" for value in (ours, theirs)]
        table.add_row(name, *figures, f"{ratio:.2f}", target)

    for name, ours, theirs, target in (
        ("decisions a second; catanatron", got["ours"], got["theirs"], ">= 7"),
        ("turns a second; catanatron", turns["ours"], turns["theirs"], ""),
        ("with full zoos; whole games", got["late"], got["ours"], ">= 0.5"),
        ("uncompiled; catanatron", got["uncompiled"], got["theirs"], ">= 1"),
    ):
        row(name, ours, theirs, "", ours / theirs, target)
    ours, theirs, ratio = paired(lambda: our_game(2, marine_worlds=True), lambda: our_game(2))
    row("Marine Worlds; base game", ours, theirs, "", ratio, ">= 0.8")
    if release:
        ours, theirs = got["installed"], got["release"]
        row("decisions a second; that release", ours, theirs, "", ours / theirs, ">= 0.9")
    ours, theirs = 1e6 / got["our copy"], 1e6 / got["their copy"]
    row("a copy; catanatron", ours, theirs, " us", theirs / ours, ">= 10")
    four, two = 1e6 / got["four"], 1e6 / got["ours"]
    row("a decision with four; with two", four, two, " us", four / two, "<= 1.3")
    ours, theirs = 1e3 * got["import"], 1e3 * got["numpy"]
    row("import and Game.new; import numpy", ours, theirs, " ms", ours / theirs, "<= 2")
    table.add_row("a mid-game copy", f"{size:,.0f} B", "", "", "< 10 kB")
    table.add_row("growth over 10,000 games", f"{growth} blocks", "", "", "none")
    print(f"arknova is {'compiled' if arknova.COMPILED else 'NOT compiled'}")
    Console(width=100).print(table)


if __name__ == "__main__":
    duration = float(sys.argv[1]) if len(sys.argv) > 1 else 1.0
    if "--rate" in sys.argv:
        rate(lambda: our_game(2), duration / 3)
        print(json.dumps(rate(lambda: our_game(2), duration)))
    else:
        main(duration, Path(sys.argv[2]) if len(sys.argv) > 2 else None)
