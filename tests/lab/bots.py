"""Bots as users write them, well and badly. Worker processes import this module by its name."""

import os
import random
import sys
import time


class First:
    def choose(self, game):
        return str(game.moves()[0])


class Unseeded:
    def choose(self, game):
        return random.choice(game.moves())


class Seeded:
    def __init__(self, seed):
        self.random = random.Random(seed)

    def choose(self, game):
        return self.random.choice(game.moves())


class Meddling:
    """Chooses as `First` does, after playing on the game that it was given."""

    def choose(self, game):
        move = game.moves()[0]
        game.play(game.moves()[-1])
        return move


class Peeking(First):
    decks = []  # noqa: RUF012

    def choose(self, game):
        self.decks.append(game.position()["deck"])
        return super().choose(game)


class Slow(First):
    def choose(self, game):
        time.sleep(0.005)
        return super().choose(game)


class Raising(First):
    """Fails in its first turn as the second seat."""

    def choose(self, game):
        return self.fail() if game.turn == 2 and game.seat == 1 else super().choose(game)

    def fail(self):
        raise KeyError("no plan")


class Illegal(Raising):
    def fail(self):
        return "play 999"


class Silent(Raising):
    def fail(self):
        return None


class Leaving(Raising):
    def fail(self):
        sys.exit(3)


class Crashing(Raising):
    def fail(self):
        os._exit(7)


class Demanding(First):
    def __init__(self, depth):
        self.depth = depth


class Mute:
    pass
