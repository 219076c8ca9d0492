"""The four kinds of card."""

from __future__ import annotations

from typing import Final, final

from arknova.engine.model.buildings import BuildingType
from arknova.engine.model.counts import Condition, Count, CountedGain
from arknova.engine.model.moves import Move, numbered, spelled
from arknova.engine.model.names import CONTINENT_ICONS, LARGE, MEDIUM, ROCK, SMALL, WATER
from arknova.engine.model.perks import Ongoing, declared_ongoing
from arknova.engine.model.record import Record
from arknova.engine.model.step import Effect, declared


class Card(Record):
    def __init__(
        self, number: int, en: str, de: str, in_solo: bool = True, wave: bool = False
    ) -> None:
        self.number: Final = number
        self.names: Final = {"en": en, "de": de}
        self.in_solo: Final = in_solo
        self.wave: Final = wave
        self.play: Final = numbered("play", number)
        self.take: Final = numbered("take", number)
        self.snap: Final = numbered("snap", number)
        self.discard: Final = numbered("discard", number)

    def move(self, verb: str) -> Move:
        return numbered(verb, self.number)

    def is_base(self) -> bool:
        return isinstance(self, Project) and self.base

    def reference(self) -> object:
        return self.number

    def __repr__(self) -> str:
        return f"<{self.number} {self.names['en']}>"


@final
class Animal(Card):
    """`size` is 0 for a petting zoo animal.

    It uses `spaces` in its `special` enclosure or in the `aquarium`s. One that lives in aquariums
    takes a standard enclosure only if it says `standard`. `reef` makes it a reef dweller.
    `solo` replaces the abilities in a solo or peaceful game. `flock` is the ability Flock Animal.
    """

    def __init__(
        self,
        number: int,
        en: str,
        de: str,
        latin: str,
        *,
        cost: int,
        icons: tuple[int, ...],
        size: int = 0,
        special: BuildingType | None = None,
        spaces: int = 0,
        rock: int = 0,
        water: int = 0,
        conditions: tuple[Condition, ...] = (),
        appeal: int = 0,
        conservation: int = 0,
        reputation: int = 0,
        abilities: tuple[Effect, ...] = (),
        solo: tuple[Effect, ...] = (),
        flock: int = 0,
        aquarium: bool = False,
        standard: bool = False,
        reef: Effect | None = None,
        wave: bool = False,
    ) -> None:
        super().__init__(number, en, de, wave=wave)
        self.latin: Final = latin
        self.cost: Final = cost
        self.icons: Final = icons
        self.size: Final = size
        self.special: Final = special
        self.spaces: Final = spaces
        self.rock: Final = rock
        self.water: Final = water
        self.conditions: Final = conditions
        self.appeal: Final = appeal
        self.conservation: Final = conservation
        self.reputation: Final = reputation
        self.abilities: Final = declared(abilities)
        self.solo: Final = declared(solo)
        self.flock: Final = flock
        self.aquarium: Final = aquarium
        self.standard: Final = size > 0 and (standard or not aquarium)
        self.reef: Final = reef

        self.all_icons: Final = icons + (ROCK,) * rock + (WATER,) * water
        self.size_class: Final = SMALL if size <= 2 else MEDIUM if size == 3 else LARGE
        continents = [icon for icon in icons if icon in CONTINENT_ICONS]
        self.continent: Final = continents[0] if continents else -1
        self.partner_discount: Final = 3 * len(continents)


@final
class Sponsor(Card):
    """`tokens` are the player tokens that it comes with."""

    def __init__(
        self,
        number: int,
        en: str,
        de: str,
        *,
        level: int,
        icons: tuple[int, ...] = (),
        rock: int = 0,
        water: int = 0,
        conditions: tuple[Condition, ...] = (),
        appeal: int = 0,
        conservation: int = 0,
        reputation: int = 0,
        building: BuildingType | None = None,
        tokens: int = 0,
        at_once: tuple[Effect, ...] = (),
        ongoing: tuple[Ongoing, ...] = (),
        income: tuple[Effect, ...] = (),
        end: CountedGain | None = None,
        person: bool = False,
        wave: bool = False,
    ) -> None:
        super().__init__(number, en, de, wave=wave)
        self.person: Final = person
        self.level: Final = level
        self.icons: Final = icons
        self.rock: Final = rock
        self.water: Final = water
        self.conditions: Final = conditions
        self.appeal: Final = appeal
        self.conservation: Final = conservation
        self.reputation: Final = reputation
        self.building: Final = building
        self.tokens: Final = tokens
        self.at_once: Final = declared(at_once)
        self.ongoing: Final = declared_ongoing(ongoing)
        self.income: Final = declared(income)
        self.end: Final = end

        self.all_icons: Final = icons + (ROCK,) * rock + (WATER,) * water


@final
class Level:
    """`need` is a number to reach or, on a release project, the size of the animal."""

    def __init__(
        self, need: int, conservation: int, reputation: int = 0, effect: Effect | None = None
    ) -> None:
        self.effect: Final = effect
        self.need: Final = need
        self.conservation: Final = conservation
        self.reputation: Final = reputation


@final
class Project(Card):
    """It asks for a `count`, or for an animal with the icon that it `releases` or `breeds`."""

    def __init__(
        self,
        number: int,
        en: str,
        de: str,
        levels: tuple[Level, ...],
        *,
        count: Count | None = None,
        releases: int = -1,
        breeds: int = -1,
        base: bool = False,
        play_reputation: int = 0,
        play_effect: Effect | None = None,
    ) -> None:
        super().__init__(number, en, de)
        self.levels: Final = levels
        self.count: Final = count
        self.releases: Final = releases
        self.breeds: Final = breeds
        self.base: Final = base
        self.play_reputation: Final = play_reputation
        self.play_effect: Final = play_effect
        self.support: Final = [
            spelled(f"support {number} {level}", "support", number, level) for level in range(3)
        ]


@final
class FinalScoringCard(Card):
    """It gives 1 conservation for each of `needs` that `count` reaches."""

    def __init__(
        self,
        number: int,
        en: str,
        de: str,
        count: Count,
        needs: tuple[int, ...],
        in_solo: bool = True,
    ) -> None:
        super().__init__(number, en, de, in_solo)
        self.count: Final = count
        self.needs: Final = needs

    def conservation_for(self, count: int) -> int:
        total = 0
        for need in self.needs:
            if count >= need:
                total += 1
        return total


def icons_on(card: Card) -> tuple[int, ...]:
    if isinstance(card, Animal):
        return card.icons
    return card.icons if isinstance(card, Sponsor) else ()
