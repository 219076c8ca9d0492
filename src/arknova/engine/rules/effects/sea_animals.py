"""Effects between animals: the reef, symbiosis and camouflage."""

from __future__ import annotations

from typing import ClassVar

from arknova.engine.model.cards import Animal
from arknova.engine.model.moves import ONLY_DONE, Move, spelled
from arknova.engine.model.names import SEA_ANIMAL
from arknova.engine.model.player import Player
from arknova.engine.model.state import State
from arknova.engine.model.step import Effect


def abilities_of(state: State, animal: Animal) -> tuple[Effect, ...]:
    return animal.solo if animal.solo and not state.options.interactive else animal.abilities


class Helpful(Effect):
    """The reef effect that does nothing but set off the others."""

    def waits_for(self, state: State, player: Player) -> int:
        return 0

    def resolve(self, state: State, player: Player, move: Move) -> None:
        pass


def set_off_reef(state: State, player: Player) -> None:
    for animal in player.animals:
        if animal.reef is not None:
            state.note("reef", player, card=animal)
            state.pend(animal.reef, animal.number)


class Reef(Effect):
    """Every reef dweller in the zoo gives its effect."""

    def waits_for(self, state: State, player: Player) -> int:
        return 0

    def resolve(self, state: State, player: Player, move: Move) -> None:
        set_off_reef(state, player)


def copy_move(animal: Animal, ability: int) -> Move:
    return spelled(f"copy {animal.number} {ability}", "copy", animal.number, ability)


class Symbiosis(Effect):
    """Use one ability of another sea animal in the zoo."""

    decision: ClassVar[int] = 80
    tied_to_source = True
    logs_in_vain = True

    def choices(self, state: State, player: Player) -> list[tuple[Move, Animal, Effect]]:
        return [
            (copy_move(animal, index), animal, ability)
            for animal in player.animals
            if SEA_ANIMAL in animal.icons
            for index, ability in enumerate(abilities_of(state, animal))
            if not isinstance(ability, Symbiosis)
        ]

    def reach(self, state: State, player: Player) -> int:
        reach = 0
        for _, _, ability in self.choices(state, player):
            reach |= ability.reach(state, player)
        return reach

    def moves(self, state: State, player: Player) -> list[Move]:
        return [move for move, _, _ in self.choices(state, player)] or ONLY_DONE

    def resolve(self, state: State, player: Player, move: Move) -> None:
        for choice, animal, ability in self.choices(state, player):
            if choice is move:
                state.note("copy", player, move.extra, card=animal)
                state.pend(ability, state.source)


class Camouflage(Effect):
    """One animal later in this turn may ignore 1 condition."""

    def waits_for(self, state: State, player: Player) -> int:
        return 0

    def resolve(self, state: State, player: Player, move: Move) -> None:
        player.camouflage += 1
