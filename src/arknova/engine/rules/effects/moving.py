"""Moving animals into a new house, and emptying what an animal leaves."""

from __future__ import annotations

from typing import ClassVar, Final

from arknova.engine.model.buildings import Building, BuildingType
from arknova.engine.model.cards import Animal
from arknova.engine.model.grid import first
from arknova.engine.model.moves import DONE, ONLY_DONE, Move
from arknova.engine.model.player import Player
from arknova.engine.model.state import State
from arknova.engine.model.step import CHAIN, Effect, Step
from arknova.engine.rules import housing


def trigger_housing(state: State, player: Player, animal: Animal, cells: int) -> None:
    for trigger, source in player.perks.triggers:
        trigger.on_housing(state, player, source, animal, cells)


class MoveAnimals(Effect):
    """Move animals into a new special enclosure. `moved` are those already in it."""

    decision: ClassVar[int] = 19
    fields = "building moved"

    def __init__(self, building: BuildingType, moved: tuple[int, ...]) -> None:
        self.building: Final = building
        self.moved: Final = moved

    def label(self) -> str:
        return f"move-animals-{self.building.name}"

    def reach(self, state: State, player: Player) -> int:
        return CHAIN  # an emptied enclosure earns a kiosk nothing

    def house(self, player: Player) -> Building:
        return next(one for one in player.buildings if one.type is self.building)

    def candidates(self, player: Player) -> list[Animal]:
        building = self.building
        return [
            animal
            for animal in player.animals
            if (animal.aquarium if building.aquarium else animal.special is building)
            and animal.number not in self.moved
            and (animal.standard or (animal.aquarium and animal.special is not None))
        ]

    def moves(self, state: State, player: Player) -> list[Move]:
        house = self.house(player)
        movable = [
            animal.move("move")
            for animal in self.candidates(player)
            if housing.takes(player, house, animal)
            and housing.left_by_moving(player, animal, self.building)
        ]
        return [*movable, DONE]

    def resolve(self, state: State, player: Player, move: Move) -> None:
        for animal in self.candidates(player):
            if animal.number == move.value:
                housing.fill(player, self.house(player), animal.spaces)
                state.note("move-animal", player, name=self.building.name, card=animal)
                trigger_housing(state, player, animal, self.house(player).cells)
                rest = MoveAnimals(self.building, (*self.moved, animal.number))
                state.effect = EmptyEnclosure(animal, rest)


def _empty_moves(buildings: list[Building]) -> list[Move]:
    return [housing.EMPTY[first(building.cells)] for building in buildings] or ONLY_DONE


class EmptyEnclosure(Step):
    """Empty the enclosure of an animal that is released or, with `then`, moves."""

    decision: ClassVar[int] = 20
    fields = "card then"

    def __init__(self, card: Animal, then: MoveAnimals | None) -> None:
        self.card: Final = card
        self.then: Final = then

    def moves(self, state: State, player: Player) -> list[Move]:
        if self.then is None:
            buildings = housing.left_by_release(player, self.card)
        else:
            buildings = housing.left_by_moving(player, self.card, self.then.building)
        return _empty_moves(buildings)

    def resolve(self, state: State, player: Player, move: Move) -> None:
        state.effect = self.then
        if move is DONE:
            return
        animal, building = self.card, housing.building_at(player, move.value)
        if building.type.aquarium and animal.spaces:
            suiting = housing.aquariums_to_empty(player, animal, animal.spaces, True)
            terrain = self.then is None and bool(suiting)
            EmptyAquariums(animal, animal.spaces, terrain, self.then).resolve(state, player, move)
        else:
            housing.fill(player, building, -animal.spaces if building.type.spaces else -1)
            state.note("empty", player, cells=building.cells)


class EmptyAquariums(Step):
    """Free the spaces that are `left`, one by one; with `terrain`, in aquariums that suit."""

    decision: ClassVar[int] = 56
    fields = "card left terrain then"

    def __init__(self, card: Animal, left: int, terrain: bool, then: MoveAnimals | None) -> None:
        self.card: Final = card
        self.left: Final = left
        self.terrain: Final = terrain
        self.then: Final = then

    def moves(self, state: State, player: Player) -> list[Move]:
        return _empty_moves(housing.aquariums_to_empty(player, self.card, self.left, self.terrain))

    def resolve(self, state: State, player: Player, move: Move) -> None:
        building = housing.building_at(player, move.value)
        housing.fill(player, building, -1)
        state.note("empty", player, cells=building.cells)
        state.effect = self.then
        if self.left > 1:
            state.effect = EmptyAquariums(self.card, self.left - 1, self.terrain, self.then)
