"""Effects that change standing buildings: cutting down, enlarging and moving them."""

from __future__ import annotations

from typing import ClassVar, Final

from arknova.engine.model.buildings import ENCLOSURES, Building, BuildingType
from arknova.engine.model.grid import around, first, indices
from arknova.engine.model.moves import DONE, Move, at_cell
from arknova.engine.model.names import APPEAL
from arknova.engine.model.perks import gather_perks
from arknova.engine.model.player import Player
from arknova.engine.model.refusals import Refusal
from arknova.engine.model.state import State
from arknova.engine.model.step import CHAIN, RAISES_APPEAL, UNCOVERS, Effect, Step
from arknova.engine.rules import housing
from arknova.engine.rules.effects.building import (
    is_full,
    pend_full_map,
    pend_placement_bonuses,
    trigger_covering,
    waiting_buildings,
)
from arknova.engine.rules.effects.gains import Gain
from arknova.engine.rules.effects.icons import change_icons
from arknova.engine.rules.placing import (
    all_fit,
    open_cells,
    place_refusal,
    places,
    put_up,
    take_down,
)
from arknova.engine.rules.tracks import gain_money

MONEY_PER_CELL: Final = 2
ENLARGED_APPEAL: Final = 2


def _without(player: Player, buildings: list[Building]) -> Player:
    after = player.copy()
    for building in buildings:
        take_down(after, building)
    return after


class CutDown(Effect):
    """One may remove an empty standard enclosure, for 2 money for each size."""

    decision: ClassVar[int] = 81
    logs_in_vain = True

    def reach(self, state: State, player: Player) -> int:
        return CHAIN | UNCOVERS

    def moves(self, state: State, player: Player) -> list[Move]:
        waiting = waiting_buildings(state)
        moves: list[Move] = []
        for building in player.buildings:
            if building.is_empty_enclosure():
                after = _without(player, [building]) if waiting else player
                if all_fit(after, waiting, after.covered):
                    moves.append(at_cell("cut-down", first(building.cells)))
        return [*moves, DONE]

    def resolve(self, state: State, player: Player, move: Move) -> None:
        if move is DONE:
            return
        building = housing.building_at(player, move.value)
        money = MONEY_PER_CELL * housing.capacity(player, building)
        take_down(player, building)
        gather_perks(player)
        state.note("cut-down", player, name=building.type.name, cells=building.cells)
        gain_money(state, player, money)


def _extensions(state: State, player: Player, building: Building) -> list[Move]:
    if not 0 < building.type.holds < len(ENCLOSURES):
        return []
    larger, waiting = ENCLOSURES[building.type.holds], waiting_buildings(state)
    return [
        at_cell("extend", cell)
        for cell in indices(around(building.cells) & open_cells(player, player.covered))
        if larger.fits(building.cells | 1 << cell)
        and all_fit(player, waiting, player.covered | 1 << cell)
    ]


class Enlarge(Effect):
    """One may make a standard enclosure one size larger, for 2 appeal if it is occupied."""

    decision: ClassVar[int] = 82
    logs_in_vain = True

    def reach(self, state: State, player: Player) -> int:
        return CHAIN | RAISES_APPEAL

    def moves(self, state: State, player: Player) -> list[Move]:
        possible = [one for one in player.buildings if _extensions(state, player, one)]
        return [*[at_cell("enlarge", first(one.cells)) for one in possible], DONE]

    def resolve(self, state: State, player: Player, move: Move) -> None:
        if move is not DONE:
            state.effect = ExtendEnclosure(move.value)


class ExtendEnclosure(Step):
    """Choose the new cell of the enclosure whose first is `cell`."""

    decision: ClassVar[int] = 83
    fields = "cell"
    always_asked = True

    def __init__(self, cell: int) -> None:
        self.cell: Final = cell

    def moves(self, state: State, player: Player) -> list[Move]:
        return _extensions(state, player, housing.building_at(player, self.cell))

    def resolve(self, state: State, player: Player, move: Move) -> None:
        old, new, was_full = (
            housing.building_at(player, self.cell),
            1 << move.value,
            is_full(player),
        )
        larger = ENCLOSURES[old.type.holds]
        take_down(player, old)
        put_up(player, larger, old.cells | new, old.filled)
        state.note("enlarge", player, name=larger.name, cells=old.cells | new)
        if old.filled:
            state.pend(Gain(APPEAL, ENLARGED_APPEAL), state.source)
        pend_placement_bonuses(state, player, new)
        pend_full_map(state, player, was_full)
        trigger_covering(state, player, new)


def _has_room(player: Player, building: BuildingType) -> bool:
    """Whether it would have a place if it need touch no building. This ends hopeless searches."""
    return bool(places(player, building, player.covered, apart=True))


def _can_return(player: Player, lifted: list[BuildingType], waiting: list[BuildingType]) -> bool:
    """Whether `lifted` can be placed in some order, and then the `waiting` unique buildings."""
    if not lifted:
        return all_fit(player, waiting, player.covered)
    if not all([_has_room(player, building) for building in lifted + waiting]):
        return False
    for index, building in enumerate(lifted):
        if building not in lifted[:index]:
            rest = lifted[:index] + lifted[index + 1 :]
            for move in places(player, building, player.covered):
                if _can_return_after(player, building, move.value, rest, waiting):
                    return True
    return False


