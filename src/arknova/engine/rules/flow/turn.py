"""The beginning and the end of a turn."""

from __future__ import annotations

from typing import ClassVar, Final

from arknova.engine.model.moves import END_TURN, Move
from arknova.engine.model.names import FROM_TURN, FROM_VENOM
from arknova.engine.model.player import Player
from arknova.engine.model.state import NOT_TRIGGERED, State
from arknova.engine.model.step import Step
from arknova.engine.rules import piles
from arknova.engine.rules.actions.choosing import CHOOSE_ACTION
from arknova.engine.rules.flow.breaks import hold_break
from arknova.engine.rules.flow.scoring import begin_final_scoring
from arknova.engine.rules.tracks import SOLO_ROUNDS, SOLO_TURNS, pay, score

VENOM_COST: Final = 2
ONLY_END_TURN: Final = [END_TURN]


def begin_turn(state: State, turn: int, seat: int) -> None:
    state.turn = turn
    state.to_move = state.active = seat
    state.used = state.used_in_action = ()
    state.acted = state.venom_discarded = False
    state.source = state.stack_source = FROM_TURN
    state.played = None
    state.stack.append(END_OF_TURN)
    state.stack.append(CHOOSE_ACTION)
    state.note("turn", state.players[seat], turn)


def venom_due(state: State, player: Player) -> int:
    return min(VENOM_COST, player.money) if player.venom and not state.venom_discarded else 0


def break_is_due(state: State) -> bool:
    if state.options.solo:
        return state.turn < SOLO_TURNS and state.turn in SOLO_ROUNDS
    return state.break_in == 0


class EndTurn(Step):
    decision: ClassVar[int] = 12
    always_asked = True
    between_effects = True

    def moves(self, state: State, player: Player) -> list[Move]:
        return ONLY_END_TURN

    def resolve(self, state: State, player: Player, move: Move) -> None:
        if player.venom:
            state.source = FROM_VENOM
            pay(state, player, venom_due(state, player))
            state.source = FROM_TURN
        player.camouflage = 0
        piles.refill_display(state)
        if state.last_turns != NOT_TRIGGERED:
            state.last_turns -= 1
        elif score(player) >= 0 and not state.options.solo:
            state.last_turns = len(state.players) - 1
            state.note("end-triggered", player, state.last_turns)
        if break_is_due(state):
            state.stack.append(NextTurn())
            hold_break(state, player)
        else:
            _next_turn(state)


END_OF_TURN: Final = EndTurn()


class NextTurn(Step):
    """What follows a break."""

    def resolve(self, state: State, player: Player, move: Move) -> None:
        _next_turn(state)


def _next_turn(state: State) -> None:
    seats = len(state.players)
    limit = state.options.turn_limit * seats
    if state.last_turns == 0 or state.turn >= (min(limit, SOLO_TURNS) if seats == 1 else limit):
        begin_final_scoring(state)
    else:
        begin_turn(state, state.turn + 1, (state.to_move + 1) % seats)
