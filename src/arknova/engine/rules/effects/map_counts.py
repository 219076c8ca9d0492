"""What cards and maps count among a zoo's cells and buildings."""

from __future__ import annotations

from typing import Final

from arknova.engine.model.buildings import KIOSK, PAVILION, BuildingType
from arknova.engine.model.counts import Count
from arknova.engine.model.grid import BORDER, areas, around, count, indices
from arknova.engine.model.player import Player
from arknova.engine.model.state import State
from arknova.engine.model.step import CHAIN

ROCK_CELLS: Final = "rock"
WATER_CELLS: Final = "water"
BUILDING_CELLS: Final = "building"
BORDER_CELLS: Final = "border"  # without rock and water
BONUS_CELLS: Final = "bonus"


def uncovered(player: Player, cells: str) -> int:
    zoo_map = player.map
    if cells == ROCK_CELLS:
        printed = zoo_map.rock
    elif cells == WATER_CELLS:
        printed = zoo_map.water
    elif cells == BONUS_CELLS:
        printed = zoo_map.bonus_cells
    else:
        printed = zoo_map.land & BORDER if cells == BORDER_CELLS else zoo_map.land
    return printed & ~player.covered


def isolated(player: Player, cells: str) -> int:
    return uncovered(player, cells) & ~around(player.covered)


class MapCount(Count):
    def changed_by(self, state: State, player: Player) -> int:
        return CHAIN


class Uncovered(MapCount):
    fields = "cells"

    def __init__(self, cells: str) -> None:
        self.cells: Final = cells

    def of(self, state: State, player: Player) -> int:
        return count(uncovered(player, self.cells))


class Connected(Uncovered):
    """Uncovered cells that touch a building, and the water that stays under one."""

    def of(self, state: State, player: Player) -> int:
        return count(
            uncovered(player, self.cells) & around(player.covered)
            | (player.covered_water if self.cells == WATER_CELLS else 0)
        )


class Isolated(Uncovered):
    """Uncovered cells that touch no building."""

    def of(self, state: State, player: Player) -> int:
        return count(isolated(player, self.cells))


class EmptyAreas(MapCount):
    """For each area of uncovered building cells, 1 for `every` so many of its cells."""

    fields = "every"

    def __init__(self, every: int) -> None:
        self.every: Final = every

    def of(self, state: State, player: Player) -> int:
        return sum([count(area) // self.every for area in areas(uncovered(player, BUILDING_CELLS))])


class BuildingGoals(MapCount):
    """Of: all water connected, all rock connected, the border covered, the map covered."""

    def of(self, state: State, player: Player) -> int:
        left = [
            isolated(player, WATER_CELLS),
            isolated(player, ROCK_CELLS),
            uncovered(player, BORDER_CELLS),
            uncovered(player, BUILDING_CELLS),
        ]
        return left.count(0)


class Kiosks(MapCount):
    def of(self, state: State, player: Player) -> int:
        return count(player.kiosks)


class KiosksIfMapActive(MapCount):
    def of(self, state: State, player: Player) -> int:
        return count(player.kiosks) if player.map.active(player.covered) else 0


class CoveredBesideFeature(MapCount):
    def of(self, state: State, player: Player) -> int:
        if not player.map.active(player.covered):
            return 0
        return count(around(player.map.feature) & player.covered)


class Occupied(MapCount):
    fields = "building"

    def __init__(self, building: BuildingType) -> None:
        self.building: Final = building

    def of(self, state: State, player: Player) -> int:
        return len([one for one in player.buildings if one.type is self.building and one.filled])


class BuildingsBeside(MapCount):
    """The buildings that touch `building`, except empty standard enclosures."""

    fields = "building"

    def __init__(self, building: BuildingType) -> None:
        self.building: Final = building

    def of(self, state: State, player: Player) -> int:
        near = around(sum(one.cells for one in player.buildings if one.type is self.building))
        return sum(
            1 for one in player.buildings if one.cells & near and not one.is_empty_enclosure()
        )


class KioskIncome(MapCount):
    def of(self, state: State, player: Player) -> int:
        income = 0
        if player.kiosks:
            for building in player.buildings:
                if building.type is not KIOSK and not building.is_empty_enclosure():
                    income += count(around(building.cells) & player.kiosks)
        return income


class Pavilions(MapCount):
    def of(self, state: State, player: Player) -> int:
        return len([one for one in player.buildings if one.type is PAVILION])


class KiosksAndPavilions(Pavilions):
    def of(self, state: State, player: Player) -> int:
        return super().of(state, player) + count(player.kiosks)


class KioskPavilionPairs(Pavilions):
    def of(self, state: State, player: Player) -> int:
        return min(super().of(state, player), count(player.kiosks))


class RivalKiosks(Count):
    reads_rivals = True

    def of(self, state: State, player: Player) -> int:
        return sum([count(other.kiosks) for other in state.players if other.seat != player.seat])


class KiosksWithRoom(MapCount):
    """The kiosks that touch at least so many uncovered building cells."""

    fields = "least"

    def __init__(self, least: int) -> None:
        self.least: Final = least

    def of(self, state: State, player: Player) -> int:
        room = uncovered(player, BUILDING_CELLS)
        return len(
            [c for c in indices(player.kiosks) if count(around(1 << c) & room) >= self.least]
        )


class Shapes(MapCount):
    def of(self, state: State, player: Player) -> int:
        return len({one.type.outline() for one in player.buildings})


class AquariumsBeside(BuildingsBeside):
    def of(self, state: State, player: Player) -> int:
        near = around(sum([one.cells for one in player.buildings if one.type is self.building]))
        return len([one for one in player.buildings if one.cells & near and one.type.aquarium])
