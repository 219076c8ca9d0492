"""Changing a zoo on the board: its map, its buildings, and which of them are occupied."""

from arknova.engine.model.buildings import BuildingType
from arknova.engine.model.cards import Animal, Sponsor
from arknova.engine.model.grid import cell_names, cell_set
from arknova.engine.model.names import Json
from arknova.web.editor.draft import Change, Draft, EditorError


def palette(draft: Draft, seat: int) -> list[BuildingType]:
    """All that can be built, and the unique buildings of this zoo's sponsors."""
    sponsors = [draft.edition.cards[number] for number in draft.get(seat, "sponsors")]
    unique = [card.building for card in sponsors if isinstance(card, Sponsor) and card.building]
    return [*draft.edition.buildable, *unique]


def placements(draft: Draft, seat: int, building: BuildingType, marked: int) -> list[int]:
    """The sets of free cells in the building's shape that hold all `marked` ones.

    Those on the wrong ground, such as rock, count only once such a cell is marked.
    """
    covered = cell_set(
        " ".join(cell for each in draft.get(seat, "buildings") for cell in each["cells"])
    )
    found = {
        move.value
        for rotation in building.rotations()
        for anchor, move in enumerate(rotation.moves)
        if rotation.anchors >> anchor & 1
        and move.value & marked == marked
        and not move.value & covered
    }
    zoo_map = draft.edition.maps[draft.get(seat, "map")]
    ground = zoo_map.water if building.on_water else zoo_map.land
    return sorted(cells for cells in found if marked & ~ground or not cells & ~ground)


def mark(change: Change, seat: int, building: BuildingType, marked: int, cell: int) -> int:
    """Mark one more cell, and build as soon as only one placement fits. Return the marks left."""
    if marked & cell:
        return marked & ~cell
    for cells in (marked | cell, cell):
        fitting = placements(change.draft, seat, building, cells)
        if len(fitting) == 1:
            _build(change, seat, building, fitting[0])
            return 0
        if fitting:
            return cells
    raise EditorError("no_room")


def _build(change: Change, seat: int, building: BuildingType, cells: int) -> None:
    if building.spaces or building not in change.draft.edition.buildable:
        pull_down(change, seat, building.name)  # a zoo has only one of these
    change.at(seat, "buildings").append({"type": building.name, "cells": cell_names(cells)})


def pull_down(change: Change, seat: int, name: str) -> None:
    if any(each["type"] == name for each in change.draft.get(seat, "buildings")):
        left = [each for each in change.at(seat, "buildings") if each["type"] != name]
        change.put(seat, "buildings", left)


def building_on(change: Change, seat: int, cell: str) -> Json | None:
    return next((each for each in change.at(seat, "buildings") if cell in each["cells"]), None)


def fill_next(change: Change, standing: Json) -> None:
    """Occupy an enclosure or one more of its spaces. A full one becomes empty."""
    building = change.draft.edition.buildings[standing["type"]]
    room = 1 if building.holds else building.spaces
    if not room:
        raise EditorError("built_on")
    standing["filled"] = (standing.get("filled", 0) + 1) % (room + 1)


def house(change: Change, seat: int, animal: Animal) -> None:
    """Guess a new animal's home: its special enclosure, else the smallest empty one that suits.

    Nothing is guessed while the map has an occupied enclosure that no animal accounts for.
    """
    draft = change.draft
    seen = draft.view["players"][seat]["buildings"]
    animals = animals_of(draft, seat)
    types, own_kinds = draft.edition.buildings, special_homes(draft, animal)
    specials = [each for each in seen if each["type"] in own_kinds]
    sharing = [other for other in animals if special_homes(draft, other) & own_kinds]
    if sum(each["filled"] for each in specials) > sum(other.spaces for other in sharing):
        return

    def suits(standing: Json) -> bool:
        return bool(standing["rock"] >= animal.rock and standing["water"] >= animal.water)

    def fill(standing: Json, amount: int) -> None:
        own = building_on(change, seat, standing["cells"][0])
        assert own is not None
        own["filled"] = standing["filled"] + amount

    # An animal is spread over aquariums, but never over an aquarium and a reptile house.
    for aquarium in (True, False):
        free = [
            (each, types[each["type"]].spaces - each["filled"])
            for each in specials
            if suits(each) and types[each["type"]].aquarium == aquarium
        ]
        if free and sum(spaces for _, spaces in free) >= animal.spaces:
            needed = animal.spaces
            for standing, spaces in free:
                fill(standing, min(spaces, needed))
                needed -= min(spaces, needed)
            return
    if occupied(draft, seat) > len(needing_enclosures(draft, seat)) or not animal.standard:
        return
    empty = [each for each in seen if each["holds"] >= animal.size and not each["filled"]]
    if homes := [each for each in empty if suits(each)] or empty:
        fill(min(homes, key=lambda each: (each["holds"], each["rock"] + each["water"])), 1)


def animals_of(draft: Draft, seat: int) -> list[Animal]:
    cards = [draft.edition.cards[number] for number in draft.get(seat, "animals")]
    return [card for card in cards if isinstance(card, Animal)]


def special_homes(draft: Draft, animal: Animal) -> set[str]:
    return {
        name
        for name, building in draft.edition.buildings.items()
        if building is animal.special or (building.aquarium and animal.aquarium)
    }


def needing_enclosures(draft: Draft, seat: int) -> list[Animal]:
    """The animals that can live nowhere in this zoo but in a standard enclosure."""
    built = {each["type"] for each in draft.get(seat, "buildings")}
    return [
        animal
        for animal in animals_of(draft, seat)
        if animal.standard and not animal.flock and built.isdisjoint(special_homes(draft, animal))
    ]


def occupied(draft: Draft, seat: int) -> int:
    buildings = draft.view["players"][seat]["buildings"]
    return len([each for each in buildings if each["holds"] and each["filled"]])


def change_map(change: Change, seat: int, map_id: str, starting: list[Json]) -> None:
    """What the player built stays, and the old map's `starting` buildings make way for the new."""
    draft = change.draft
    printed = draft.edition.maps[draft.get(seat, "map")].buildings
    old = {(building.name, cell_set(cells)) for building, cells in printed}
    built = [
        each
        for each in draft.get(seat, "buildings")
        if (each["type"], cell_set(" ".join(each["cells"]))) not in old
    ]
    covered = {cell for each in built for cell in each["cells"]}
    change.put(seat, "map", map_id)
    change.put(
        seat, "buildings", [*(e for e in starting if covered.isdisjoint(e["cells"])), *built]
    )
    for key in ("rescued", "stored", "continents_claimed"):
        change.drop(seat, key)
