"""A bot in twenty lines. From this folder: arknova simulate --bots greedy:Greedy,random"""

import random


class Greedy:
    """Tries each move, finishes the turn at random a few times, and keeps the best."""

    def __init__(self, seed=0):
        self.random = random.Random(seed)

    def choose(self, game):
        moves = self.random.sample(game.moves(), min(8, len(game.moves())))
        return max(moves, key=lambda move: max(self.outcome(game, move) for _ in range(3)))

    def outcome(self, game, move):
        trial = game.copy()
        trial.play(move)
        while not trial.over and trial.turn == game.turn > 0:
            trial.play(self.random.choice(trial.moves()))
        return trial.scores()[game.seat]
