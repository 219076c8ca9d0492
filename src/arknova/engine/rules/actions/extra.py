"""The abilities that give a further action in the same turn."""

from __future__ import annotations

from typing import ClassVar, Final

from arknova.engine.model.moves import DONE, X_TOKEN, Move
from arknova.engine.model.player import Player
from arknova.engine.model.refusals import Refusal
from arknova.engine.model.state import State
from arknova.engine.model.step import Effect
from arknova.engine.rules.actions.choosing import (
    ChooseAction,
    action_refusal,
    add_action_moves,
    is_action,
    perform,
)
from arknova.engine.rules.effects.interactive import Interactive, appeal_leaders, note_spared
from arknova.engine.rules.tracks import MOST_X_TOKENS


class Determination(ChooseAction):
    decision: ClassVar[int] = 6
    after_finishing = True


class ExtraAction(ChooseAction):
    """One may use the named card, though not for the X-token action."""

    decision: ClassVar[int] = 7
    fields = "action"
    after_finishing = True

    def __init__(self, action: int) -> None:
        self.action: Final = action

    def moves(self, state: State, player: Player) -> list[Move]:
        moves: list[Move] = []
        add_action_moves(moves, state, player, player, self.action)
        return [*moves, DONE]

    def refusal(self, state: State, player: Player, move: Move) -> Refusal | None:
        named = move.verb == "action" and move.value == self.action
        return super().refusal(state, player, move) if named else None


class Hypnosis(Interactive):
    """Find the target now; after finishing, use one of its cards in the first `slots`."""

    decision: ClassVar[int] = 50
    fields = "slots"

    def __init__(self, slots: int) -> None:
        self.slots: Final = slots

    def moves(self, state: State, player: Player) -> list[Move]:
        return appeal_leaders(state, player)

    def resolve(self, state: State, player: Player, move: Move) -> None:
        if move is DONE:
            note_spared(state, player, False)
        else:
            state.note("hypnosis", player, other=move.value)
            state.pend(BorrowAction(move.value, self.slots), state.source)


def _borrow_side(player: Player, owner: Player, action: int) -> None:
    card = 1 << action
    player.side_2 = player.upgraded & ~card | owner.upgraded & card


class BorrowAction(Effect):
    decision: ClassVar[int] = 8
    fields = "target slots"
    after_finishing = True
    between_effects = True

    def __init__(self, target: int, slots: int) -> None:
        self.target: Final = target
        self.slots: Final = slots

    def moves(self, state: State, player: Player) -> list[Move]:
        owner, borrower = state.players[self.target], player.copy()
        moves: list[Move] = []
        for action in owner.actions[: self.slots]:
            _borrow_side(borrower, owner, action)
            add_action_moves(moves, state, borrower, owner, action)
            if player.x_tokens < MOST_X_TOKENS:
                moves.append(X_TOKEN[action])
        return [*moves, DONE]

    def resolve(self, state: State, player: Player, move: Move) -> None:
        if move is DONE:
            player.strength_bonus = 0
        else:
            owner = state.players[self.target]
            _borrow_side(player, owner, move.value)
            perform(state, player, owner, move, 0)

    def refusal(self, state: State, player: Player, move: Move) -> Refusal | None:
        owner, borrower = state.players[self.target], player.copy()
        if not is_action(move):
            return None
        if move.value not in owner.actions[: self.slots]:
            return Refusal("beyond-slots", self.slots)
        _borrow_side(borrower, owner, move.value)
        return action_refusal(state, borrower, owner, move)
