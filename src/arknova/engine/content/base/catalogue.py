"""Every card and building of the game, by number and by name."""

from typing import Final

from arknova.engine.content.base.birds import BIRDS
from arknova.engine.content.base.final_scoring import FINAL_SCORING
from arknova.engine.content.base.herbivores import HERBIVORES
from arknova.engine.content.base.pets import PETS
from arknova.engine.content.base.predators import PREDATORS
from arknova.engine.content.base.primates import PRIMATES
from arknova.engine.content.base.projects import PROJECTS
from arknova.engine.content.base.reptiles import REPTILES
from arknova.engine.content.base.sponsors import SPONSORS_201_TO_240
from arknova.engine.content.base.sponsors_on_the_map import SPONSORS_241_TO_264
from arknova.engine.model.buildings import BUILDABLE, BuildingType
from arknova.engine.model.cards import Animal, Card, Sponsor

ANIMAL_CARDS: Final[list[Animal]] = PREDATORS + HERBIVORES + PRIMATES + REPTILES + BIRDS + PETS
SPONSOR_CARDS: Final[list[Sponsor]] = SPONSORS_201_TO_240 + SPONSORS_241_TO_264
FINAL_SCORING_CARDS: Final[list[Card]] = [*FINAL_SCORING]
BASE_PROJECTS: Final[list[Card]] = [card for card in PROJECTS if card.base]
ZOO_CARDS: Final[list[Card]] = [
    *[card for card in PROJECTS if not card.base],
    *SPONSOR_CARDS,
    *ANIMAL_CARDS,
]
CARDS: Final[dict[int, Card]] = {
    card.number: card for card in FINAL_SCORING_CARDS + BASE_PROJECTS + ZOO_CARDS
}

BUILDINGS: Final[dict[str, BuildingType]] = {
    building.name: building
    for building in BUILDABLE + [card.building for card in SPONSOR_CARDS if card.building]
}
