"""The base game's manifest. Every seed's deal depends on the order of these lists."""

from __future__ import annotations

from typing import Final

from arknova.engine.content.base.action_cards import ACTION_CARDS
from arknova.engine.content.base.birds import BIRDS
from arknova.engine.content.base.final_scoring import FINAL_SCORING
from arknova.engine.content.base.herbivores import HERBIVORES
from arknova.engine.content.base.maps import ADVANCED_MAPS, BEGINNER_MAPS
from arknova.engine.content.base.pets import PETS
from arknova.engine.content.base.predators import PREDATORS
from arknova.engine.content.base.primates import PRIMATES
from arknova.engine.content.base.projects import PROJECTS
from arknova.engine.content.base.reptiles import REPTILES
from arknova.engine.content.base.sponsors import SPONSORS_201_TO_240
from arknova.engine.content.base.sponsors_on_the_map import SPONSORS_241_TO_264
from arknova.engine.content.base.tiles import TILES, UNIVERSITIES
from arknova.engine.model.buildings import BUILDABLE
from arknova.engine.model.edition import Pack
from arknova.engine.model.names import (
    BEAR,
    BIRD,
    CONTINENT_ICONS,
    HERBIVORE,
    PET,
    PREDATOR,
    PRIMATE,
    REPTILE,
    ROCK,
    SCIENCE,
    WATER,
)

PACK: Final = Pack(
    "base",
    cards=[
        *FINAL_SCORING, *PROJECTS, *SPONSORS_201_TO_240, *SPONSORS_241_TO_264,
        *PREDATORS, *HERBIVORES, *PRIMATES, *REPTILES, *BIRDS, *PETS,
    ],
    maps=BEGINNER_MAPS + ADVANCED_MAPS,
    tiles=list(TILES.values()),
    buildings=BUILDABLE,
    universities=UNIVERSITIES,
    action_cards=ACTION_CARDS,
    icons=(
        *CONTINENT_ICONS, BIRD, HERBIVORE, PREDATOR, PRIMATE, REPTILE, BEAR, PET,
        SCIENCE, ROCK, WATER,
    ),
    decisions=52,
)  # fmt: skip
