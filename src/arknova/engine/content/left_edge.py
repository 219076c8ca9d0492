"""The left edge that the maps of all packs have in common."""

from typing import Final

from arknova.engine.model.buildings import ENCLOSURE_2
from arknova.engine.model.names import MONEY, X_TOKENS
from arknova.engine.model.step import Effect
from arknova.engine.model.zoo_map import EdgeSpace
from arknova.engine.rules.effects.building import FreeBuilding
from arknova.engine.rules.effects.drawing import Snapping
from arknova.engine.rules.effects.gains import Gain

SNAP: Final = Snapping(1)
FREE_ENCLOSURE: Final = FreeBuilding((ENCLOSURE_2,))


def left_edge(
    fourth: EdgeSpace, fifth: Effect, first: Effect = SNAP, second: Effect = FREE_ENCLOSURE
) -> tuple[EdgeSpace, ...]:
    return (
        EdgeSpace(first, income=True),
        EdgeSpace(second, income=True),
        EdgeSpace(Gain(MONEY, 5), income=True),
        fourth,
        EdgeSpace(fifth),
        EdgeSpace(Gain(MONEY, 12)),
        EdgeSpace(Gain(X_TOKENS, 3)),
    )
