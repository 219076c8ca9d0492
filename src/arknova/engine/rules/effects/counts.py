"""What cards count, and the scales that turn a count into an amount."""

from __future__ import annotations

from typing import Final

from arknova.engine.model.counts import Count
from arknova.engine.model.names import CATEGORY_ICONS, CONTINENT_ICONS, ROCK, WATER
from arknova.engine.model.player import Player
from arknova.engine.model.state import State
from arknova.engine.model.step import CHAIN, NEW_ICONS, RAISES_APPEAL
from arknova.engine.rules.tracks import INCOME

CONTINENT_KINDS: Final = "continents"
CATEGORY_KINDS: Final = "categories"
ALL_KINDS: Final = "continents-and-categories"
ICONS_OF: Final[dict[str, tuple[int, ...]]] = {
    CONTINENT_KINDS: CONTINENT_ICONS,
    CATEGORY_KINDS: CATEGORY_ICONS,
    ALL_KINDS: CONTINENT_ICONS + CATEGORY_ICONS,
}


def icon_sources(state: State, player: Player) -> int:
    """The reach of the effects that could bring a sponsor, partner zoo or university."""
    if player.map.icon_cells & ~player.covered:
        return NEW_ICONS | CHAIN
    for space, tiles in ((5, state.tiles_at_5), (8, state.tiles_at_8)):
        for tile in tiles:
            if player.conservation < space and tile.effect.brings_icons():
                return NEW_ICONS | CHAIN
    return NEW_ICONS | CHAIN if state.tiles_at_15 and player.reputation > 9 else NEW_ICONS


class IconCount(Count):
    def changed_by(self, state: State, player: Player) -> int:
        return icon_sources(state, player)


class Icons(IconCount):
    fields = "icon"

    def __init__(self, icon: int) -> None:
        self.icon: Final = icon

    def of(self, state: State, player: Player) -> int:
        return player.icons[self.icon]


class IconsInAllZoos(IconCount):
    fields = "icon"
    reads_rivals = True

    def __init__(self, icon: int) -> None:
        self.icon: Final = icon

    def of(self, state: State, player: Player) -> int:
        return sum(anyone.icons[self.icon] for anyone in state.players)


class Different(IconCount):
    """The continents, animal categories or both of which the zoo has an icon."""

    fields = "kinds"

    def __init__(self, kinds: str) -> None:
        self.kinds: Final = kinds
        self.icons: Final = ICONS_OF[kinds]

    def of(self, state: State, player: Player) -> int:
        total = 0
        for icon in self.icons:
            if player.icons[icon]:
                total += 1
        return total


class RockAndWaterIcons(IconCount):
    def of(self, state: State, player: Player) -> int:
        return player.icons[ROCK] + player.icons[WATER]


class RockAndWaterPairs(IconCount):
    def of(self, state: State, player: Player) -> int:
        return min(player.icons[ROCK], player.icons[WATER])


class Universities(IconCount):
    def of(self, state: State, player: Player) -> int:
        return len(player.universities)


class SponsorsPlayed(IconCount):
    def of(self, state: State, player: Player) -> int:
        return len(player.sponsors)


class CategoriesAhead(IconCount):
    """The animal categories with more icons than the player on the right has."""

    reads_rivals = True

    def of(self, state: State, player: Player) -> int:
        right = state.players[player.seat - 1]
        return len([icon for icon in CATEGORY_ICONS if player.icons[icon] > right.icons[icon]])


class ContinentsAhead(IconCount):
    """The same for continents, with one's own partner zoos counted twice."""

    reads_rivals = True

    def of(self, state: State, player: Player) -> int:
        right, zoos = state.players[player.seat - 1], player.partner_zoos
        return len(
            [
                one
                for one in CONTINENT_ICONS
                if player.icons[one] + zoos.count(one) > right.icons[one]
            ]
        )


