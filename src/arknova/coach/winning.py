"""How a game stands for one seat."""

from __future__ import annotations

import math
from typing import Final, SupportsIndex

from arknova.bots.evaluation.clock import turn_is_to_come
from arknova.bots.evaluation.prospects import Known
from arknova.bots.network import shipped
from arknova.bots.search.turn import Search, cards_in_sight, finish_by_habit
from arknova.engine.formats import fields
from arknova.engine.model.state import State
from arknova.engine.rules.flow.loop import moves_of
from arknova.engine.views.redeal import redeal
from arknova.game import Game, state_of

# The network is too shy of naming a winner, and overrates whichever seat it looks from. So its
# odds are raised to a power and divided. Both numbers are fitted to 1,300 duels with the shipped
# weights; `arknova check-coach` tests them on others.
BOLDNESS: Final = 1.12
OPTIMISM: Final = 1.27


def chances(game: Game, seat: SupportsIndex) -> float:
    """That seat's chance to win, from 0 to 1, by what it may know. Winners of a tie share 1.

    >>> ahead = Game.from_position({"turn": 51, "players": [{"appeal": 90}, {}]})
    >>> chances(ahead, 0) > 0.9 > 0.1 > chances(ahead, 1)
    True

    Raises ValueError for a seat that the game does not have.
    """
    seat = checked_seat(game, seat)
    end, known = between_two_turns(state_of(game), seat)
    chance = float(shipped().judge([end], seat, known).chances[0])
    if end.over or game.players == 1:
        return chance
    win, loss = math.pow(chance, BOLDNESS), math.pow(1 - chance, BOLDNESS)
    return win / (win + OPTIMISM * loss)


def checked_seat(game: Game, seat: SupportsIndex) -> int:
    return fields.number("seat", seat, 0, game.players - 1)


def cheap_search() -> Search:
    return Search(shipped().values, breadth=3, width=1, margin=3.0)


def between_two_turns(state: State, seat: int) -> tuple[State, Known]:
    """The next moment that the network can judge, as `seat` may expect it, and the known cards."""
    world = redeal(state, seat, 0)
    known = cards_in_sight(world, seat)
    if world.over or turn_is_to_come(world):
        return world, known
    if moves_of(world, seat):
        return cheap_search().best(world, seat)[0].end, known
    finish_by_habit(world, seat, known)
    return world, known
