"""The conservation projects."""

from typing import Final

from arknova.engine.model.cards import Level, Project
from arknova.engine.model.names import (
    AFRICA,
    AMERICAS,
    ASIA,
    AUSTRALIA,
    BIRD,
    EUROPE,
    HERBIVORE,
    LARGE,
    MEDIUM,
    PREDATOR,
    PRIMATE,
    REPTILE,
    ROCK,
    SCIENCE,
    SMALL,
    WATER,
)
from arknova.engine.rules.effects.counts import (
    CATEGORY_KINDS,
    CONTINENT_KINDS,
    Animals,
    Different,
    Icons,
)

RELEASE: Final = (Level(LARGE, 5), Level(MEDIUM, 4), Level(SMALL, 3))
BREEDING: Final = (Level(0, 2, reputation=2), Level(0, 1, reputation=2), Level(0, 2))

PROJECTS: Final = [
    Project(
        101, "Species Diversity", "Artenvielfalt",
        (Level(5, 5), Level(4, 3), Level(3, 2)), count=Different(CATEGORY_KINDS), base=True,
    ),
    Project(
        102, "Habitat Diversity", "Lebensraumvielfalt",
        (Level(5, 5), Level(4, 3), Level(3, 2)), count=Different(CONTINENT_KINDS), base=True,
    ),
    Project(
        103, "Africa", "Afrika",
        (Level(5, 5), Level(4, 3), Level(2, 2)), count=Icons(AFRICA), base=True,
    ),
    Project(
        104, "Americas", "Amerika",
        (Level(5, 5), Level(4, 3), Level(2, 2)), count=Icons(AMERICAS), base=True,
    ),
    Project(
        105, "Australia", "Australien",
        (Level(5, 5), Level(4, 4), Level(2, 2)), count=Icons(AUSTRALIA), base=True,
    ),
    Project(
        106, "Asia", "Asien",
        (Level(5, 5), Level(4, 3), Level(2, 2)), count=Icons(ASIA), base=True,
    ),
    Project(
        107, "Europe", "Europa",
        (Level(5, 5), Level(4, 4), Level(2, 2)), count=Icons(EUROPE), base=True,
    ),
    Project(
        108, "Primates", "Primaten",
        (Level(5, 5), Level(4, 4), Level(2, 2)), count=Icons(PRIMATE), base=True,
    ),
    Project(
        109, "Reptiles", "Reptilien",
        (Level(5, 5), Level(4, 4), Level(2, 2)), count=Icons(REPTILE), base=True,
    ),
    Project(
        110, "Predators", "Raubtiere",
        (Level(5, 5), Level(4, 4), Level(2, 2)), count=Icons(PREDATOR), base=True,
    ),
    Project(
        111, "Herbivores", "Pflanzenfresser",
        (Level(5, 5), Level(4, 4), Level(2, 2)), count=Icons(HERBIVORE), base=True,
    ),
    Project(
        112, "Birds", "Vögel",
        (Level(5, 5), Level(4, 4), Level(2, 2)), count=Icons(BIRD), base=True,
    ),
    Project(
        113, "Bavarian Forest National Park", "Nationalpark Bayerischer Wald",
        RELEASE, releases=EUROPE, play_reputation=1,
    ),
    Project(
        114, "Yosemite National Park", "Yosemite-Nationalpark",
        RELEASE, releases=AMERICAS, play_reputation=1,
    ),
    Project(
        115, "Angthong National Park", "Angthong-Nationalpark",
        RELEASE, releases=ASIA, play_reputation=1,
    ),
    Project(
        116, "Serengeti National Park", "Serengeti-Nationalpark",
        RELEASE, releases=AFRICA, play_reputation=1,
    ),
    Project(
        117, "Blue Mountains National Park", "Blue-Mountains-Nationalpark",
        RELEASE, releases=AUSTRALIA, play_reputation=1,
    ),
    Project(
        118, "Savanna", "Savanne",
        RELEASE, releases=PREDATOR, play_reputation=1,
    ),
    Project(
        119, "Low Mountain Range", "Mittelgebirge",
        RELEASE, releases=BIRD, play_reputation=1,
    ),
    Project(
        120, "Bamboo Forest", "Bambuswald",
        RELEASE, releases=HERBIVORE, play_reputation=1,
    ),
    Project(
        121, "Sea Cave", "Meereshöhle",
        RELEASE, releases=REPTILE, play_reputation=1,
    ),
    Project(
        122, "Jungle", "Dschungel",
        RELEASE, releases=PRIMATE, play_reputation=1,
    ),
    Project(
        123, "Bird Breeding Program", "Vogel-Nachzuchtprogramm",
        BREEDING, breeds=BIRD,
    ),
    Project(
        124, "Predator Breeding Program", "Raubtier-Nachzuchtprogramm",
        BREEDING, breeds=PREDATOR,
    ),
    Project(
        125, "Reptile Breeding Program", "Reptilien-Nachzuchtprogramm",
        BREEDING, breeds=REPTILE,
    ),
    Project(
        126, "Herbivore Breeding Program", "Pflanzenfresser-Nachzuchtprogramm",
        BREEDING, breeds=HERBIVORE,
    ),
    Project(
        127, "Primate Breeding Program", "Primaten-Nachzuchtprogramm",
        BREEDING, breeds=PRIMATE,
    ),
    Project(
        128, "Aquatic", "Aquatisch",
        (Level(5, 4), Level(4, 3), Level(2, 2)), count=Icons(WATER),
    ),
    Project(
        129, "Geological", "Geologisch",
        (Level(5, 4), Level(3, 3), Level(2, 2)), count=Icons(ROCK),
    ),
    Project(
        130, "Small Animals", "Kleintiere",
        (Level(8, 4), Level(5, 3), Level(2, 2)), count=Animals(SMALL),
    ),
    Project(
        131, "Large Animals", "Großtiere",
        (Level(4, 4), Level(3, 3), Level(2, 2)), count=Animals(LARGE),
    ),
    Project(
        132, "Research", "Forschung",
        (Level(5, 4), Level(4, 3), Level(2, 2)), count=Icons(SCIENCE),
    ),
]  # fmt: skip
