"""The lasting effects of sponsors and maps."""

from __future__ import annotations

from typing import Final

from arknova.engine.model.buildings import Building, BuildingType
from arknova.engine.model.cards import Animal
from arknova.engine.model.grid import BORDER, beside, count
from arknova.engine.model.moves import DONE
from arknova.engine.model.names import APPEAL, LARGE, MONEY, ROCK, SMALL
from arknova.engine.model.perks import Ongoing, Perks, Trigger
from arknova.engine.model.player import Player
from arknova.engine.model.state import State
from arknova.engine.model.step import Effect, declared
from arknova.engine.rules.effects.building import CopyBonus
from arknova.engine.rules.effects.counts import ALL_KINDS, ICONS_OF
from arknova.engine.rules.effects.drawing import CHOSE_LARGE, CHOSE_SMALL
from arknova.engine.rules.effects.gains import Gain


class WhenYouPlay(Trigger):
    """`effect` for each such icon that the owner plays."""

    fields = "icon effect"

    def __init__(self, icon: int, effect: Effect) -> None:
        self.icon: Final = icon
        self.effect: Final = declared((effect,))[0]

    def on_icon(self, state: State, player: Player, source: int, icon: int, new: bool) -> None:
        if icon == self.icon:
            state.pend(self.effect, source)


class WhenAnyonePlays(WhenYouPlay):
    """A gain for each such icon in any zoo. In another player's turn it comes at once."""

    def __init__(self, icon: int, effect: Gain) -> None:
        super().__init__(icon, effect)

    def on_rival_icon(self, state: State, owner: Player, source: int, icon: int) -> None:
        if icon == self.icon:
            outer, state.source = state.source, source
            self.effect.resolve(state, owner, DONE)
            state.source = outer


class WhenNewKind(Trigger):
    """`effects` for each continent or animal category that is new to the zoo."""

    fields = "effects"

    def __init__(self, effects: tuple[Effect, ...]) -> None:
        self.effects: Final = declared(effects)

    def on_icon(self, state: State, player: Player, source: int, icon: int, new: bool) -> None:
        if new and icon in ICONS_OF[ALL_KINDS]:
            for effect in self.effects:
                state.pend(effect, source)


class WhenBuildingBeside(Trigger):
    """1 money for each cell of a new building that touches rock or, by `icon`, water."""

    fields = "icon"

    def __init__(self, icon: int) -> None:
        self.icon: Final = icon

    def on_building(self, state: State, player: Player, source: int, cells: int) -> None:
        rock = self.icon == ROCK
        printed = player.map.rock if rock else player.map.water
        # Terrain under the new building itself still counts for its other cells.
        money = count(
            cells
            & beside(printed & cells | (player.rock_cells() if rock else player.water_cells()))
        )
        if money:
            state.pend(Gain(MONEY, money), source)


class WhenCoveringBorderBonus(Trigger):
    """For each placement bonus covered on the border, also that of any uncovered cell."""

    def on_building(self, state: State, player: Player, source: int, cells: int) -> None:
        if player.perks.placement_bonuses:
            for _ in range(count(cells & BORDER & player.map.bonus_cells)):
                state.pend(CopyBonus(), source)


class WhenCoveringFeature(Trigger):
    fields = "effect"

    def __init__(self, effect: Effect) -> None:
        self.effect: Final = effect

    def on_building(self, state: State, player: Player, source: int, cells: int) -> None:
        if player.perks.placement_bonuses:
            for _ in range(count(cells & player.map.feature)):
                state.pend(self.effect, source)


class WhenHousingAtFeature(Trigger):
    """`effect` for each animal played into a standard enclosure that touches the feature."""

    fields = "effect"

    def __init__(self, effect: Effect) -> None:
        self.effect: Final = effect

    def on_animal(
        self, state: State, player: Player, source: int, animal: Animal, home: Building | None
    ) -> None:
        if home is not None and home.type.holds and home.cells & beside(player.map.feature):
            state.pend(self.effect, source)


class WhenReleasing(Trigger):
    """`effect` for each release, and a release project may be supported more than once."""

    fields = "effect"

    def __init__(self, effect: Effect) -> None:
        self.effect: Final = effect

    def grant(self, perks: Perks, player: Player, source: int) -> None:
        super().grant(perks, player, source)
        perks.releases_again = True

    def on_release(self, state: State, player: Player, source: int) -> None:
        state.pend(self.effect, source)


class WhenPlacing(Trigger):
    """`effect` for a new building of that type, once in each action or break."""

    fields = "building effect"

    def __init__(self, building: BuildingType, effect: Effect) -> None:
        self.building: Final = building
        self.effect: Final = effect

    def on_new_building(
        self, state: State, player: Player, source: int, building: BuildingType
    ) -> None:
        if building is self.building and str(source) not in state.used_in_action:
            state.used_in_action = (*state.used_in_action, str(source))
            state.pend(self.effect, source)


