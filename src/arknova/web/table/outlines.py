"""Moved to `arknova.drawing`."""

from arknova.drawing.outlines import (
    CELLS,
    COLUMNS,
    HALF_HEIGHT,
    RADIUS,
    centre,
    middle,
    outline,
    pivot,
    seams,
    touching,
)

__all__ = [
    "CELLS",
    "COLUMNS",
    "HALF_HEIGHT",
    "RADIUS",
    "centre",
    "middle",
    "outline",
    "pivot",
    "seams",
    "touching",
]
