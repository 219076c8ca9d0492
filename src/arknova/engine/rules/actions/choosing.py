"""Choosing an action card, repeating its action, and what follows when it has moved."""

from __future__ import annotations

from typing import ClassVar, Final

from arknova.engine.model.action_cards import IMPOSSIBLE
from arknova.engine.model.moves import DONE, ONLY_DONE, USE_ACTION, X_TOKEN, Move
from arknova.engine.model.names import (
    ACTIONS,
    FROM_ACTION,
    FROM_TURN,
)
from arknova.engine.model.player import Player, added
from arknova.engine.model.refusals import Refusal
from arknova.engine.model.state import NOBODY, State
from arknova.engine.model.step import Effect, Step
from arknova.engine.rules.tracks import MOST_X_TOKENS, gain_x_tokens, pay_x_tokens


def add_action_moves(
    moves: list[Move], state: State, player: Player, owner: Player, action: int
) -> None:
    """Add the ways in which `player` can use a card of `owner`."""
    least = owner.side(action).least_strength(state, player)
    if least != IMPOSSIBLE:
        ways = USE_ACTION[action]
        strength = owner.strength(action) + player.strength_bonus
        for x_tokens in range(max(0, least - strength), player.x_tokens + 1):
            moves.append(ways[x_tokens])


def action_refusal(state: State, player: Player, owner: Player, move: Move) -> Refusal | None:
    if move.verb == "x-token":
        return Refusal("x-tokens-full") if player.x_tokens == MOST_X_TOKENS else None
    if move.extra > player.x_tokens:
        return Refusal("x-tokens", move.extra - player.x_tokens)
    side = owner.side(move.value)
    least = side.least_strength(state, player)
    if least == IMPOSSIBLE:
        return side.refusal(state, player)
    strength = owner.strength(move.value) + player.strength_bonus + move.extra
    return Refusal("strength", least) if strength < least else None


def is_action(move: Move) -> bool:
    return move.verb == "action" or move.verb == "x-token"


def perform(state: State, player: Player, owner: Player, move: Move, repeats: int) -> None:
    """Begin an action with a card of `owner`, which may then be repeated so often."""
    action, x_action = move.value, move.verb == "x-token"
    state.stack.append(RepeatAction(action, repeats, x_action) if repeats else FINISH_ACTION)
    state.source = state.stack_source = FROM_ACTION + action
    state.action, state.action_owner = action, owner.seat
    if state.acted:  # what came before the turn's first action counts for that action
        state.used_in_action = ()
    state.acted, state.money_bonus = True, 0
    bonus, player.strength_bonus = player.strength_bonus, 0
    lender = NOBODY if owner is player else owner.seat
    if x_action:
        state.note("x-token-action", player, name=ACTIONS[action], other=lender)
        gain_x_tokens(state, player, 1)
        return
    strength = owner.strength(action) + bonus + move.extra
    side = owner.side(action)
    state.strength, state.action_side = strength, 2 if side.side_2 else 1
    state.note("action", player, strength, ACTIONS[action], other=lender)
    if move.extra:
        pay_x_tokens(state, player, move.extra)
    for effect in side.after:
        state.pend(effect, state.source)
    side.begin(state, player, strength)


class FinishAction(Step):
    """The card loses its venom and constriction, and moves to slot 1."""

    def resolve(self, state: State, player: Player, move: Move) -> None:
        owner, card = state.players[state.action_owner], 1 << state.action
        if owner.venom & card:
            owner.venom &= ~card
            if owner is player:
                state.venom_discarded = True
        owner.constriction &= ~card
        owner.move_action(state.action, 1)
        player.side_2 = player.upgraded
        state.strength = state.money_bonus = 0
        state.stack_source = FROM_TURN
        if state.after_finishing:
            state.stack.append(AFTER_FINISHING)


FINISH_ACTION: Final = FinishAction()


class RepeatAction(Step):
    """`left` of the card's multiplier tokens were on it when it was chosen."""

    decision: ClassVar[int] = 9
    fields = "action left x_action"
    between_effects = True

    def __init__(self, action: int, left: int, x_action: bool) -> None:
        self.action: Final = action
        self.left: Final = left
        self.x_action: Final = x_action

    def moves(self, state: State, player: Player) -> list[Move]:
        moves: list[Move] = []
        if not self.x_action:
            add_action_moves(moves, state, player, player, self.action)
        elif player.x_tokens < MOST_X_TOKENS:
            moves.append(X_TOKEN[self.action])
        return [*moves, DONE]

    def resolve(self, state: State, player: Player, move: Move) -> None:
        if move is DONE:
            player.strength_bonus = 0
            state.stack.append(FINISH_ACTION)
            return
        player.multipliers = added(player.multipliers, self.action, -1)
        state.note("repeat", player, name=ACTIONS[self.action])
        perform(state, player, player, move, self.left - 1)

    def refusal(self, state: State, player: Player, move: Move) -> Refusal | None:
        if is_action(move) and move.value == self.action:
            return action_refusal(state, player, player, move)
        return None


class AfterFinishing(Step):
    """Take one of the effects that have waited for the card to move."""

    decision: ClassVar[int] = 11
    between_effects = True

    def moves(self, state: State, player: Player) -> list[Move]:
        return list(dict.fromkeys([entry.move() for entry in state.after_finishing])) or ONLY_DONE

    def resolve(self, state: State, player: Player, move: Move) -> None:
        waiting = list(state.after_finishing)
        for entry in waiting:
            if entry.move() is move:
                waiting.remove(entry)
                state.after_finishing = tuple(waiting)
                state.effect, state.source = entry.effect, entry.source
                if waiting:
                    state.stack.append(self)
                return


AFTER_FINISHING: Final = AfterFinishing()


class ChooseAction(Effect):
    """Use any of one's own cards, for its action or the X-token action."""

    decision: ClassVar[int] = 5
    always_asked = True
    between_effects = True

    def moves(self, state: State, player: Player) -> list[Move]:
        moves: list[Move] = []
        for action in player.actions:
            add_action_moves(moves, state, player, player, action)
        if player.x_tokens < MOST_X_TOKENS:
            moves.extend(X_TOKEN)
        return moves

    def resolve(self, state: State, player: Player, move: Move) -> None:
        if move is DONE:
            player.strength_bonus = 0
        else:
            perform(state, player, player, move, player.multipliers[move.value])

    def refusal(self, state: State, player: Player, move: Move) -> Refusal | None:
        if is_action(move):
            return action_refusal(state, player, player, move)
        return None


CHOOSE_ACTION: Final = ChooseAction()