class Specialist(Trigger):
    """More appeal for animals of the size chosen, and a ban on the other size."""

    fields = "small_appeal large_appeal"

    def __init__(self, small_appeal: int, large_appeal: int) -> None:
        self.small_appeal: Final = small_appeal
        self.large_appeal: Final = large_appeal

    def grant(self, perks: Perks, player: Player, source: int) -> None:
        choice = player.counters.get(source, 0)
        if choice in (CHOSE_SMALL, CHOSE_LARGE):
            super().grant(perks, player, source)
            perks.banned_size = LARGE if choice == CHOSE_SMALL else SMALL

    def on_animal(
        self, state: State, player: Player, source: int, animal: Animal, home: Building | None
    ) -> None:
        # An animal of the other size cannot have been played.
        if animal.size_class == SMALL:
            state.pend(Gain(APPEAL, self.small_appeal), source)
        elif animal.size_class == LARGE:
            state.pend(Gain(APPEAL, self.large_appeal), source)


class Discount(Ongoing):
    fields = "size amount"

    def __init__(self, size: int, amount: int) -> None:
        self.size: Final = size
        self.amount: Final = amount

    def grant(self, perks: Perks, player: Player, source: int) -> None:
        perks.discounts[self.size] += self.amount


class IgnoreCondition(Ongoing):
    """Ignore one condition of every animal."""

    def grant(self, perks: Perks, player: Player, source: int) -> None:
        perks.ignored_conditions = [ignored + 1 for ignored in perks.ignored_conditions]


class IgnoreConditionOfSize(Ongoing):
    fields = "size"

    def __init__(self, size: int) -> None:
        self.size: Final = size

    def grant(self, perks: Perks, player: Player, source: int) -> None:
        perks.ignored_conditions[self.size] += 1


class SmallAnimalProgram(Ongoing):
    """After an action with only small animals: one more from the hand, then snap one."""

    def grant(self, perks: Perks, player: Player, source: int) -> None:
        perks.small_animal_program = source


class LargerAtFeature(Ongoing):
    """Standard enclosures that touch the feature count as 2 sizes larger."""

    def grant(self, perks: Perks, player: Player, source: int) -> None:
        perks.enlarged_cells = beside(player.map.feature)


class IgnoreTerrain(Ongoing):
    """Build on rock and water, and ignore every need for them."""

    def grant(self, perks: Perks, player: Player, source: int) -> None:
        perks.ignores_terrain = True


class ExtraBuilding(Ongoing):
    """Each Build action may pay for one more building of a type that it has built."""

    def grant(self, perks: Perks, player: Player, source: int) -> None:
        perks.extra_building = True


class LowerSponsorLevels(Ongoing):
    def grant(self, perks: Perks, player: Player, source: int) -> None:
        perks.sponsor_level_discount += 1


class EasierProjectWork(Ongoing):
    """The task `project` needs strength 4."""

    def grant(self, perks: Perks, player: Player, source: int) -> None:
        perks.project_strength = 4


class WildTokens(Ongoing):
    """One token of this card may stand in for an icon on a project below the board."""

    def grant(self, perks: Perks, player: Player, source: int) -> None:
        perks.wild_token_cards = sorted([*perks.wild_token_cards, source])


class Immunity(Ongoing):
    def grant(self, perks: Perks, player: Player, source: int) -> None:
        perks.immune = True


class LargerOnBorder(Ongoing):
    """Standard enclosures of size 3 that cover a border cell count as size 5."""

    def grant(self, perks: Perks, player: Player, source: int) -> None:
        perks.border_enclosure_size = 5


class NoPlacementBonuses(Ongoing):
    def grant(self, perks: Perks, player: Player, source: int) -> None:
        perks.placement_bonuses = False


class CheaperDonations(Ongoing):
    """Each donation costs 1 less for each such icon."""

    fields = "icon"

    def __init__(self, icon: int) -> None:
        self.icon: Final = icon

    def grant(self, perks: Perks, player: Player, source: int) -> None:
        perks.donations_fall_with = self.icon


class HigherHandLimit(Ongoing):
    def grant(self, perks: Perks, player: Player, source: int) -> None:
        perks.more_hand_limit += 1


class IgnoreConditionsOnce(Ongoing):
    """The kept `tile` is spent to ignore up to `number` conditions of one animal."""

    fields = "tile number"

    def __init__(self, tile: str, number: int) -> None:
        self.tile: Final = tile
        self.number: Final = number

    def grant(self, perks: Perks, player: Player, source: int) -> None:
        perks.ignoring_tile, perks.tile_ignores = self.tile, self.number


class AnyIconOnce(Ongoing):
    """The kept `tile` is spent to stand in for an icon on a project below the board."""

    fields = "tile"

    def __init__(self, tile: str) -> None:
        self.tile: Final = tile

    def grant(self, perks: Perks, player: Player, source: int) -> None:
        perks.wild_tile = self.tile
