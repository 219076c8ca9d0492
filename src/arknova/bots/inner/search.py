"""The old name of `arknova.bots.search.turn`."""

from arknova.bots.search.turn import Line, Search, cards_in_sight, finish_by_habit

__all__ = ["Line", "Search", "cards_in_sight", "finish_by_habit"]
