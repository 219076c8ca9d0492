"""Carries moves out, and runs all steps that ask nothing."""

from __future__ import annotations

from arknova.engine.model.moves import DONE, Move
from arknova.engine.model.perks import FreeMove
from arknova.engine.model.player import Player
from arknova.engine.model.state import State
from arknova.engine.model.step import Step
from arknova.engine.rules.actions.choosing import AFTER_FINISHING
from arknova.engine.rules.flow.pool import ORDER_EFFECTS, begin_effect, resolve_plain_gains
from arknova.engine.rules.flow.turn import EndTurn


def open_free_moves(state: State, player: Player) -> list[FreeMove]:
    return [free for free in player.perks.free_moves if free.is_open(state)]


def legal_moves(state: State, player: Player, step: Step) -> list[Move]:
    own = step.moves(state, player)
    if not step.between_effects or not player.perks.free_moves:
        return own
    asked = len(own) > 1 or (step.always_asked and own[0] is not DONE)
    moves = own
    for free in open_free_moves(state, player):
        moves = moves + free.offers(state, player, step, own, asked)
    return moves


def carry_out(state: State, player: Player, step: Step, move: Move) -> None:
    if not player.perks.free_moves or not _play_free_move(state, player, move):
        _resolve(state, player, step, move)


def _play_free_move(state: State, player: Player, move: Move) -> bool:
    for free in player.perks.free_moves:
        if free.verb == move.verb:
            source = state.source
            if free.once_a_turn:
                state.used = (*state.used, free.verb)
            free.carry_out(state, player, move)
            state.source = source
            return True
    return False


def _resolve(state: State, player: Player, step: Step, move: Move) -> None:
    if state.effect is None:
        state.stack.pop()
    else:
        state.effect = None
    step.resolve(state, player, move)


def run(state: State) -> None:
    """Go on until somebody has something to decide, or the game is over."""
    while not state.over:
        step = state.effect
        if step is None:
            step = _next_step(state)
        seat = step.decider(state)
        player = state.players[seat]
        moves = legal_moves(state, player, step)
        move = moves[0]
        if len(moves) > 1 or (step.always_asked and move is not DONE):
            state.seat, state.legal = seat, moves
            if step.shows_unused_projects:
                state.reveals += 1
            return
        if step.logs_in_vain and move is DONE:
            state.note("in-vain", player, name=step.kind)
        _resolve(state, player, step, move)
    state.seat, state.legal = state.to_move, []


def _next_step(state: State) -> Step:
    if state.pending:
        player = state.players[state.active]
        resolve_plain_gains(state, player)
        if len(state.pending) == 1 and not (
            player.perks.free_moves and open_free_moves(state, player)
        ):
            begin_effect(state, state.pending[0])
            return state.step()
        if state.pending:
            state.effect, state.source = ORDER_EFFECTS, state.stack_source
            return ORDER_EFFECTS
    state.source = state.stack_source
    if state.after_finishing and isinstance(state.stack[-1], EndTurn):
        state.stack.append(AFTER_FINISHING)  # for a free move after the last action
    return state.stack[-1]
