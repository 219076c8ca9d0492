"""The old name of `arknova.bots.search.lookahead`."""

from arknova.bots.search.lookahead import OWN_TURNS, TRUST

__all__ = ["OWN_TURNS", "TRUST"]