class BestIcon(IconCount):
    """The icons of one continent or category, but none whose base project the zoo supports."""

    fields = "kinds"

    def __init__(self, kinds: str) -> None:
        self.kinds: Final = kinds

    def of(self, state: State, player: Player) -> int:
        barred: list[int] = []
        for project in state.base_projects:
            counted = project.card.count
            if player.seat in project.supporters and isinstance(counted, Icons):
                barred.append(counted.icon)
        return max([0 if icon in barred else player.icons[icon] for icon in ICONS_OF[self.kinds]])


class ConditionsInZoo(Count):
    def of(self, state: State, player: Player) -> int:
        on_animals = sum(one.symbols() for card in player.animals for one in card.conditions)
        return on_animals + sum(
            one.symbols() for card in player.sponsors for one in card.conditions
        )


class DonationsMade(Count):
    def of(self, state: State, player: Player) -> int:
        return player.donated


class CardsPouched(Count):
    def of(self, state: State, player: Player) -> int:
        return len(player.pouched)


class CardsStored(Count):
    def of(self, state: State, player: Player) -> int:
        return len(player.stored)

    def changed_by(self, state: State, player: Player) -> int:
        return CHAIN


class RivalsAhead(Count):
    """The other players with more appeal."""

    scored_last = True
    reads_rivals = True

    def of(self, state: State, player: Player) -> int:
        return len([other for other in state.players if other.appeal > player.appeal])


class Animals(Count):
    fields = "size"

    def __init__(self, size: int) -> None:
        self.size: Final = size

    def of(self, state: State, player: Player) -> int:
        total = 0
        for animal in player.all_animals():
            if animal.size_class == self.size:
                total += 1
        return total

    def changed_by(self, state: State, player: Player) -> int:
        return icon_sources(state, player) if player.perks.rescues else 0


class ProjectsSupported(Count):
    def of(self, state: State, player: Player) -> int:
        return len(player.map_bonuses)


class XTokensHeld(Count):
    def of(self, state: State, player: Player) -> int:
        return player.x_tokens


class ReputationReached(Count):
    def of(self, state: State, player: Player) -> int:
        return player.reputation


class AppealIncome(Count):
    def of(self, state: State, player: Player) -> int:
        return INCOME[player.appeal]

    def changed_by(self, state: State, player: Player) -> int:
        return CHAIN | RAISES_APPEAL


class Scale(Count):
    """An amount that follows from another count."""

    def __init__(self, count: Count) -> None:
        self.count: Final = count
        self.scored_last = count.scored_last
        self.reads_rivals = count.reads_rivals

    def changed_by(self, state: State, player: Player) -> int:
        return self.count.changed_by(state, player)


class Each(Scale):
    """`amount` for `every` so many of `count`, and no more than `most` if that is not 0."""

    fields = "amount count every most"

    def __init__(self, amount: int, count: Count, every: int = 1, most: int = 0) -> None:
        super().__init__(count)
        self.amount: Final = amount
        self.every: Final = every
        self.most: Final = most

    def of(self, state: State, player: Player) -> int:
        total = self.count.of(state, player) // self.every * self.amount
        return min(total, self.most) if self.most else total


class Ladder(Scale):
    """The amount of the highest rung that `count` reaches. A rung is (need, amount)."""

    fields = "count rungs"

    def __init__(self, count: Count, rungs: tuple[tuple[int, int], ...]) -> None:
        super().__init__(count)
        self.rungs: Final = rungs

    def of(self, state: State, player: Player) -> int:
        counted = self.count.of(state, player)
        reached = 0
        for need, amount in self.rungs:
            if counted >= need:
                reached = amount
        return reached


class IfNone(Scale):
    fields = "amount count"

    def __init__(self, amount: int, count: Count) -> None:
        super().__init__(count)
        self.amount: Final = amount

    def of(self, state: State, player: Player) -> int:
        return 0 if self.count.of(state, player) else self.amount
