"""The Build action."""

from __future__ import annotations

from typing import ClassVar, Final, cast

from arknova.engine.model.action_cards import IMPOSSIBLE, ActionSide
from arknova.engine.model.buildings import COST_PER_CELL, PAVILION, BuildingType
from arknova.engine.model.moves import DONE, Move, named
from arknova.engine.model.names import Json
from arknova.engine.model.player import Player
from arknova.engine.model.refusals import Refusal
from arknova.engine.model.state import State
from arknova.engine.model.step import Effect, Step
from arknova.engine.rules.effects.building import PlaceBuilding
from arknova.engine.rules.placing import (
    frontier,
    has_place,
    open_cells,
    owns,
    place_refusal,
    places,
)
from arknova.engine.rules.tracks import pay

NEEDS_SIDE_2: Final = Refusal("side-2", "build")


def build_side(state: State) -> BuildSide:
    return cast(BuildSide, state.side())


def extra_move(building: BuildingType) -> Move:
    return named("extra-building", building.name, building.index)


def repeat_move(building: BuildingType) -> Move:
    return named("repeat-building", building.name, building.index)


def _may_cover_terrain(player: Player, side: BuildSide, building: BuildingType) -> bool:
    surcharge = 0 if player.perks.ignores_terrain else side.terrain_price
    return player.money >= COST_PER_CELL * building.size + surcharge


