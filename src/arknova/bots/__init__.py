"""Computer players."""

from __future__ import annotations

import operator
from typing import Protocol, SupportsIndex

from arknova.bots.players import Easy, Player, RandomPlayer, Yardstick
from arknova.engine.model.moves import Move
from arknova.game import Game

__all__ = ["NAMES", "Bot", "make"]

NAMES = ("random", "easy", "medium", "expert", "yardstick")


class Bot(Protocol):
    def choose(self, game: Game) -> Move | str:
        """A move for `game.seat`. `game` stays as it is."""


def make(name: str, seed: SupportsIndex = 0) -> Player:
    """A computer player. Its `choose(game, seat)` also serves the others of `game.deciding`.

    >>> game = Game.from_position({"players": [{}, {}]})
    >>> make("easy").choose(game) in game.moves()
    True

    Raises ValueError for a name that is not in `NAMES`.
    """
    if name not in NAMES:
        raise ValueError(f"there is no bot {name!r}; choose from {', '.join(NAMES)}")
    players: dict[str, type[Player]] = {
        "random": RandomPlayer,
        "easy": Easy,
        "yardstick": Yardstick,
    }
    if name not in players:
        from arknova.bots.learned import Expert, Medium  # NumPy is slow to import

        players = {"medium": Medium, "expert": Expert}
    return players[name](operator.index(seed))
