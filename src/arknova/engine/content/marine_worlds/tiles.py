"""The new bonus tiles and universities."""

from typing import Final

from arknova.engine.model.names import (
    BIRD,
    HERBIVORE,
    ICONS,
    PREDATOR,
    PRIMATE,
    REPTILE,
    SCIENCE,
    SEA_ANIMAL,
)
from arknova.engine.model.tiles import Tile, UniversityTile
from arknova.engine.rules.effects.building import Posturing
from arknova.engine.rules.effects.drawing import Snapping
from arknova.engine.rules.effects.ongoing import AnyIconOnce, HigherHandLimit, IgnoreConditionsOnce
from arknova.engine.rules.effects.rewards import KeepTile
from arknova.engine.rules.effects.searching import Adapt, SearchDeck
from arknova.engine.rules.free_moves import KeptExtraShift, KeptSponsor

MARINE_TILES: Final = [
    Tile("posturing-3", Posturing(3)),
    Tile("adapt-3", Adapt(3)),
    Tile("kept-sponsor", KeepTile("kept-sponsor", icons=True), (KeptSponsor(),)),
    Tile("extra-shift", KeepTile("extra-shift"), (KeptExtraShift(),)),
    Tile(
        "ignore-conditions",
        KeepTile("ignore-conditions"),
        (IgnoreConditionsOnce("ignore-conditions", 3),),
    ),
    Tile("any-icon", KeepTile("any-icon"), (AnyIconOnce("any-icon"),)),
    Tile("snap-hand-limit", Snapping(1), (HigherHandLimit(),)),
]

ANY_CATEGORY: Final = UniversityTile(3, "science-animal", stand_in=True)
MARINE_UNIVERSITIES: Final = [ANY_CATEGORY] + [
    UniversityTile(
        4 + place,
        f"science-{ICONS[icon]}",
        icons=(SCIENCE, icon),
        effect=SearchDeck(icon, may=True),
        via=ANY_CATEGORY.index,
    )
    for place, icon in enumerate([BIRD, HERBIVORE, PREDATOR, PRIMATE, REPTILE, SEA_ANIMAL])
]
