"""Moved to `arknova.drawing`."""

from arknova.drawing.terrain import (
    bonus_spot,
    cell_bonuses,
    left_edge,
    printed,
    socket_bonuses,
    terrain,
)

__all__ = ["bonus_spot", "cell_bonuses", "left_edge", "printed", "socket_bonuses", "terrain"]