def _can_return_after(
    player: Player,
    building: BuildingType,
    cells: int,
    rest: list[BuildingType],
    waiting: list[BuildingType],
) -> bool:
    if not rest and not waiting:
        return True
    after = player.copy()
    put_up(after, building, cells)
    return _can_return(after, rest, waiting)


class MoveBuildings(Effect):
    """Choose up to `most` buildings to move. `at` are the first cells of those chosen so far."""

    decision: ClassVar[int] = 84
    fields = "most"
    optional = "at"
    always_asked = True

    def __init__(self, most: int, at: tuple[int, ...] = ()) -> None:
        self.most: Final = most
        self.at: Final = at

    def reach(self, state: State, player: Player) -> int:
        return CHAIN | UNCOVERS

    def chosen(self, player: Player) -> list[Building]:
        return [housing.building_at(player, cell) for cell in self.at]

    def _possible(self, state: State, player: Player, chosen: list[Building], more: int) -> bool:
        """Whether these can be put back, if need be with up to `more` others lifted too."""
        lifted = [one.type for one in chosen]
        if _can_return(_without(player, chosen), lifted, waiting_buildings(state)):
            return True
        if more:
            for other in player.buildings:
                if other not in chosen and self._possible(
                    state, player, [*chosen, other], more - 1
                ):
                    return True
        return False

    def moves(self, state: State, player: Player) -> list[Move]:
        chosen, more = self.chosen(player), self.most - len(self.at)
        moves = [
            at_cell("lift", first(one.cells))
            for one in player.buildings
            if more
            and one not in chosen
            and self._possible(state, player, [*chosen, one], more - 1)
        ]
        return [*moves, DONE] if not chosen or self._possible(state, player, chosen, 0) else moves

    def resolve(self, state: State, player: Player, move: Move) -> None:
        if move is not DONE:
            state.effect = MoveBuildings(self.most, (*self.at, move.value))
            return
        chosen, was_full = self.chosen(player), is_full(player)
        for building in chosen:
            take_down(player, building)
            change_icons(player, building.type.icons, -1)
            state.note("lift", player, name=building.type.name, cells=building.cells)
        if chosen:
            gather_perks(player)
            types, filled = [one.type for one in chosen], [one.filled for one in chosen]
            state.effect = ChooseLifted(tuple(types), tuple(filled), self.at, was_full)

    def refusal(self, state: State, player: Player, move: Move) -> Refusal | None:
        others = [first(one.cells) for one in player.buildings if first(one.cells) not in self.at]
        closed = move is DONE or (move.verb == "lift" and move.value in others)
        return Refusal("put-back") if closed else None


class ChooseLifted(Step):
    """Choose which of the lifted `buildings` goes back next. `at` is where each stood."""

    decision: ClassVar[int] = 85
    fields = "buildings filled at was_full"

    def __init__(
        self,
        buildings: tuple[BuildingType, ...],
        filled: tuple[int, ...],
        at: tuple[int, ...],
        was_full: bool,
    ) -> None:
        self.buildings: Final = buildings
        self.filled: Final = filled
        self.at: Final = at
        self.was_full: Final = was_full

    def without(self, index: int) -> ChooseLifted:
        return ChooseLifted(
            self.buildings[:index] + self.buildings[index + 1 :],
            self.filled[:index] + self.filled[index + 1 :],
            self.at[:index] + self.at[index + 1 :],
            self.was_full,
        )

    def places(self, state: State, player: Player, index: int, most: int) -> list[Move]:
        building, rest = self.buildings[index], list(self.without(index).buildings)
        waiting = waiting_buildings(state)
        found: list[Move] = []
        for move in places(player, building, player.covered):
            if _can_return_after(player, building, move.value, rest, waiting):
                found.append(move)
                if len(found) == most:
                    break
        return found

    def moves(self, state: State, player: Player) -> list[Move]:
        return [
            at_cell("put-back", cell)
            for index, cell in enumerate(self.at)
            if self.places(state, player, index, 1)
        ]

    def resolve(self, state: State, player: Player, move: Move) -> None:
        index = self.at.index(move.value)
        state.effect = PutBack(self.buildings[index], index, self)

    def refusal(self, state: State, player: Player, move: Move) -> Refusal | None:
        return Refusal("put-back") if move.verb == "put-back" and move.value in self.at else None


class PutBack(Step):
    """Place `building`, which is the one at `index` among the `lifted`."""

    decision: ClassVar[int] = 86
    fields = "building index lifted"
    always_asked = True

    def __init__(self, building: BuildingType, index: int, lifted: ChooseLifted) -> None:
        self.building: Final = building
        self.index: Final = index
        self.lifted: Final = lifted

    def moves(self, state: State, player: Player) -> list[Move]:
        return self.lifted.places(state, player, self.index, 0)

    def resolve(self, state: State, player: Player, move: Move) -> None:
        put_up(player, self.building, move.value, self.lifted.filled[self.index])
        change_icons(player, self.building.icons, 1)
        gather_perks(player)
        state.note("put-back", player, self.index, self.building.name, cells=move.value)
        trigger_covering(state, player, move.value)
        if len(self.lifted.buildings) > 1:
            state.effect = self.lifted.without(self.index)
        else:
            pend_full_map(state, player, self.lifted.was_full)

    def refusal(self, state: State, player: Player, move: Move) -> Refusal | None:
        if move.verb != "place":
            return None
        return place_refusal(player, self.building, move.value) or Refusal("put-back")
