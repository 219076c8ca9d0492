"""The manifest of the further maps."""

from typing import Final

from arknova.engine.content.more_maps.alternative import ALTERNATIVE_MAPS, park_restaurant
from arknova.engine.content.more_maps.map_packs import PACK_MAPS
from arknova.engine.model.buildings import AVIARY, LARGE_AQUARIUM, REPTILE_HOUSE
from arknova.engine.model.edition import Pack

PACK: Final = Pack("more-maps", maps=ALTERNATIVE_MAPS + PACK_MAPS, decisions=90)
# The one thing that Marine Worlds changes on these maps.
WITH_AQUARIUMS: Final = Pack(
    "more-maps-with-aquariums", maps=[park_restaurant((REPTILE_HOUSE, AVIARY, LARGE_AQUARIUM))]
)
