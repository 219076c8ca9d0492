"""Bots by name: ours, or a user's as `package.module:Class`."""

from __future__ import annotations

import inspect
from collections.abc import Callable
from difflib import get_close_matches
from functools import cache
from importlib import import_module

from arknova import bots
from arknova.engine.model.moves import Move
from arknova.game import Game
from arknova.lab.errors import LabError


class Guest:
    """A user's bot. It gets a redeal, so it can neither peek nor change the game."""

    def __init__(self, bot: bots.Bot, seed: int) -> None:
        self._bot = bot
        self._seed = seed
        self._decisions = 0

    def choose(self, game: Game) -> Move | str:
        self._decisions += 1
        return self._bot.choose(self.last_shown(game))

    def last_shown(self, game: Game) -> Game:
        """The game as the bot got it for its latest decision."""
        return game.redeal(game.seat, self._seed + self._decisions)


def check_bot(name: str) -> None:
    """Raises LabError if there is no such bot."""
    if name not in bots.NAMES:
        _maker(name)


def make_bot(name: str, seed: int) -> bots.Bot:
    """A user's class is called with `seed=` if it has such a parameter."""
    if name in bots.NAMES:
        return bots.make(name, seed)
    maker = _maker(name)
    return Guest(maker(seed=seed) if _takes_seed(maker) else maker(), seed)


def _takes_seed(maker: Callable[..., bots.Bot]) -> bool:
    try:
        return "seed" in inspect.signature(maker).parameters
    except ValueError:  # a compiled class need not have a signature
        return False


@cache
def _maker(name: str) -> Callable[..., bots.Bot]:
    module_name, colon, attribute = name.rpartition(":")
    if not colon:
        close = get_close_matches(name.lower(), bots.NAMES, 1)
        raise LabError(
            f"there is no bot {name!r}{f' (did you mean {close[0]}?)' if close else ''}; "
            f"choose from {', '.join(bots.NAMES)}, or name your own as package.module:Class"
        )
    if module_name.endswith(".py") or "/" in module_name or "\\" in module_name:
        raise LabError(f"{name}: name the module, not its file, as in package.module:Class")
    try:
        module = import_module(module_name)
    except Exception as error:
        cause = f"{type(error).__name__}: {error}"
        raise LabError(f"{name}: cannot import {module_name!r} ({cause})") from error
    maker: Callable[..., bots.Bot] | None = getattr(module, attribute, None)
    if not callable(maker):
        raise LabError(f"{name}: {module_name} has no class {attribute!r}")
    if isinstance(maker, type) and not hasattr(maker, "choose"):
        raise LabError(f"{name}: a bot needs a method choose(game)")
    return maker
