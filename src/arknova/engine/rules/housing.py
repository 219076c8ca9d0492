"""Which building takes an animal, and which one is emptied when it leaves."""

from __future__ import annotations

from typing import Final

from arknova.engine.model.buildings import Building
from arknova.engine.model.cards import Animal
from arknova.engine.model.grid import CELLS, first
from arknova.engine.model.moves import one_each
from arknova.engine.model.names import HERBIVORE
from arknova.engine.model.player import Player

# By a building's first cell.
HOUSE: Final = one_each("house", CELLS)
EMPTY: Final = one_each("empty", CELLS)


def capacity(player: Player, building: Building) -> int:
    """The largest animal that a standard enclosure takes; 0 for any other building."""
    holds = building.type.holds
    return holds + 2 if holds and building.cells & player.perks.enlarged_cells else holds


def has_terrain(player: Player, building: Building, animal: Animal) -> bool:
    if building.rock >= animal.rock and building.water >= animal.water:
        return True
    return player.perks.ignores_terrain


def takes(player: Player, building: Building, animal: Animal) -> bool:
    if building.type is animal.special:
        room = building.filled + animal.spaces <= building.type.spaces
    else:
        room = not building.filled and 0 < animal.size <= capacity(player, building)
    return room and has_terrain(player, building, animal)


def can_flock(player: Player, animal: Animal) -> bool:
    if animal.flock:
        for other in player.animals:
            if other.size >= animal.flock and HERBIVORE in other.icons:
                return True
    return False


def has_home(player: Player, animal: Animal) -> bool:
    for building in player.buildings:
        if takes(player, building, animal):
            return True
    return can_flock(player, animal)


def building_at(player: Player, cell: int) -> Building:
    for building in player.buildings:
        if first(building.cells) == cell:
            return building
    raise LookupError(CELLS[cell])


def fill(player: Player, building: Building, change: int) -> None:
    filled = Building(
        building.type, building.cells, building.filled + change, building.rock, building.water
    )
    player.buildings = tuple([filled if old is building else old for old in player.buildings])


def smallest_occupied(player: Player, animal: Animal, terrain: bool) -> list[Building]:
    """The occupied standard enclosures that tie for the smallest that could hold `animal`."""
    smallest: list[Building] = []
    least = 0
    for building in player.buildings:
        size = capacity(player, building)
        if not building.filled or not 0 < animal.size <= size:
            continue
        if terrain and not has_terrain(player, building, animal):
            continue
        if not smallest or size < least:
            smallest, least = [building], size
        elif size == least:
            smallest.append(building)
    return smallest


def left_by_moving(player: Player, animal: Animal) -> list[Building]:
    return smallest_occupied(player, animal, True) or smallest_occupied(player, animal, False)


def left_by_release(player: Player, animal: Animal) -> list[Building]:
    for terrain in (True, False):
        for building in player.buildings:
            in_use = building.type is animal.special and building.filled >= animal.spaces
            if in_use and (not terrain or has_terrain(player, building, animal)):
                return [building]
        enclosures = smallest_occupied(player, animal, terrain)
        if enclosures:
            return enclosures
    return []
