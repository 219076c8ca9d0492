"""The pending effects: those that resolve by themselves, and the order of the others."""

from __future__ import annotations

from typing import Final

from arknova.engine.moves import DONE, Move
from arknova.engine.player import Player
from arknova.engine.state import State
from arknova.engine.step import THE_PLAYER, Pending, Step


def _reach_of_others(state: State, player: Player, entry: Pending) -> int:
    reach = 0
    for other in state.pending:
        if other is not entry:
            reach |= other.effect.reach(state, player)
    return reach


def resolve_plain_gains(state: State, player: Player) -> None:
    """Resolve every pending effect whose result no order can change."""
    pending = state.pending
    index = 0
    while index < len(pending):
        entry = pending[index]
        waits = entry.effect.waits_for(state, player)
        if waits == THE_PLAYER or (waits and waits & _reach_of_others(state, player, entry)):
            index += 1
        else:
            del pending[index]
            state.source = entry.source
            entry.effect.resolve(state, player, DONE)
            index = 0


def begin_effect(state: State, entry: Pending) -> None:
    state.pending.remove(entry)
    state.effect, state.source = entry.effect, entry.source


class OrderEffects(Step):
    harbor_open = True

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
