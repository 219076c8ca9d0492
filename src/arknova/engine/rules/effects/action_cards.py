"""Effects on the player's own row of action cards."""

from __future__ import annotations

from typing import ClassVar, Final

from arknova.engine.model.moves import DONE, MULTIPLY, ONLY_DONE, TO_SLOT_1, TO_SLOT_5, Move
from arknova.engine.model.names import ACTIONS
from arknova.engine.model.player import Player, added
from arknova.engine.model.state import State
from arknova.engine.model.step import Effect
from arknova.engine.rules.tracks import pay


def _to_slot(state: State, player: Player, move: Move) -> None:
    slot = 1 if move.verb == "slot-1" else 5
    player.move_action(move.value, slot)
    state.note("slot", player, slot, ACTIONS[move.value])


def _add_multiplier(state: State, player: Player, action: int) -> None:
    player.multipliers = added(player.multipliers, action, 1)
    state.note("multiplier", player, name=ACTIONS[action])


class Clever(Effect):
    """Up to so many `times`, move any action card to slot 1."""

    decision: ClassVar[int] = 44
    fields = "times"
    after_finishing = True

    def __init__(self, times: int = 1) -> None:
        self.times: Final = times

    def moves(self, state: State, player: Player) -> list[Move]:
        return [*[TO_SLOT_1[action] for action in player.actions[1:]], DONE]

    def resolve(self, state: State, player: Player, move: Move) -> None:
        if move is DONE:
            return
        _to_slot(state, player, move)
        if self.times > 1:
            state.effect = Clever(self.times - 1)


class PaidClever(Clever):
    decision: ClassVar[int] = 62
    fields = "price"

    def __init__(self, price: int) -> None:
        super().__init__()
        self.price: Final = price

    def moves(self, state: State, player: Player) -> list[Move]:
        return super().moves(state, player) if player.money >= self.price else ONLY_DONE

    def resolve(self, state: State, player: Player, move: Move) -> None:
        if move is not DONE:
            pay(state, player, self.price)
            _to_slot(state, player, move)


class Boost(Effect):
    """Move one named action card to slot 1 or 5."""

    decision: ClassVar[int] = 45
    fields = "action"
    after_finishing = True

    def __init__(self, action: int) -> None:
        self.action: Final = action

    def moves(self, state: State, player: Player) -> list[Move]:
        moves: list[Move] = []
        if player.actions[0] != self.action:
            moves.append(TO_SLOT_1[self.action])
        if player.actions[4] != self.action:
            moves.append(TO_SLOT_5[self.action])
        return [*moves, DONE]

    def resolve(self, state: State, player: Player, move: Move) -> None:
        if move is not DONE:
            _to_slot(state, player, move)


class Multiplier(Effect):
    """Put a multiplier token on any action card."""

    decision: ClassVar[int] = 43

    def moves(self, state: State, player: Player) -> list[Move]:
        return MULTIPLY

    def resolve(self, state: State, player: Player, move: Move) -> None:
        _add_multiplier(state, player, move.value)


class MultiplierOn(Effect):
    """Put a multiplier token on one named action card."""

    fields = "action"

    def __init__(self, action: int) -> None:
        self.action: Final = action

    def waits_for(self, state: State, player: Player) -> int:
        return 0

    def resolve(self, state: State, player: Player, move: Move) -> None:
        _add_multiplier(state, player, self.action)
