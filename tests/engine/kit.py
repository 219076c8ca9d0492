"""A small kit for playing as a user would: through the public API alone."""

import json
from pathlib import Path

from arknova import Game

FACTS = Path(__file__).parent / "facts"
ACTIONS = ["animals", "association", "build", "cards", "sponsors"]
FINAL_CARDS = range(1, 12)
BASE_PROJECTS = range(101, 113)
ZOO_CARDS = [*range(113, 133), *range(201, 265), *range(401, 529)]
MARINE_ZOO_CARDS = [*range(134, 140), *range(265, 281), *range(529, 561)]


def facts(name):
    return json.loads((FACTS / f"{name}.json").read_text(encoding="utf-8"))


def building(kind, cells, filled=0):
    return {"type": kind, "cells": cells.split(), "filled": filled}


def seat(strongest=None, **keys):
    """One entry of a position's `players`. `strongest` is the action card in slot 5."""
    if strongest:
        keys["actions"] = [*(action for action in ACTIONS if action != strongest), strongest]
    return keys


def table(*seats, **keys):
    """A game at the start of a turn. With fewer than two seats, blank ones sit down too."""
    return Game.from_position({"players": [*seats, {}, {}][: max(2, len(seats))], **keys})


def solo(player=None, **keys):
    return Game.from_position({"players": [player or {}], **keys})


def play(game, *moves):
    """Play the moves, and return their events."""
    return [event for move in moves for event in game.play(move, record=True)]


def texts(game, seat=None):
    return [str(move) for move in game.moves(seat)]


def decision(game):
    return game.view(None)["decision"]["kind"]


def player(game, seat=0):
    return game.position()["players"][seat]


def finish_set_up(game):
    while game.turn == 0:
        game.play(game.moves()[0])
    return game


def pass_turn(game):
    """Take the X-token action if that is legal, and the first answer to everything else."""
    turn = game.turn
    game.play("x-token animals" if "x-token animals" in texts(game) else "cards")
    while game.turn == turn and not game.over:
        game.play(game.moves()[0])


def play_out(game, chance):
    while not game.over:
        game.play(chance.choice(game.moves()))
    return game


def without_piles(*named):
    """The position keys that leave no card in deck, display or discard pile but those `named`."""
    return {"out_of_play": [card for card in ZOO_CARDS if card not in named]}
