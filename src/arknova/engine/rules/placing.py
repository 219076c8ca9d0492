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


def places(player: Player, building: BuildingType, covered: int) -> list[Move]:
    """Every legal place for `building`, were `covered` the zoo's buildings."""
    free = open_cells(player, covered)
    if building is KIOSK:
        free &= ~near_kiosks(player)
    touching = ALL_CELLS if building.stands_apart else frontier(covered)
    moves: list[Move] = []
    for rotation in building.rotations():
        found = anchors(rotation, free, touching)
        while found:
            moves.append(rotation.moves[first(found)])
            found &= found - 1
    if building.rock or building.water or building.border:
        return [move for move in moves if _need_refusal(player, building, move.value) is None]
    return moves


def has_place(player: Player, building: BuildingType, free: int, touching: int) -> bool:
    """The same as `bool(places(...))` for the buildings of the Build action, but quicker."""
    if building is KIOSK:
        free &= ~near_kiosks(player)
    for rotation in building.rotations():
        if anchors(rotation, free, touching):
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
    touched = around(cells) & ~player.covered
    rock, water = count(touched & player.map.rock), count(touched & player.map.water)
    if rock < building.rock or water < building.water:
        return Refusal("touch-terrain", building.rock, building.water)
    return None


def place_refusal(player: Player, building: BuildingType, cells: int) -> Refusal | None:
    """Why `cells` are not among the `places` of `building`."""
    if not cells or all(turn.moves[first(cells)].value != cells for turn in building.rotations()):
        return Refusal("shape")
    if cells & player.covered:
        return Refusal("covered")
    closed = cells & ~open_cells(player, player.covered)
    if closed:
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


def put_up(player: Player, building: BuildingType, cells: int, filled: int = 0) -> None:
    """Add a building to the zoo, without anything that placing it triggers."""
    player.covered |= cells
    touched = around(cells) & ~player.covered
    rock, water = count(touched & player.map.rock), count(touched & player.map.water)
    player.buildings = (*player.buildings, Building(building, cells, filled, rock, water))
    if building is KIOSK:
        player.kiosks |= cells
