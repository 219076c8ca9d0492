"""Computer players."""

from __future__ import annotations

import operator
from typing import Protocol, SupportsIndex

from arknova.bots.basic import Easy, RandomBot, SeededBot, Yardstick
from arknova.engine.model.moves import Move
from arknova.game import Game

__all__ = ["NAMES", "Bot", "make"]

NAMES = ("random", "easy", "medium", "hard", "expert", "yardstick")


class Bot(Protocol):
    def choose(self, game: Game) -> Move | str:
        """A move for `game.seat`. `game` stays as it is."""


def make(name: str, seed: SupportsIndex = 0) -> SeededBot:
    """A computer player. Its `choose(game, seat)` also serves the others of `game.deciding`.

    >>> game = Game.from_position({"players": [{}, {}]})
    >>> make("easy").choose(game) in game.moves()
    True

    Raises ValueError for a name that is not in `NAMES`.
    """
    if name not in NAMES:
        raise ValueError(f"there is no bot {name!r}; choose from {', '.join(NAMES)}")
    makers: dict[str, type[SeededBot]] = {
        "random": RandomBot,
        "easy": Easy,
        "yardstick": Yardstick,
    }
    if name not in makers:
        from arknova.bots.learned import Expert, Hard, Medium  # NumPy is slow to import

        makers = {"medium": Medium, "hard": Hard, "expert": Expert}
    return makers[name](operator.index(seed))
