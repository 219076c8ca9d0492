"""Moved to `arknova.drawing`."""

from arknova.drawing.emblems import (
    ICONS_URL,
    UNIVERSITY_EMBLEMS,
    bonus_name,
    emblem,
    gain_name,
    portrait,
)

__all__ = ["ICONS_URL", "UNIVERSITY_EMBLEMS", "bonus_name", "emblem", "gain_name", "portrait"]
