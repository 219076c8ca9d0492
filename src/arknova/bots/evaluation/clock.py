"""How much of the game is left, as seen between two turns."""

from __future__ import annotations

from typing import Final

from arknova.engine.model.names import SPONSORS
from arknova.engine.model.player import Player
from arknova.engine.model.state import NOT_TRIGGERED, State
from arknova.engine.rules.actions.choosing import ChooseAction
from arknova.engine.rules.tracks import SOLO_ROUNDS, SOLO_TURNS, score

USUAL_TURNS: Final = 33


def turn_is_to_come(state: State) -> bool:
    """Whether the player to move has yet to choose the turn's action."""
    return state.effect is None and bool(state.stack) and isinstance(state.stack[-1], ChooseAction)


def turns_played(state: State) -> int:
    return state.turn - 1 if turn_is_to_come(state) else state.turn


def turns_before(state: State, player: Player) -> int:
    """The other players' turns before this player's next."""
    following = state.to_move if turn_is_to_come(state) or not state.turn else state.to_move + 1
    return (player.seat - following) % len(state.players)


def last_turns(state: State) -> int:
    """The turns still to come once this one has ended, or `NOT_TRIGGERED`."""
    if state.options.solo or turn_is_to_come(state) or state.in_break:
        return state.last_turns
    if state.last_turns != NOT_TRIGGERED:
        return state.last_turns - 1
    return len(state.players) - 1 if score(state.players[state.to_move]) >= 0 else NOT_TRIGGERED


def turns_to_close(gap: int) -> float:
    """The turns that a player usually needs for so many points; zoos speed up as they grow."""
    return 1.0 + max(0, gap) / (7.6 - gap / 28.0)


def turns_left(state: State, player: Player) -> float:
    """An estimate of this player's turns to come, from the count of turns and the rivals' pace."""
    if state.over:
        return 0.0
    played = turns_played(state)
    if state.options.solo:
        return float(SOLO_TURNS - played)
    last = last_turns(state)
    if last != NOT_TRIGGERED:
        return 1.0 if turns_before(state, player) < last else 0.0
    left = max(5.0, USUAL_TURNS - played / len(state.players))
    for rival in state.players:
        if rival is not player:
            left = min(left, turns_to_close(-score(rival)))
    return left


def can_break(state: State, player: Player) -> int:
    """1 if the player's Sponsors action could bring the break, and 2 if without X-tokens."""
    lacking = state.break_in - player.strength(SPONSORS)
    if state.options.solo or not state.break_in or lacking > player.x_tokens:
        return 0
    return 1 if lacking > 0 else 2


def solo_breaks_left(state: State) -> int:
    breaks = 0
    for last in SOLO_ROUNDS:
        if state.turn <= last < SOLO_TURNS:
            breaks += 1
    return breaks


def breaks_left(state: State, turns: float) -> float:
    """The breaks whose income can still be spent."""
    if state.options.solo:
        return float(solo_breaks_left(state))
    return max(0.0, turns - 1.0) / 5.8
