"""The board game Ark Nova. An unofficial fan project."""

from arknova.engine.events import events_for
from arknova.engine.model import state as _state
from arknova.engine.model.moves import Move
from arknova.engine.model.refusals import Refusal
from arknova.game import Game, IllegalMove

__all__ = ["COMPILED", "Game", "IllegalMove", "Move", "Refusal", "__version__", "events_for"]

__version__ = "0.1.0"
COMPILED = not _state.__file__.endswith(".py")
