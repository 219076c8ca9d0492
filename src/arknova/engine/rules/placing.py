"""Where a building may stand."""

from __future__ import annotations

from arknova.engine.model.buildings import KIOSK, Building, BuildingType, Rotation
from arknova.engine.model.grid import ALL_CELLS, BORDER, around, beside, count, first
from arknova.engine.model.moves import Move
from arknova.engine.model.names import BUILD
from arknova.engine.model.player import Player
from arknova.engine.model.refusals import Refusal


def open_cells(player: Player, covered: int) -> int:
    """The cells that this player's buildings may cover."""
    cells = ALL_CELLS if player.perks.ignores_terrain else player.map.land
    if not player.on_side_2(BUILD):
        cells &= ~player.map.needs_build_2
    return cells & ~covered


def frontier(covered: int) -> int:
    """A new building covers at least one of these cells."""
    return beside(covered) if covered else BORDER


def near_kiosks(player: Player) -> int:
    return beside(beside(player.kiosks))


def anchors(rotation: Rotation, free: int, touching: int) -> int:
    """The first cells of all placements that lie on `free` and meet `touching`."""
    fitting = rotation.anchors & free
    meeting = touching
    for offset in rotation.offsets:
        fitting &= free >> offset
        meeting |= touching >> offset
    return fitting & meeting


def places(
    player: Player, building: BuildingType, covered: int, terrain: bool = False, apart: bool = False
) -> list[Move]:
    """Every legal place for `building`, were `covered` the zoo's buildings.

    With `terrain`, one of its cells may be rock or water. With `apart` it need touch nothing.
    """
    free = player.map.water & ~covered if building.on_water else open_cells(player, covered)
    closed = ALL_CELLS & ~(player.map.land | covered | free) if terrain else 0
    free |= closed
    if building is KIOSK:
        free &= ~near_kiosks(player)
    touching = ALL_CELLS if apart or building.stands_apart else frontier(covered)
    moves: list[Move] = []
    for rotation in building.rotations():
        found = anchors(rotation, free, touching)
        while found:
            moves.append(rotation.moves[first(found)])
            found &= found - 1
    if closed:
        moves = [move for move in moves if count(move.value & closed) <= 1]
    if building.rock or building.water or building.border:
        return [move for move in moves if _need_refusal(player, building, move.value) is None]
    return moves


def has_any_place(player: Player, building: BuildingType) -> bool:
    """The same as `bool(places(...))` in the zoo as it stands, but it stops at the first."""
    if building.on_water or building is KIOSK:
        return bool(places(player, building, player.covered))
    free = open_cells(player, player.covered)
    touching = ALL_CELLS if building.stands_apart else frontier(player.covered)
    for rotation in building.rotations():
        found = anchors(rotation, free, touching)
        while found:
            if _need_refusal(player, building, rotation.moves[first(found)].value) is None:
                return True
            found &= found - 1
    return False


def has_place(player: Player, building: BuildingType, free: int, touching: int) -> bool:
    """The same as `bool(places(...))` for the buildings of the Build action, but quicker."""
    if building is KIOSK:
        free &= ~near_kiosks(player)
    shore = beside(player.water_cells()) if building.water else 0
    for rotation in building.rotations():
        found = anchors(rotation, free, touching)
        if found and building.water and not player.perks.ignores_terrain:
            found &= anchors(rotation, free, shore)
        if found:
            return True
    return False


def all_fit(player: Player, buildings: list[BuildingType], covered: int) -> bool:
    """Whether all of `buildings` can still be placed, in some order."""
    if not buildings:
        return True
    for building in buildings:
        rest = [other for other in buildings if other is not building]
        for move in places(player, building, covered):
            if all_fit(player, rest, covered | move.value):
                return True
    return False


def _need_refusal(player: Player, building: BuildingType, cells: int) -> Refusal | None:
    if count(cells & BORDER) < building.border:
        return Refusal("not-on-border", building.border)
    if player.perks.ignores_terrain:
        return None
    touched = around(cells) | cells if building.aquarium else around(cells)
    rock, water = count(touched & player.rock_cells()), count(touched & player.water_cells())
    if rock < building.rock or water < building.water:
        return Refusal("touch-terrain", building.rock, building.water)
    return None


def place_refusal(
    player: Player, building: BuildingType, cells: int, terrain: bool = False
) -> Refusal | None:
    """Why `cells` are not among the `places` of `building`."""
    if not cells or not building.fits(cells):
        return Refusal("shape")
    if cells & player.covered:
        return Refusal("covered")
    closed = cells & ~open_cells(player, player.covered)
    if terrain and count(closed & ~player.map.land) == 1:
        closed &= player.map.land
    if building.on_water:
        if cells & ~player.map.water:
            return Refusal("on-water")
    elif closed:
        return Refusal("terrain") if closed & ~player.map.land else Refusal("side-2", "build")
    if not building.stands_apart and not cells & frontier(player.covered):
        return Refusal("not-adjacent") if player.covered else Refusal("not-on-border", 1)
    if building is KIOSK and cells & near_kiosks(player):
        return Refusal("kiosk-distance")
    return _need_refusal(player, building, cells)


def owns(player: Player, building: BuildingType) -> bool:
    for standing in player.buildings:
        if standing.type is building:
            return True
    return False


def _standing(player: Player, building: BuildingType, cells: int, filled: int) -> Building:
    touched = beside(cells)
    rock, water = count(touched & player.rock_cells()), count(touched & player.water_cells())
    return Building(building, cells, filled, rock, water)


def _count_terrain_anew(player: Player) -> None:
    player.buildings = tuple(
        [_standing(player, one.type, one.cells, one.filled) for one in player.buildings]
    )


def put_up(player: Player, building: BuildingType, cells: int, filled: int = 0) -> None:
    """Add a building to the zoo, without anything that placing it triggers."""
    player.covered |= cells
    if building is KIOSK:
        player.kiosks |= cells
    elif building.on_water:
        player.covered_water |= cells & player.map.water
    player.buildings = (*player.buildings, _standing(player, building, cells, filled))
    if cells & ~player.map.land:
        _count_terrain_anew(player)


def take_down(player: Player, building: Building) -> None:
    cells = building.cells
    player.covered &= ~cells
    player.kiosks &= ~cells
    player.covered_water &= ~cells
    player.buildings = tuple([one for one in player.buildings if one.cells != cells])
    if cells & ~player.map.land:
        _count_terrain_anew(player)
