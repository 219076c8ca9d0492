"""The pending effects: those that resolve by themselves, and the order of the others."""

from __future__ import annotations

from typing import ClassVar, Final

from arknova.engine.model.moves import DONE, Move
from arknova.engine.model.perks import reach_of_free_moves
from arknova.engine.model.player import Player
from arknova.engine.model.state import State
from arknova.engine.model.step import CHAIN, THE_PLAYER, Pending, Step


def _reach_of_others(state: State, player: Player, entry: Pending) -> int:
    reach = reach_of_free_moves(state, player)
    for other in state.pending:
        if other is not entry:
            reach |= other.effect.reach(state, player)
    return reach


def _next_plain_gain(state: State, player: Player) -> int:
    """The index of an effect that need not wait, or -1.

    One that a chain could change goes last: two small gains may pass a bonus that neither reaches.
    """
    last_resort = -1
    for index, entry in enumerate(state.pending):
        waits = entry.effect.waits_for(state, player)
        if waits == THE_PLAYER or (waits & CHAIN and last_resort >= 0):
            continue
        if not waits or not waits & _reach_of_others(state, player, entry):
            if not waits & CHAIN:
                return index
            last_resort = index
    return last_resort


def resolve_plain_gains(state: State, player: Player) -> None:
    """Resolve every pending effect whose result no order can change."""
    while (index := _next_plain_gain(state, player)) >= 0:
        entry = state.pending.pop(index)
        state.source = entry.source
        entry.effect.resolve(state, player, DONE)


def begin_effect(state: State, entry: Pending) -> None:
    state.pending.remove(entry)
    state.effect, state.source = entry.effect, entry.source


class OrderEffects(Step):
    decision: ClassVar[int] = 10
    between_effects = True

    def moves(self, state: State, player: Player) -> list[Move]:
        moves: list[Move] = []
        for entry in state.pending:
            move = entry.move()
            if move not in moves and entry.effect.ready(state, player):
                moves.append(move)
        return moves

    def resolve(self, state: State, player: Player, move: Move) -> None:
        for entry in state.pending:
            if entry.move() is move:
                begin_effect(state, entry)
                return


ORDER_EFFECTS: Final = OrderEffects()
