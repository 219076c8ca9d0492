"""The cards, maps and tiles that have an input of their own."""

from __future__ import annotations

from typing import Final, final

from arknova.engine.model.edition import Edition
from arknova.engine.model.names import ICONS


@final
class Contents:
    """The names of each set's members, and for cards and maps their places in it."""

    def __init__(self, edition: Edition) -> None:
        self.maps: Final = list(edition.maps)
        self.icons: Final = list(edition.icons)
        self.icon_numbers: Final = [ICONS.index(name) for name in edition.icons]
        self.universities: Final = [tile.name for tile in edition.universities.values()]
        self.university_numbers: Final = list(edition.universities)
        self.hand: Final = [str(card.number) for card in edition.base_projects + edition.zoo_cards]
        self.sponsors: Final = [str(card.number) for card in edition.sponsors]
        self.final_cards: Final = [str(card.number) for card in edition.final_cards]
        self.map_index: Final = {name: index for index, name in enumerate(self.maps)}
        self.hand_index: Final = _places(self.hand)
        self.sponsor_index: Final = _places(self.sponsors)
        self.final_card_index: Final = _places(self.final_cards)


def _places(cards: list[str]) -> dict[int, int]:
    return {int(number): index for index, number in enumerate(cards)}
