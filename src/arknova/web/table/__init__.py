"""The game table: drawn from a view, and played by touching the things on it."""

from arknova.web.table.drawing import Drawing, draw_table
from arknova.web.table.extras import Extras
from arknova.web.table.routes import router

__all__ = ["Drawing", "Extras", "draw_table", "router"]
