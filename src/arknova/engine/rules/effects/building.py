"""Placing a building from any source, and all that it triggers."""

from __future__ import annotations

from typing import ClassVar, Final

from arknova.engine.model.buildings import (
    AVIARY,
    COST_PER_CELL,
    KIOSK,
    PAVILION,
    BuildingType,
)
from arknova.engine.model.grid import CELLS, indices
from arknova.engine.model.moves import DONE, Move, named
from arknova.engine.model.names import (
    APPEAL,
    FROM_BUILDING,
    FROM_FULL_MAP,
    FROM_PAVILION,
    FROM_PLACEMENT,
)
from arknova.engine.model.perks import gather_perks
from arknova.engine.model.player import Player
from arknova.engine.model.refusals import Refusal
from arknova.engine.model.state import State
from arknova.engine.model.step import CHAIN, NEW_ICONS, Effect, Step
from arknova.engine.rules.effects.gains import Gain
from arknova.engine.rules.effects.icons import play_icons
from arknova.engine.rules.effects.moving import MoveAnimals
from arknova.engine.rules.placing import all_fit, owns, place_refusal, places, put_up
from arknova.engine.rules.tracks import pay

PAVILION_APPEAL: Final = Gain(APPEAL, 1)


def pend_placement_bonuses(state: State, player: Player, cells: int, times: int = 1) -> None:
    zoo_map = player.map
    if cells & zoo_map.feature:
        gather_perks(player)
    if cells & zoo_map.bonus_cells and player.perks.placement_bonuses:
        for cell in indices(cells & zoo_map.bonus_cells) * times:
            state.pend(zoo_map.bonuses[cell], FROM_PLACEMENT)


def is_full(player: Player) -> bool:
    return not player.map.land & ~player.covered


def pend_full_map(state: State, player: Player, was_full: bool) -> None:
    if not was_full and is_full(player) and player.map.full_map_appeal:
        state.pend(Gain(APPEAL, player.map.full_map_appeal), FROM_FULL_MAP)


def trigger_covering(state: State, player: Player, cells: int) -> None:
    for trigger, source in player.perks.triggers:
        trigger.on_building(state, player, source, cells)


def place(state: State, player: Player, building: BuildingType, cells: int) -> None:
    was_full = is_full(player)
    put_up(player, building, cells)
    state.note("build", player, name=building.name, cells=cells)
    pend_placement_bonuses(state, player, cells, building.bonuses)
    if building is PAVILION:
        state.pend(PAVILION_APPEAL, FROM_PAVILION)
    pend_full_map(state, player, was_full)
    if building.spaces:
        moving = MoveAnimals(building, ())
        later = building.aquarium and len([b for b in player.buildings if b.type.aquarium]) > 1
        if not later and moving.candidates(player):
            state.pend(moving, FROM_BUILDING)
    trigger_covering(state, player, cells)
    for trigger, source in player.perks.triggers:
        trigger.on_new_building(state, player, source, building)
    if building.icons:
        play_icons(state, player, building.icons)


def waiting_buildings(state: State) -> list[BuildingType]:
    """The unique buildings that are pending, and for which room must be kept."""
    waiting: list[BuildingType] = []
    for entry in state.pending:
        effect = entry.effect
        if isinstance(effect, UniqueBuilding):
            waiting.append(effect.building)
    return waiting


def places_leaving_room(state: State, player: Player, building: BuildingType) -> list[Move]:
    moves = places(player, building, player.covered)
    waiting = [other for other in waiting_buildings(state) if other is not building]
    if not waiting:
        return moves
    return [move for move in moves if all_fit(player, waiting, player.covered | move.value)]


def _refusal_of_place(player: Player, building: BuildingType, move: Move) -> Refusal | None:
    if move.verb != "place":
        return None
    return place_refusal(player, building, move.value) or Refusal("keep-room")


