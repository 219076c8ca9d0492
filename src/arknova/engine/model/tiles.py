"""Bonus tiles and universities."""

from __future__ import annotations

from typing import Final, final

from arknova.engine.model.moves import named
from arknova.engine.model.step import Effect


@final
class Tile:
    """A bonus tile."""

    def __init__(self, name: str, effect: Effect) -> None:
        self.name: Final = name
        self.effect: Final = effect
        self.move: Final = named("tile", name)


@final
class UniversityTile:
    """`index` is its own among all packs, as a card's number is."""

    def __init__(
        self,
        index: int,
        name: str,
        *,
        icons: tuple[int, ...] = (),
        reputation: int = 0,
        hand_limit: int = 0,
    ) -> None:
        self.index: Final = index
        self.name: Final = name
        self.icons: Final = icons
        self.reputation: Final = reputation
        self.hand_limit: Final = hand_limit
        self.move: Final = named("university", name, index)
