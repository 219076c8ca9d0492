"""What actions and observations mean."""

from __future__ import annotations

import operator
from typing import Any, Final, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from arknova.engine.editions import BASE
from arknova.engine.encoding.layout import layouts_of
from arknova.engine.encoding.numbering import numbering_of
from arknova.engine.encoding.observation import Observer
from arknova.engine.model.edition import Edition
from arknova.engine.model.moves import Move
from arknova.game import Game, state_of

ACTIONS: Final = numbering_of(BASE).names
# NumPy takes a ready dtype much faster than a type.
BYTES: Final = np.dtype(np.uint8)
MASK: Final = np.dtype(np.int8)


def actions(edition: Edition = BASE) -> tuple[str, ...]:
    """The move for each action number, in the games of that edition."""
    return numbering_of(edition).names


def legal_actions(game: Game) -> dict[int, Move]:
    """The legal moves of `game.seat`, by their action numbers."""
    return numbering_of(game.edition).numbered_moves(state_of(game))


def observe(game: Game, seat: SupportsIndex | None = None) -> NDArray[np.uint8]:
    """What `seat`, by default `game.seat`, would observe: for a trained policy to play as a bot."""
    index = game.seat if seat is None else operator.index(seat)
    if not 0 <= index < game.players:
        raise ValueError(f"seat: {index} is not from 0 to {game.players - 1}")
    return np.frombuffer(Observer(game.players, game.edition).observe(state_of(game), index), BYTES)


def fields(observation: NDArray[Any], edition: Edition = BASE) -> dict[str, Any]:
    """An observation's parts by name; `seats` lists the observer's own and then the others'.

    >>> fields(observe(Game.new(2, seed=1)))["seats"][0]["money"].tolist()
    [25]
    """
    table, seat = layouts_of(edition).table, layouts_of(edition).seat
    players, rest = divmod(len(observation) - table.size, seat.size)
    if observation.ndim != 1 or rest or not 1 <= players <= 4:
        raise ValueError(
            f"an array of shape {observation.shape} is not an observation of {edition.id}"
        )
    parts: dict[str, Any] = {
        name: observation[start : start + length]
        for name, (start, length, _) in table.fields.items()
    }
    parts["seats"] = [
        {name: row[start : start + length] for name, (start, length, _) in seat.fields.items()}
        for row in observation[table.size :].reshape(players, seat.size)
    ]
    return parts


def observation_box(players: int, edition: Edition = BASE) -> spaces.Box[np.uint8]:
    layouts = [layouts_of(edition).table] + [layouts_of(edition).seat] * players
    high = [top for part in layouts for _, size, top in part.fields.values() for _ in range(size)]
    return spaces.Box(0, np.array(high, BYTES), dtype=np.uint8)
