"""Moved to `arknova.drawing.notebook`."""

from arknova.drawing import notebook
from arknova.game import Game


def picture(game: Game, language: str = "en") -> str:
    return notebook.picture(game.view(None), language)
