"""Advice that a table gives without a search."""

from __future__ import annotations

from arknova.bots.search.habits import usual_effect
from arknova.engine.model.moves import Move
from arknova.game import Game, state_of


def usual_order(game: Game) -> Move | None:
    """The pending effect that is usually best taken next; None if no order is being asked."""
    state = state_of(game)
    if not state.legal or state.legal[0].verb != "resolve":
        return None
    return usual_effect(state, state.players[state.seat], state.legal)
