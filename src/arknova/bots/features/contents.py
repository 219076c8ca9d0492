"""The cards, maps and tiles that have an input of their own."""

from __future__ import annotations

from typing import Final, final

from arknova.engine.content.base.catalogue import (
    BASE_PROJECTS,
    FINAL_SCORING_CARDS,
    SPONSOR_CARDS,
    ZOO_CARDS,
)
from arknova.engine.content.base.maps import MAPS
from arknova.engine.model.names import ICONS, UNIVERSITIES


@final
class Contents:
    """The names of each set's members, and for cards and maps their places in it."""

    def __init__(self) -> None:
        self.maps: Final = list(MAPS)
        self.icons: Final = list(ICONS)
        self.universities: Final = list(UNIVERSITIES)
        self.hand: Final = [str(card.number) for card in BASE_PROJECTS + ZOO_CARDS]
        self.sponsors: Final = [str(card.number) for card in SPONSOR_CARDS]
        self.final_cards: Final = [str(card.number) for card in FINAL_SCORING_CARDS]
        self.map_index: Final = {name: index for index, name in enumerate(self.maps)}
        self.hand_index: Final = _places(self.hand)
        self.sponsor_index: Final = _places(self.sponsors)
        self.final_card_index: Final = _places(self.final_cards)


def _places(cards: list[str]) -> dict[int, int]:
    return {int(number): index for index, number in enumerate(cards)}
