"""From one decision to the next."""

from __future__ import annotations

from arknova.engine.model.moves import Move
from arknova.engine.model.state import Played, State
from arknova.engine.rules.flow.steps import carry_out, legal_moves, run
from arknova.engine.rules.flow.venom import owes_venom, paying_moves


def moves_of(state: State, seat: int) -> list[Move]:
    """What `seat` may do now: nothing, unless it is deciding."""
    if state.over:
        return []
    if seat == state.seat:
        return state.legal
    step = state.step()
    return step.moves(state, state.players[seat]) if seat in step.deciders(state) else []


def play_if_legal(state: State, move: object) -> bool:
    """The quick way for a move of `state.seat` that was taken from its list."""
    for legal in state.legal:
        if legal is move:
            play(state, state.seat, legal)
            return True
    return False


def moves_despite_venom(state: State, seat: int) -> list[Move]:
    """The first release let venom be dodged, and its stored games may do so."""
    if state.over or seat != state.seat:
        return moves_of(state, seat)
    return legal_moves(state, state.players[seat], state.step())


def play(state: State, seat: int, move: Move) -> None:
    """Carry out a legal move, and all that follows by itself."""
    step = state.step()
    state.played = Played(move, seat, step, state.played)
    carry_out(state, state.players[seat], step, move)
    advance(state)


def advance(state: State) -> None:
    """Go on until somebody has something to decide, or the game is over."""
    run(state)
    if state.over:
        return
    if owes_venom(state):
        state.legal = paying_moves(state)
    if state.played is None and state.turn:
        remember_origin(state)


def list_moves_anew(state: State) -> None:
    """For a decision whose state has been dealt afresh or read from a file."""
    state.legal = legal_moves(state, state.players[state.seat], state.step())
    if owes_venom(state):
        state.legal = paying_moves(state)


def remember_origin(state: State) -> None:
    state.origin = None
    state.origin = state.copy()
