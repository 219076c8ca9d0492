"""Short games to look back on, and positions whose best turn is plain."""

from arknova import Game, bots
from arknova.tables import Options, SeatPlan

CHEETAH = 401
ANIMALS_STRONGEST = ["association", "build", "cards", "sponsors", "animals"]
EMPTY_FIVE = {"type": "enclosure-5", "cells": ["a1", "a2", "a3", "a4", "a5"]}


def last_solo_turn():
    """Playing the cheetah brings 6 appeal; nothing else brings more than 1."""
    zoo = {"map": "0", "hand": [CHEETAH], "actions": ANIMALS_STRONGEST, "buildings": [EMPTY_FIVE]}
    return {"turn": 27, "players": [zoo]}


def played(players, turns, seed=1, bot="easy", **options):
    """The start of a game and the moves of its first turns."""
    start, player, moves = Game.new(players, seed, **options), bots.make(bot), []
    game = start.copy()
    while not game.over and game.turn <= turns:
        moves.append(player.choose(game))
        game.play(moves[-1])
    return start, moves


def finished_table(tables, visitor, name="Ada", turn_limit=3, rivals=("easy",)):
    """A game in which the visitor, in the first seat, only ever takes X-tokens."""
    seats = [SeatPlan(name), *(SeatPlan(bot=bot) for bot in rivals)]
    options = Options(turn_limit=turn_limit, shuffle_seats=False)
    table = tables.create(visitor, seats, options, seed=3).id
    while (sight := tables.look(table, visitor)).moves:
        passes = [move for move in sight.moves if move.startswith("x-token")]
        tables.play(table, visitor, sight.version, [(passes or sight.moves)[-1]])
    assert sight.table.over
    return table


def play_to_the_end(tables, table, visitor, *moves):
    """Play `moves`, and then always the last legal one."""
    moves = list(moves)
    while (sight := tables.look(table, visitor)).moves:
        tables.play(table, visitor, sight.version, [moves.pop(0) if moves else sight.moves[-1]])
