"""A finished zoo in a few numbers, and the expert's usual ones."""

from __future__ import annotations

import json
from functools import cache
from importlib import resources
from typing import Final

from arknova.coach.reasons import income
from arknova.engine.model.names import Json
from arknova.game import Game, state_of

USUAL_VERSION: Final = 1


def figures(game: Game, seat: int) -> dict[str, int]:
    state = state_of(game)
    player = state.players[seat]
    since_own_turn = (state.to_move - seat) % game.players
    return {
        "turns": max(0, state.turn - since_own_turn + game.players - 1) // game.players,
        "income": income(game.view(None)["players"][seat]),
        "animals": len(player.animals),
        "sponsors": len(player.sponsors),
        "projects": len(player.map_bonuses),
        "upgrades": player.upgraded.bit_count(),
        "appeal": player.appeal,
        "conservation": player.conservation,
    }


@cache
def usual(players: int) -> Json:
    """The expert's mean `figures` over so many `zoos`, for the nearest measured `players`.

    `arknova check-coach` writes the file.
    """
    stored = json.loads(resources.files(__package__).joinpath("usual.json").read_bytes())
    assert stored["version"] == USUAL_VERSION
    nearest: Json = min(stored["games"], key=lambda entry: abs(entry["players"] - players))
    return nearest
