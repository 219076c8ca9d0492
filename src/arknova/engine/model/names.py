"""The game's fixed names. The engine counts with the numbers; formats spell the words."""

from typing import Any, Final

Json = dict[str, Any]

ICONS: Final = (
    "africa", "americas", "asia", "australia", "europe",
    "bird", "herbivore", "predator", "primate", "reptile", "bear", "pet",
    "science", "rock", "water", "sea-animal",
)  # fmt: skip
AFRICA: Final = 0
AMERICAS: Final = 1
ASIA: Final = 2
AUSTRALIA: Final = 3
EUROPE: Final = 4
BIRD: Final = 5
HERBIVORE: Final = 6
PREDATOR: Final = 7
PRIMATE: Final = 8
REPTILE: Final = 9
BEAR: Final = 10
PET: Final = 11
SCIENCE: Final = 12
ROCK: Final = 13
WATER: Final = 14
SEA_ANIMAL: Final = 15
CONTINENT_ICONS: Final[tuple[int, ...]] = (AFRICA, AMERICAS, ASIA, AUSTRALIA, EUROPE)
CATEGORY_ICONS: Final[tuple[int, ...]] = (
    BIRD,
    HERBIVORE,
    PREDATOR,
    PRIMATE,
    REPTILE,
    BEAR,
    PET,
    SEA_ANIMAL,
)
CONTINENTS: Final = tuple([ICONS[icon] for icon in CONTINENT_ICONS])

ACTIONS: Final = ("animals", "association", "build", "cards", "sponsors")
ANIMALS: Final = 0
ASSOCIATION: Final = 1
BUILD: Final = 2
CARDS: Final = 3
SPONSORS: Final = 4

TASKS: Final = ("reputation", "partner-zoo", "university", "project")
REPUTATION_TASK: Final = 0
PARTNER_ZOO_TASK: Final = 1
UNIVERSITY_TASK: Final = 2
PROJECT_TASK: Final = 3

SIZES: Final = ("small", "medium", "large")
SMALL: Final = 0
MEDIUM: Final = 1
LARGE: Final = 2

MONEY: Final = "money"
APPEAL: Final = "appeal"
CONSERVATION: Final = "conservation"
REPUTATION: Final = "reputation"
X_TOKENS: Final = "x-tokens"

RULE_SETS: Final = ("published", "kurzregel")

# Why something happens: a card's number, or one of these.
SOURCES: Final = (
    *ACTIONS,
    "turn", "break", "placement", "left-edge", "map", "full-map", "appeal-track",
    "conservation-track", "reputation-track", "kiosks", "pavilion", "building", "partner-zoo",
    "university", "worker", "donation", "venom", "set-up", "mark", "kept-tile",
)  # fmt: skip
FROM_ACTION: Final = 600
FROM_TURN: Final = 605
FROM_BREAK: Final = 606
FROM_PLACEMENT: Final = 607
FROM_LEFT_EDGE: Final = 608
FROM_MAP: Final = 609
FROM_FULL_MAP: Final = 610
FROM_APPEAL: Final = 611
FROM_CONSERVATION: Final = 612
FROM_REPUTATION: Final = 613
FROM_KIOSKS: Final = 614
FROM_PAVILION: Final = 615
FROM_BUILDING: Final = 616
FROM_PARTNER_ZOO: Final = 617
FROM_UNIVERSITY: Final = 618
FROM_WORKER: Final = 619
FROM_DONATION: Final = 620
FROM_VENOM: Final = 621
FROM_SET_UP: Final = 622
FROM_MARK: Final = 623
FROM_KEPT_TILE: Final = 624


def is_card(source: int) -> bool:
    """No card has a number from 600 to 699: those are kept for `SOURCES`."""
    return not FROM_ACTION <= source < FROM_ACTION + 100


def spell_source(source: int) -> int | str:
    return source if is_card(source) else SOURCES[source - FROM_ACTION]


def spell_set(names: tuple[str, ...], members: int) -> list[str]:
    """The names whose bits are set in `members`."""
    return [name for index, name in enumerate(names) if members >> index & 1]
