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

# The network's odds are raised to a power and divided. These are the power and the divisor for the
# shipped weights, by players and Marine Worlds. docs/coach.md says how they are fitted.
CORRECTIONS: Final = {
    (1, False): (0.98, 0.99),
    (2, False): (1.13, 0.74),
    (3, False): (1.04, 0.80),
    (4, False): (1.06, 0.69),
    (1, True): (1.00, 0.81),
    (2, True): (1.02, 0.72),
    (3, True): (1.04, 0.80),
    (4, True): (1.06, 0.69),
}


def chances(game: Game, seat: SupportsIndex) -> float:
    """That seat's chance to win, from 0 to 1, by what it may know. Winners of a tie share 1.

    >>> ahead = Game.from_position({"turn": 51, "players": [{"appeal": 90}, {}]})
    >>> chances(ahead, 0) > 0.9 > 0.1 > chances(ahead, 1)
    True

    Raises ValueError for a seat that the game does not have.
    """
    return _chance(state_of(game), checked_seat(game, seat))


def shares(state: State) -> tuple[float, ...]:
    """Every seat's chance. Each knows only its own hand, so among rivals they are scaled to 1."""
    own = [_chance(state, player.seat) for player in state.players]
    whole = sum(own) if len(own) > 1 and any(own) else 1.0
    return tuple(chance / whole for chance in own)


def estimate(state: State, seat: int) -> float:
    """The network's own chance for the seat, before any correction."""
    end, known = between_two_turns(state, seat)
    return float(shipped().judge([end], seat, known).chances[0])


def corrected(chance: float, state: State) -> float:
    return (
        chance
        if state.over
        else with_odds(
            chance, *CORRECTIONS[len(state.players), state.options.edition.marine_worlds]
        )
    )


def with_odds(chance: float, power: float, divisor: float) -> float:
    win, loss = math.pow(chance, power), math.pow(1 - chance, power)
    return win / (win + divisor * loss)


def _chance(state: State, seat: int) -> float:
    return corrected(estimate(state, seat), state)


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
    finish_by_habit(world, seat, known, world.turn)
    return world, known
