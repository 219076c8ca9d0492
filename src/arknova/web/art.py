"""Moved to `arknova.drawing`."""

from arknova.drawing.art import ICONS, PICTURES
from arknova.drawing.pictures import picture

__all__ = ["ICONS", "PICTURES", "picture"]
