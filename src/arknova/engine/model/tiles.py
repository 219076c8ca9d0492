"""Bonus tiles and universities."""

from __future__ import annotations

from typing import Final, final

from arknova.engine.model.moves import named
from arknova.engine.model.perks import Ongoing
from arknova.engine.model.step import Effect


@final
class Tile:
    """A bonus tile. One with `lasting` effects is kept."""

    def __init__(self, name: str, effect: Effect, lasting: tuple[Ongoing, ...] = ()) -> None:
        self.lasting: Final = lasting
        self.name: Final = name
        self.effect: Final = effect
        self.move: Final = named("tile", name)


@final
class UniversityTile:
    """`index` is its own among all packs, as a card's number is.

    A `stand_in` lies on the board for the universities that are taken `via` its index, of which
    there is one each, and never goes to a player.
    """

    def __init__(
        self,
        index: int,
        name: str,
        *,
        icons: tuple[int, ...] = (),
        reputation: int = 0,
        hand_limit: int = 0,
        effect: Effect | None = None,
        stand_in: bool = False,
        via: int = -1,
    ) -> None:
        self.index: Final = index
        self.name: Final = name
        self.icons: Final = icons
        self.reputation: Final = reputation
        self.hand_limit: Final = hand_limit
        self.effect: Final = effect
        self.stand_in: Final = stand_in
        self.via: Final = via
        self.move: Final = named("university", name, index)
