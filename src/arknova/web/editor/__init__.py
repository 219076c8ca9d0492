"""The analysis board: a position entered by hand, for people at the cardboard game."""

from arknova.web.editor.routes import router

__all__ = ["router"]
