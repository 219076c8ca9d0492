"""What a zoo map is made of."""

from __future__ import annotations

from typing import Final, final

from arknova.engine.model.buildings import BuildingType
from arknova.engine.model.grid import ALL_CELLS, INDEX, cell_set
from arknova.engine.model.moves import named
from arknova.engine.model.perks import Ongoing, declared_ongoing
from arknova.engine.model.step import Effect, declared


@final
class EdgeSpace:
    """A space on the map's left edge."""

    def __init__(self, bonus: Effect, income: bool = False) -> None:
        self.bonus: Final = bonus
        self.income: Final = income


@final
class ZooMap:
    """The map's `ability` works while `feature` is all covered, or if it is terrain, uncovered.

    With `edge_space` it works once that space of the left edge is uncovered instead.
    `always` and `income` do not depend on that. A map with no `set` is never dealt.
    """

    def __init__(
        self,
        id: str,
        en: str,
        de: str,
        *,
        set: str = "base",
        rock: str,
        water: str,
        needs_build_2: str,
        bonuses: dict[str, Effect],
        left_edge: tuple[EdgeSpace, ...],
        partner_zoo_bonuses: tuple[Effect | None, ...],
        university_bonuses: tuple[Effect | None, ...],
        worker_bonuses: tuple[Effect | None, ...],
        feature: str = "",
        ability: tuple[Ongoing, ...] = (),
        always: tuple[Ongoing, ...] = (),
        income: tuple[Effect, ...] = (),
        buildings: tuple[tuple[BuildingType, str], ...] = (),
        version_of: str = "",
        pair_bonuses: tuple[Effect | None, ...] = (None, None, None),
        areas: dict[str, str] | None = None,
        edge_space: int = -1,
        full_map_appeal: int = 7,
    ) -> None:
        declared((*bonuses.values(), *[space.bonus for space in left_edge], *income))
        self.id: Final = id
        self.names: Final = {"en": en, "de": de}
        self.set: Final = set
        self.move: Final = named("map", id)
        self.rock: Final = cell_set(rock)
        self.water: Final = cell_set(water)
        self.land: Final = ALL_CELLS & ~cell_set(f"{rock} {water}")
        self.needs_build_2: Final = cell_set(needs_build_2)
        self.bonuses: Final = {INDEX[cell]: bonus for cell, bonus in bonuses.items()}
        self.bonus_cells: Final = cell_set(" ".join(bonuses))
        self.icon_cells: Final = cell_set(
            " ".join([cell for cell, bonus in bonuses.items() if bonus.brings_icons()])
        )
        self.left_edge: Final = left_edge
        self.partner_zoo_bonuses: Final = partner_zoo_bonuses
        self.university_bonuses: Final = university_bonuses
        self.worker_bonuses: Final = worker_bonuses
        self.feature: Final = cell_set(feature)
        self.ability: Final = declared_ongoing(ability)
        self.always: Final = declared_ongoing(always)
        self.income: Final = income
        self.buildings: Final = buildings
        self.version_of: Final = version_of or id
        self.pair_bonuses: Final = pair_bonuses
        self.areas: Final = {name: cell_set(cells) for name, cells in (areas or {}).items()}
        self.edge_space: Final = edge_space
        self.full_map_appeal: Final = full_map_appeal

    def active(self, covered: int) -> bool:
        if self.feature & self.land:
            return covered & self.feature == self.feature
        return self.feature != 0 and covered & self.feature == 0

    def works(self, covered: int, map_bonuses: tuple[int, ...]) -> bool:
        """Whether the map's ability works, whatever it depends on."""
        if self.edge_space >= 0:
            return self.edge_space in map_bonuses
        if self.ability or (self.feature and self.income):
            return self.active(covered)
        return bool(self.always)

    def abilities(self, covered: int, map_bonuses: tuple[int, ...]) -> tuple[Ongoing, ...]:
        return self.always + self.ability if self.works(covered, map_bonuses) else self.always
