"""The Build action."""

from __future__ import annotations

from typing import ClassVar, Final

from arknova.engine.model.action_cards import IMPOSSIBLE, ActionSide
from arknova.engine.model.buildings import COST_PER_CELL, PAVILION, BuildingType
from arknova.engine.model.moves import DONE, Move
from arknova.engine.model.names import Json
from arknova.engine.model.player import Player
from arknova.engine.model.refusals import Refusal
from arknova.engine.model.state import State
from arknova.engine.model.step import Effect, Step
from arknova.engine.rules.effects.building import PlaceBuilding
from arknova.engine.rules.placing import frontier, has_place, open_cells, owns


def action_refusal(player: Player) -> Refusal | None:
    """Wherever any building fits, a pavilion does."""
    if player.money < COST_PER_CELL:
        return Refusal("money", COST_PER_CELL - player.money)
    if not open_cells(player, player.covered) & frontier(player.covered):
        return Refusal("no-place", PAVILION)
    return None


class ChooseBuilding(Step):
    """`cells` is the strength left, and `built` has a bit for each type built so far."""

    decision: ClassVar[int] = 15
    fields = "cells side_2 built extra_used"
    always_asked = True
    between_effects = True

    def __init__(self, cells: int, side_2: bool, built: int, extra_used: bool) -> None:
        self.cells: Final = cells
        self.side_2: Final = side_2
        self.built: Final = built
        self.extra_used: Final = extra_used

    def moves(self, state: State, player: Player) -> list[Move]:
        moves: list[Move] = []
        largest = min(player.money // COST_PER_CELL, 5 if self._has_extra(player) else self.cells)
        if largest:
            free, touching = open_cells(player, player.covered), frontier(player.covered)
            for building in state.options.edition.buildable:
                if building.size > largest:
                    break
                if self._no(player, building) is None and has_place(
                    player, building, free, touching
                ):
                    moves.append(building.move)
        if self.built or not moves:
            moves.append(DONE)
        return moves

    def resolve(self, state: State, player: Player, move: Move) -> None:
        if move is DONE:
            return
        building = state.options.edition.buildable_by_index[move.value]
        if self.built >> building.index & 1:
            rest = ChooseBuilding(self.cells, self.side_2, self.built, True)
        else:
            cells = self.cells - building.size if self.side_2 else 0
            built = self.built | 1 << building.index
            rest = ChooseBuilding(cells, self.side_2, built, self.extra_used)
        state.stack.append(rest)
        state.effect = PlaceBuilding(building, False)

    def refusal(self, state: State, player: Player, move: Move) -> Refusal | None:
        if move.verb != "building" or move.value < 0:
            return None
        building = state.options.edition.buildable_by_index[move.value]
        refusal = self._no(player, building)
        if refusal is not None and refusal.reason == "strength" and self.built:
            if not self.side_2:
                return Refusal("side-2", "build")
            return Refusal("strength", state.strength - self.cells + building.size)
        missing = COST_PER_CELL * building.size - player.money
        return refusal or (
            Refusal("money", missing) if missing > 0 else Refusal("no-place", building)
        )

    def _has_extra(self, player: Player) -> bool:
        return player.perks.extra_building and not self.extra_used

    def _no(self, player: Player, building: BuildingType) -> Refusal | None:
        if building.spaces and owns(player, building):
            return Refusal("one-per-zoo", building)
        if self.built >> building.index & 1:
            return None if self._has_extra(player) else Refusal("built-already", building)
        if building.side_2 and not self.side_2:
            return Refusal("side-2", "build")
        return Refusal("strength", building.size) if building.size > self.cells else None


class BuildSide(ActionSide):
    fields = "side_2 after"

    def __init__(self, side_2: bool, *, after: tuple[Effect, ...] = ()) -> None:
        super().__init__(side_2, after)

    def least_strength(self, state: State, player: Player) -> int:
        return 1 if action_refusal(player) is None else IMPOSSIBLE

    def refusal(self, state: State, player: Player) -> Refusal | None:
        return action_refusal(player)

    def begin(self, state: State, player: Player, strength: int) -> None:
        state.stack.append(ChooseBuilding(strength, self.side_2, 0, False))

    def outlook(self, state: State, player: Player, strength: int) -> Json:
        return {"cells": strength}