class ChooseBuilding(Step):
    """`cells` is the strength left, and `built` has a bit for each type built with it so far.

    `extra_used` is for the Engineer's building, and `addition_used` for the action card's own.
    """

    fields = "cells side_2 built extra_used"
    optional = "addition_used"
    decision: ClassVar[int] = 15
    always_asked = True
    between_effects = True

    def __init__(
        self, cells: int, side_2: bool, built: int, extra_used: bool, addition_used: bool = False
    ) -> None:
        self.cells: Final = cells
        self.side_2: Final = side_2
        self.built: Final = built
        self.extra_used: Final = extra_used
        self.addition_used: Final = addition_used

    def must_act(self) -> bool:
        return not self.built and not self.addition_used

    def with_addition_used(self) -> ChooseBuilding:
        return ChooseBuilding(self.cells, self.side_2, self.built, self.extra_used, True)

    def moves(self, state: State, player: Player) -> list[Move]:
        side, engineer = build_side(state), player.perks.extra_building and not self.extra_used
        extra = None if self.addition_used else side.extra
        largest = min(player.money // COST_PER_CELL, 5 if engineer else self.cells)
        moves: list[Move] = []
        if largest or extra is not None:
            free, touching = open_cells(player, player.covered), frontier(player.covered)
            for building in state.options.edition.buildable:
                if building.size > largest:
                    break
                regular = self._no(player, side, building) is None
                repeats = engineer and self._repeatable(side, building)
                if (regular or repeats) and (
                    has_place(player, building, free, touching)
                    or self._fits_on_terrain(player, side, building)
                ):
                    moves.append(building.move)
                    if regular and repeats:
                        moves.append(repeat_move(building))
            affordable = player.money >= side.extra_price
            if extra is not None and affordable and has_place(player, extra, free, touching):
                moves.append(extra_move(extra))
        if not self.must_act() or not moves:
            moves.append(DONE)
        return moves

    def resolve(self, state: State, player: Player, move: Move) -> None:
        if move is DONE:
            return
        side, building = build_side(state), state.options.edition.buildable_by_index[move.value]
        if move.verb == "extra-building":
            state.stack.append(self.with_addition_used())
            surcharge = side.extra_price - COST_PER_CELL * building.size
            state.effect = PlaceBuilding(building, False, surcharge)
            return
        cells, built, extra_used = self.cells, self.built, self.extra_used
        if move is building.move and self._no(player, side, building) is None:
            cells = cells - building.size if self.side_2 else 0
            built |= 1 << building.index
        else:
            extra_used = True
        state.stack.append(
            ChooseBuilding(cells, self.side_2, built, extra_used, self.addition_used)
        )
        if side.terrain and not self.addition_used and _may_cover_terrain(player, side, building):
            state.effect = PlaceOnTerrain(building)
        else:
            state.effect = PlaceBuilding(building, False)

    def refusal(self, state: State, player: Player, move: Move) -> Refusal | None:
        side, building = build_side(state), state.options.edition.buildable_by_index.get(move.value)
        if building is None:
            return None
        if move.verb == "extra-building" and building is side.extra:
            if self.addition_used:
                return Refusal("built-already", building)
            missing = side.extra_price - player.money
            return Refusal("money", missing) if missing > 0 else Refusal("no-place", building)
        if move.verb != "building":
            return None
        engineer = player.perks.extra_building and not self.extra_used
        repeats = engineer and self._repeatable(side, building)
        refusal = None if repeats else self._no(player, side, building)
        if refusal is not None and refusal.reason == "strength":
            if self.built and not self.side_2:
                return Refusal("side-2", "build")
            return Refusal("strength", state.strength - self.cells + building.size)
        missing = COST_PER_CELL * building.size - player.money
        return refusal or (
            Refusal("money", missing) if missing > 0 else Refusal("no-place", building)
        )

    def _repeatable(self, side: BuildSide, building: BuildingType) -> bool:
        if self.addition_used and building is side.extra:
            return True
        return not building.spaces and self.built >> building.index & 1 == 1

    def _fits_on_terrain(self, player: Player, side: BuildSide, building: BuildingType) -> bool:
        if not side.terrain or self.addition_used or not _may_cover_terrain(player, side, building):
            return False
        return bool(places(player, building, player.covered, terrain=True))

    def _no(self, player: Player, side: BuildSide, building: BuildingType) -> Refusal | None:
        if building.spaces and owns(player, building):
            return Refusal("one-per-zoo", building)
        if self.built >> building.index & 1 and not (side.same_enclosures and building.holds):
            return Refusal("built-already", building)
        if building.side_2 and not self.side_2:
            return NEEDS_SIDE_2
        return Refusal("strength", building.size) if building.size > self.cells else None


class PlaceOnTerrain(PlaceBuilding):
    """Place the building that has been chosen, which may cover one rock or water cell."""

    decision: ClassVar[int] = 58
    fields = "building"

    def __init__(self, building: BuildingType) -> None:
        super().__init__(building, False)

    def moves(self, state: State, player: Player) -> list[Move]:
        return places(player, self.building, player.covered, terrain=True)

    def resolve(self, state: State, player: Player, move: Move) -> None:
        side = build_side(state)
        if move.value & ~player.map.land:
            state.stack.append(cast(ChooseBuilding, state.stack.pop()).with_addition_used())
            pay(state, player, 0 if player.perks.ignores_terrain else side.terrain_price)
            if side.for_terrain is not None:
                state.pend(side.for_terrain, state.source)
        super().resolve(state, player, move)

    def refusal(self, state: State, player: Player, move: Move) -> Refusal | None:
        if move.verb != "place":
            return None
        return place_refusal(player, self.building, move.value, terrain=True)


class BuildSide(ActionSide):
    """It may build one `extra` building for `extra_price`, and `more_cells` than its strength.

    With `terrain`, one building may cover one rock or water cell, for `terrain_price` more or
    with the reward `for_terrain`.
    """

    fields = "side_2 after"
    optional = "extra extra_price more_cells same_enclosures terrain terrain_price for_terrain"

    def __init__(
        self,
        side_2: bool,
        *,
        after: tuple[Effect, ...] = (),
        extra: BuildingType | None = None,
        extra_price: int = 0,
        more_cells: int = 0,
        same_enclosures: bool = False,
        terrain: bool = False,
        terrain_price: int = 0,
        for_terrain: Effect | None = None,
    ) -> None:
        super().__init__(side_2, after)
        self.extra: Final = extra
        self.extra_price: Final = extra_price
        self.more_cells: Final = more_cells
        self.same_enclosures: Final = same_enclosures
        self.terrain: Final = terrain
        self.terrain_price: Final = terrain_price
        self.for_terrain: Final = for_terrain

    def least_strength(self, state: State, player: Player) -> int:
        return 1 if self.refusal(state, player) is None else IMPOSSIBLE

    def refusal(self, state: State, player: Player) -> Refusal | None:
        """Wherever any building fits, a pavilion does."""
        if player.money < COST_PER_CELL:
            return Refusal("money", COST_PER_CELL - player.money)
        if open_cells(player, player.covered) & frontier(player.covered):
            return None
        on_terrain = self.terrain and _may_cover_terrain(player, self, PAVILION)
        if on_terrain and places(player, PAVILION, player.covered, terrain=True):
            return None
        return Refusal("no-place", PAVILION)

    def begin(self, state: State, player: Player, strength: int) -> None:
        state.stack.append(ChooseBuilding(strength + self.more_cells, self.side_2, 0, False))

    def outlook(self, state: State, player: Player, strength: int) -> Json:
        return {"cells": strength + self.more_cells}
