"""The inputs that training uses: those of all editions, so that their games can be mixed."""

from __future__ import annotations

from functools import cache

import numpy as np
from numpy.typing import NDArray

from arknova.bots.evaluation.prospects import Known
from arknova.bots.features.position import Layout, layout_of, write_positions
from arknova.bots.network import Network
from arknova.engine.model.state import State
from arknova.game import Game, state_of


@cache
def all_inputs() -> list[str]:
    return layout_of(state_of(Game.new(2, 0))).names


@cache
def expansion_inputs() -> NDArray[np.bool_]:
    """Which of all inputs no base game has."""
    return np.isin(all_inputs(), layout_of(state_of(Game.new(2, 0))).names, invert=True)


@cache
def _columns(layout: Layout) -> list[int]:
    return [all_inputs().index(name) for name in layout.names]


def inputs_of(state: State, seat: int, known: Known) -> tuple[NDArray[np.uint8], float]:
    """A row of all inputs, and the hand-made estimate."""
    data, (estimate,) = write_positions([state], seat, known)
    row = np.zeros(len(all_inputs()), np.uint8)
    row[_columns(layout_of(state))] = np.frombuffer(data, np.uint8)
    return row, estimate


def widened(start: Network) -> Network:
    """`start` for all inputs."""
    return start.arranged(all_inputs())
