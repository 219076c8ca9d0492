"""The manifest of Marine Worlds. Every seed's deal depends on the order of these lists."""

from typing import Final

from arknova.engine.content.marine_worlds.action_cards import ALTERNATIVE_CARDS
from arknova.engine.content.marine_worlds.animals import LAND_ANIMALS, SEA_ANIMALS
from arknova.engine.content.marine_worlds.final_scoring import MARINE_FINAL_SCORING
from arknova.engine.content.marine_worlds.projects import MARINE_PROJECTS
from arknova.engine.content.marine_worlds.sponsors import MARINE_SPONSORS
from arknova.engine.content.marine_worlds.tiles import MARINE_TILES, MARINE_UNIVERSITIES
from arknova.engine.model.buildings import LARGE_AQUARIUM, SMALL_AQUARIUM
from arknova.engine.model.edition import Pack
from arknova.engine.model.names import SEA_ANIMAL

PACK: Final = Pack(
    "marine-worlds",
    cards=[*MARINE_FINAL_SCORING, *MARINE_PROJECTS, *MARINE_SPONSORS, *SEA_ANIMALS, *LAND_ANIMALS],
    tiles=MARINE_TILES,
    without_tiles=["sponsor"],
    reputation_tile=True,
    buildings=[SMALL_AQUARIUM, LARGE_AQUARIUM],
    universities=MARINE_UNIVERSITIES,
    action_cards=ALTERNATIVE_CARDS,
    draft=True,
    icons=[SEA_ANIMAL],
    decisions=90,
)
