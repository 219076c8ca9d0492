"""Decisions a second in random play: the engine alone, and through each environment.

    python benchmarks/env.py [--games N]

Every loop pays for choosing its move, an agent for finding it in the mask. The time is this
process's processor time, and the median of five alternating rounds counts.
"""

import argparse
import random
import statistics
import time

import arknova
from arknova import Game
from arknova.env import GymEnv, env

TABLES = {players: env(players) for players in (1, 2, 3, 4)}
SOLO = GymEnv()


def engine(players, games):
    choice, decisions = random.Random(0).choice, 0
    for seed in range(games):
        game = Game.new(players, seed)
        while not game.over:
            game.play(choice(game.moves()))
            decisions += 1
    return decisions


def pettingzoo(players, games):
    choice, decisions, table = random.Random(0).choice, 0, TABLES[players]
    for seed in range(games):
        table.reset(seed)
        for _ in table.agent_iter():
            observation, _, over, _, _ = table.last()
            if over:
                break
            table.step(choice(observation["action_mask"].view(bool).nonzero()[0].tolist()))
            decisions += 1
    return decisions


def gymnasium(players, games):
    choice, decisions, table = random.Random(0).choice, 0, SOLO
    for seed in range(games):
        (_, info), over = table.reset(seed=seed), False
        while not over:
            action = choice(info["action_mask"].view(bool).nonzero()[0].tolist())
            _, _, over, _, info = table.step(action)
            decisions += 1
    return decisions


def speed(loop, players, games):
    started = time.process_time()
    return loop(players, games) / (time.process_time() - started)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40)
    games = parser.parse_args().games
    print(f"arknova {arknova.__version__}, {'compiled' if arknova.COMPILED else 'uncompiled'}")
    for loop, players in [(gymnasium, 1), *((pettingzoo, players) for players in (1, 2, 3, 4))]:
        count = games * (12 if players == 1 else 1)
        rounds = [(speed(engine, players, count), speed(loop, players, count)) for _ in range(5)]
        alone, wrapped = map(statistics.median, zip(*rounds, strict=True))
        print(
            f"{loop.__name__:10} {players} players: {wrapped:9,.0f} a second, "
            f"{wrapped / alone:.0%} of the engine's {alone:,.0f}"
        )


if __name__ == "__main__":
    main()
