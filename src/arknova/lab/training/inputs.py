"""The inputs that training uses: those of all editions, so that their games can be mixed."""

from __future__ import annotations

from functools import cache

import numpy as np
from numpy.typing import NDArray

from arknova.bots.evaluation.prospects import Known
from arknova.bots.features.position import Layout, layout_of, write_positions
from arknova.bots.network import Network
from arknova.engine.editions import BASE, FULL, MAP_SETS
from arknova.engine.model.names import CATEGORY_ICONS, ICONS
from arknova.engine.model.state import State
from arknova.game import Game, state_of


@cache
def all_inputs() -> list[str]:
    return layout_of(state_of(Game.new(2, 0, marine_worlds=True, map_sets=MAP_SETS))).names


@cache
def _columns(layout: Layout) -> NDArray[np.intp]:
    return np.array([all_inputs().index(name) for name in layout.names])


def inputs_of(state: State, seat: int, known: Known) -> tuple[NDArray[np.uint8], float]:
    """A row of all inputs, and the hand-made estimate."""
    data, (estimate,) = write_positions([state], seat, known)
    row = np.zeros(len(all_inputs()), np.uint8)
    row[_columns(layout_of(state))] = np.frombuffer(data, np.uint8)
    return row, estimate


def widened(start: Network) -> Network:
    """`start` for all inputs. A new card or map begins as the mean of its like, not as nothing."""
    names, known = all_inputs(), set(start.inputs)
    weights = start.arranged(names).weights
    for row, name in enumerate(names):
        if name not in known and ":" in name:
            like = [at for at, other in enumerate(names) if other in known and _alike(name, other)]
            if like:
                weights["w1"][row] = weights["w1"][like].mean(0)
    return Network(names, weights, start.origin)


def _alike(name: str, other: str) -> bool:
    (group, _, member), (other_group, _, other_member) = name.partition(":"), other.partition(":")
    if not member or group != other_group:
        return False
    if group.endswith(".map"):
        version_of = FULL.maps[member].version_of
        dealt = bool(FULL.maps[other_member].set)
        return other_member == version_of if version_of in BASE.maps else dealt
    if group == "hand.card":
        return type(FULL.cards[int(member)]) is type(FULL.cards[int(other_member)])
    return not group.endswith(".icons") or ICONS.index(other_member) in CATEGORY_ICONS
