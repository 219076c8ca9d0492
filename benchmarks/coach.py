"""How long the coach thinks, in processor seconds: `python benchmarks/coach.py [PLAYERS]`."""

import sys
from statistics import median
from time import process_time

from arknova import COMPILED, Game, bots, coach


def main(players: int) -> None:
    start, bot = Game.new(players, seed=1), bots.make("easy")
    game, moves, hints, turn = start.copy(), [], [], 0
    while not game.over:
        if game.turn >= turn + 5:
            turn, began = game.turn, process_time()
            coach.hints(game)
            hints.append(process_time() - began)
        moves.append(bot.choose(game))
        game.play(moves[-1])
    began = process_time()
    turns = len(coach.review(start, moves, 0).verdicts)
    print(f"{players} players, {'compiled' if COMPILED else 'uncompiled'}")
    print(f"review of {turns} turns: {process_time() - began:.1f} s")
    print(f"hint: median {median(hints):.2f} s, longest {max(hints):.2f} s of {len(hints)}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 2)
