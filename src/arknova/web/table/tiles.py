"""Moved to `arknova.drawing`."""

from arknova.drawing.tiles import shape, tile_label, tiles

__all__ = ["shape", "tile_label", "tiles"]