class PlaceBuilding(Step):
    """Place the building that has been chosen."""

    decision: ClassVar[int] = 16
    fields = "building free"
    optional = "surcharge"
    always_asked = True

    def __init__(self, building: BuildingType, free: bool, surcharge: int = 0) -> None:
        self.surcharge: Final = surcharge
        self.building: Final = building
        self.free: Final = free

    def moves(self, state: State, player: Player) -> list[Move]:
        return places_leaving_room(state, player, self.building)

    def resolve(self, state: State, player: Player, move: Move) -> None:
        if not self.free:
            pay(state, player, COST_PER_CELL * self.building.size + self.surcharge)
        place(state, player, self.building, move.value)

    def refusal(self, state: State, player: Player, move: Move) -> Refusal | None:
        return _refusal_of_place(player, self.building, move)


class UniqueBuilding(Effect):
    decision: ClassVar[int] = 18
    fields = "building"
    always_asked = True

    def __init__(self, building: BuildingType) -> None:
        self.building: Final = building

    def label(self) -> str:
        return self.building.name

    def reach(self, state: State, player: Player) -> int:
        return CHAIN

    def ready(self, state: State, player: Player) -> bool:
        return bool(places_leaving_room(state, player, self.building))

    def moves(self, state: State, player: Player) -> list[Move]:
        return places_leaving_room(state, player, self.building)

    def resolve(self, state: State, player: Player, move: Move) -> None:
        place(state, player, self.building, move.value)

    def refusal(self, state: State, player: Player, move: Move) -> Refusal | None:
        return _refusal_of_place(player, self.building, move)


class FreeBuilding(Effect):
    """Up to so many `times`, place one of `buildings`. Other effects may come in between."""

    decision: ClassVar[int] = 17
    fields = "buildings times"
    logs_in_vain = True

    def __init__(self, buildings: tuple[BuildingType, ...], times: int = 1) -> None:
        self.buildings: Final = buildings
        self.times: Final = times

    def label(self) -> str:
        names = "-or-".join([building.name for building in self.buildings])
        return names if self.times == 1 else f"{self.times}-times-{names}"

    def reach(self, state: State, player: Player) -> int:
        return CHAIN | NEW_ICONS if any([one.icons for one in self.buildings]) else CHAIN

    def moves(self, state: State, player: Player) -> list[Move]:
        possible = [one.move for one in self.buildings if self._no(state, player, one) is None]
        return [*possible, DONE]

    def resolve(self, state: State, player: Player, move: Move) -> None:
        if move is DONE:
            return
        state.effect = PlaceBuilding(state.options.edition.buildable_by_index[move.value], True)
        if self.times > 1:
            state.pend(FreeBuilding(self.buildings, self.times - 1), state.source)

    def refusal(self, state: State, player: Player, move: Move) -> Refusal | None:
        for building in self.buildings:
            if building.move is move:
                return self._no(state, player, building)
        return None

    def _no(self, state: State, player: Player, building: BuildingType) -> Refusal | None:
        if building.spaces and owns(player, building):
            return Refusal("one-per-zoo", building)
        if places_leaving_room(state, player, building):
            return None
        fits = bool(places(player, building, player.covered))
        return Refusal("keep-room") if fits else Refusal("no-place", building)


class Posturing(Effect):
    fields = "times"

    def __init__(self, times: int) -> None:
        self.times: Final = times

    def reach(self, state: State, player: Player) -> int:
        return CHAIN

    def resolve(self, state: State, player: Player, move: Move) -> None:
        state.effect = FreeBuilding((KIOSK, PAVILION), self.times)


class Peacocking(Effect):
    def reach(self, state: State, player: Player) -> int:
        return CHAIN

    def resolve(self, state: State, player: Player, move: Move) -> None:
        state.effect = FreeBuilding((AVIARY,))


class CopyBonus(Effect):
    """Gain the placement bonus of any uncovered cell."""

    decision: ClassVar[int] = 46

    def reach(self, state: State, player: Player) -> int:
        return CHAIN | NEW_ICONS if player.map.icon_cells & ~player.covered else CHAIN

    def moves(self, state: State, player: Player) -> list[Move]:
        cells = indices(player.map.bonus_cells & ~player.covered)
        return [*[named("bonus", CELLS[cell], cell) for cell in cells], DONE]

    def resolve(self, state: State, player: Player, move: Move) -> None:
        if move is not DONE:
            state.pend(player.map.bonuses[move.value], state.source)
