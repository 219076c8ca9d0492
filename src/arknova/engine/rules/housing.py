"""Which building takes an animal, and which one is emptied when it leaves."""

from __future__ import annotations

from typing import Final

from arknova.engine.model.buildings import Building, BuildingType
from arknova.engine.model.cards import Animal
from arknova.engine.model.grid import BORDER, CELLS, first
from arknova.engine.model.moves import one_each
from arknova.engine.model.names import HERBIVORE
from arknova.engine.model.player import Player

# By a building's first cell.
HOUSE: Final = one_each("house", CELLS)
EMPTY: Final = one_each("empty", CELLS)


def capacity(player: Player, building: Building) -> int:
    """The largest animal that a standard enclosure takes; 0 for any other building."""
    holds = building.type.holds
    if holds == 3 and player.perks.border_enclosure_size and building.cells & BORDER:
        holds = player.perks.border_enclosure_size
    return holds + 2 if holds and building.cells & player.perks.enlarged_cells else holds


def has_terrain(player: Player, building: Building, animal: Animal) -> bool:
    if building.rock >= animal.rock and building.water >= animal.water:
        return True
    return player.perks.ignores_terrain


def takes(player: Player, building: Building, animal: Animal) -> bool:
    """Whether `building` alone has room for `animal`."""
    if building.type is animal.special or (animal.aquarium and building.type.aquarium):
        room = building.filled + animal.spaces <= building.type.spaces
    else:
        room = not building.filled and animal.standard and animal.size <= capacity(player, building)
    return room and has_terrain(player, building, animal)


def aquariums(player: Player, animal: Animal, terrain: bool) -> list[Building]:
    """The zoo's aquariums; with `terrain`, those that suit `animal`."""
    return [
        building
        for building in player.buildings
        if building.type.aquarium and (not terrain or has_terrain(player, building, animal))
    ]


def _next_of_split(buildings: list[Building], amounts: list[int], spaces: int) -> list[Building]:
    """Which building can give the next of `spaces`. If all are needed there is no choice."""
    if not spaces:
        return buildings
    giving = [building for index, building in enumerate(buildings) if amounts[index]]
    total = sum(amounts)
    return giving if total > spaces else giving[:1] if total == spaces else []


def aquariums_to_fill(player: Player, animal: Animal, spaces: int) -> list[Building]:
    found = aquariums(player, animal, True)
    return _next_of_split(found, [one.type.spaces - one.filled for one in found], spaces)


def aquariums_to_empty(
    player: Player, animal: Animal, spaces: int, terrain: bool
) -> list[Building]:
    found = aquariums(player, animal, terrain)
    return _next_of_split(found, [one.filled for one in found], spaces)


def homes(player: Player, animal: Animal) -> list[Building]:
    """The buildings that take `animal` or, of aquariums, the first of its spaces."""
    found = [
        one for one in player.buildings if not one.type.aquarium and takes(player, one, animal)
    ]
    return found + aquariums_to_fill(player, animal, animal.spaces) if animal.aquarium else found


def can_flock(player: Player, animal: Animal) -> bool:
    if animal.flock:
        for other in player.all_animals():
            if other.size >= animal.flock and HERBIVORE in other.icons:
                return True
    return False


def has_home(player: Player, animal: Animal) -> bool:
    for building in player.buildings:
        if takes(player, building, animal):
            return True
    if animal.aquarium:
        return bool(aquariums_to_fill(player, animal, animal.spaces))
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
        if not building.filled or not animal.standard or animal.size > size:
            continue
        if terrain and not has_terrain(player, building, animal):
            continue
        if not smallest or size < least:
            smallest, least = [building], size
        elif size == least:
            smallest.append(building)
    return smallest


def _special_in_use(player: Player, animal: Animal, terrain: bool) -> list[Building]:
    return [
        building
        for building in player.buildings
        if building.type is animal.special
        and building.filled >= animal.spaces
        and (not terrain or has_terrain(player, building, animal))
    ][:1]


def left_by_moving(player: Player, animal: Animal, into: BuildingType) -> list[Building]:
    if animal.standard:
        return smallest_occupied(player, animal, True) or smallest_occupied(player, animal, False)
    if into.aquarium:
        return _special_in_use(player, animal, False)
    return aquariums_to_empty(player, animal, animal.spaces, False)


def left_by_release(player: Player, animal: Animal) -> list[Building]:
    for terrain in (True, False):
        found = _special_in_use(player, animal, terrain)
        if animal.aquarium:
            found += aquariums_to_empty(player, animal, animal.spaces, terrain)
        found = found or smallest_occupied(player, animal, terrain)
        if found:
            return found
    return []
