"""The cards, maps, tiles and kinds of effect that have an input of their own."""

from __future__ import annotations

from typing import Final, final

from arknova.engine.model.cards import Animal, Card, Sponsor
from arknova.engine.model.edition import Edition
from arknova.engine.model.names import ICONS
from arknova.engine.model.record import Record
from arknova.engine.rules.effects.gains import Earn, Gain


@final
class Contents:
    """The names of each set's members, and for cards and maps their places in it."""

    def __init__(self, edition: Edition) -> None:
        self.maps: Final = list(edition.maps)
        self.icons: Final = list(edition.icons)
        self.icon_numbers: Final = [ICONS.index(name) for name in edition.icons]
        self.icon_index: Final = _places([str(icon) for icon in self.icon_numbers])
        self.universities: Final = [tile.name for tile in edition.universities.values()]
        self.university_numbers: Final = list(edition.universities)
        self.university_index: Final = _places([str(one) for one in edition.universities])
        self.hand: Final = [str(card.number) for card in edition.base_projects + edition.zoo_cards]
        self.sponsors: Final = [str(card.number) for card in edition.sponsors]
        self.final_cards: Final = [str(card.number) for card in edition.final_cards]
        self.map_index: Final = {name: index for index, name in enumerate(self.maps)}
        self.hand_index: Final = _places(self.hand)
        self.sponsor_index: Final = _places(self.sponsors)
        self.final_card_index: Final = _places(self.final_cards)

        self.expanded: Final = len(edition.packs) > 1
        self.tiles: Final = [name for name, tile in edition.tiles.items() if tile.lasting]
        self.action_cards: Final = [card.id for card in edition.alternative_cards]
        self.action_card_index: Final = {name: at for at, name in enumerate(self.action_cards)}
        # By card number, the places in `kinds` of all its effects, and of those that last.
        self.kinds: Final[list[str]] = []
        self.does: Final[list[list[int]]] = [[] for _ in range(max(edition.cards) + 1)]
        self.keeps_doing: Final = self.does.copy()
        for number, card in edition.cards.items():
            self.keeps_doing[number] = self._places_of(_lasting(card))
            self.does[number] = self._places_of(_at_once(card)) + self.keeps_doing[number]

    def _places_of(self, kinds: list[str]) -> list[int]:
        for kind in kinds:
            if kind not in self.kinds:
                self.kinds.append(kind)
        return [self.kinds.index(kind) for kind in kinds]


def _kind(effect: Record) -> str:
    """A gain goes by what is gained."""
    return effect.resource if isinstance(effect, (Gain, Earn)) else effect.kind


def _at_once(card: Card) -> list[str]:
    if isinstance(card, Animal):
        return [_kind(ability) for ability in card.abilities]
    return [_kind(effect) for effect in card.at_once] if isinstance(card, Sponsor) else []


def _lasting(card: Card) -> list[str]:
    if isinstance(card, Animal) and card.reef is not None:
        return [f"reef-{_kind(card.reef)}"]
    if not isinstance(card, Sponsor):
        return []
    kinds = [_kind(ongoing) for ongoing in card.ongoing]
    kinds.extend([f"income-{_kind(effect)}" for effect in card.income])
    return kinds if card.end is None else [*kinds, f"end-{_kind(card.end)}"]


def _places(numbers: list[str]) -> list[int]:
    """By number, its place in `numbers`. A list is quicker than a dict."""
    places = [-1] * (max([int(number) for number in numbers]) + 1)
    for index, number in enumerate(numbers):
        places[int(number)] = index
    return places
