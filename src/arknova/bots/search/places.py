"""Which of a building's many places are worth a look."""

from __future__ import annotations

from typing import cast

from arknova.bots.evaluation.holdings import CONTINENT_MARKER, areas_begun, claims_marker
from arknova.bots.evaluation.prospects import Known
from arknova.bots.evaluation.worth import bonus_worths, sum_over
from arknova.bots.search.ranking import Candidate, insert_by_priority, move_up
from arknova.engine.model.buildings import KIOSK, BuildingType
from arknova.engine.model.cards import Animal
from arknova.engine.model.grid import around, beside, count
from arknova.engine.model.moves import Move
from arknova.engine.model.player import Player
from arknova.engine.rules import housing


def lives_in(animal: Animal, building: BuildingType) -> bool:
    if animal.special is building or (animal.aquarium and building.aquarium):
        return True
    return animal.standard and animal.size <= building.holds


def _area_worth(player: Player, building: BuildingType, cells: int, known: Known) -> float:
    """What covering `cells` does for the map's areas."""
    worth = 3.0 * (
        areas_begun(player, player.covered | cells) - areas_begun(player, player.covered)
    )
    for card in player.hand:
        waiting = isinstance(card, Animal) and known[card.number] and lives_in(card, building)
        if waiting and claims_marker(player, cast(Animal, card), cells):
            return worth + CONTINENT_MARKER
    return worth


def _terrain_wanted(player: Player, building: BuildingType, known: Known) -> tuple[int, int]:
    """The rock and water of the largest animal in hand that waits for such a building."""
    rock, water, size = 0, 0, -1
    for card in player.hand:
        if isinstance(card, Animal) and known[card.number] and card.size > size:
            fits = lives_in(card, building)
            if fits and not housing.has_home(player, card):
                rock, water, size = card.rock, card.water, card.size
    return rock, water


def best_places(
    player: Player,
    building: BuildingType,
    moves: list[Move],
    known: Known,
    most: int,
    on_terrain: float = 0.0,
) -> list[Move]:
    """The best places, no two of which have the same bonuses and terrain.

    `on_terrain` is what it is worth to cover rock or water.
    """
    zoo_map = player.map
    bonuses = bonus_worths(zoo_map)
    want_rock, want_water = _terrain_wanted(player, building, known)
    free = zoo_map.land & ~player.covered
    houses = building.holds > 0 or building.spaces > 0
    # A feature that is terrain is built beside; any other is built on.
    on_land = zoo_map.feature & zoo_map.land
    feature = on_land or beside(zoo_map.feature)
    earners = [one.cells for one in player.buildings if one.type is not KIOSK]
    bonus_cells = zoo_map.bonus_cells if player.perks.placement_bonuses else 0

    best: list[Candidate] = []
    for move in moves:
        cells = move.value
        near = around(cells)
        trait = cells & (zoo_map.bonus_cells | on_land)
        priority = sum_over(bonuses, cells & bonus_cells)
        if cells & feature:
            priority += 1.3 if on_land or building.holds else 0.2
            trait |= 1 << 60
        if houses:
            rock, water = count(near & zoo_map.rock), count(near & zoo_map.water)
            priority += 0.2 * min(1, rock) + 0.3 * min(1, water)
            if rock < want_rock or water < want_water:
                priority -= 2.5
            trait |= min(1, rock) << 58 | min(1, water) << 59
        if building is KIOSK:
            for earner in earners:
                if earner & near:
                    priority += 0.8
            priority += 0.15 * count(near & free)
        else:
            priority += 0.7 * count(near & player.kiosks) - 0.04 * count(near & free)
        if near & zoo_map.bonus_cells & free or near & on_land & free:
            priority += 0.2
        if on_terrain and cells & ~zoo_map.land:
            priority += on_terrain
        if zoo_map.areas:
            for_areas = _area_worth(player, building, cells, known)
            priority += for_areas
            trait |= int(for_areas >= 1.0) << 61
        if len(best) < most or priority > best[-1].priority:
            _rank(best, move, priority, trait, most)
    return [place.move for place in best]


def _rank(best: list[Candidate], move: Move, priority: float, trait: int, most: int) -> None:
    """The place takes over from a worse one with its trait, or else from the last."""
    index = 0
    while index < min(len(best), most - 1) and best[index].trait != trait:
        index += 1
    if index == len(best):
        insert_by_priority(best, Candidate(move, priority, trait))
    elif best[index].priority < priority:
        move_up(best, index, Candidate(move, priority, trait))
