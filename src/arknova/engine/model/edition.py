"""Packs of declarations, and the edition that a game composes of them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final, final

from arknova.engine.model.action_cards import ActionCard
from arknova.engine.model.buildings import BuildingType
from arknova.engine.model.cards import Animal, Card, FinalScoringCard, Sponsor
from arknova.engine.model.names import ACTIONS, ICONS, is_card
from arknova.engine.model.tiles import Tile, UniversityTile
from arknova.engine.model.zoo_map import ZooMap


@final
class Pack:
    """What one box adds. A card, map or action card replaces an earlier pack's of the same number.

    `buildings` are those of the Build action. `decisions` is how many of the numbered kinds of
    decision its games need (see `Step.decision`). With `draft`, a game begins with a draft of the
    alternative action cards; with `reputation_tile`, a fifth bonus tile lies beyond reputation 15.
    """

    def __init__(
        self,
        name: str,
        *,
        cards: Sequence[Card] = (),
        maps: Sequence[ZooMap] = (),
        tiles: Sequence[Tile] = (),
        buildings: Sequence[BuildingType] = (),
        universities: Sequence[UniversityTile] = (),
        action_cards: Sequence[ActionCard] = (),
        icons: Sequence[int] = (),
        decisions: int = 0,
        without_tiles: Sequence[str] = (),
        draft: bool = False,
        reputation_tile: bool = False,
    ) -> None:
        for card in cards:
            if card.number < 1 or not is_card(card.number):
                raise ValueError(f"{card.number} cannot be the number of a card")
        self.name: Final = name
        self.cards: Final = tuple(cards)
        self.maps: Final = tuple(maps)
        self.tiles: Final = tuple(tiles)
        self.buildings: Final = tuple(buildings)
        self.universities: Final = tuple(universities)
        self.action_cards: Final = tuple(action_cards)
        self.icons: Final = tuple(icons)
        self.decisions: Final = decisions
        self.without_tiles: Final = tuple(without_tiles)
        self.draft: Final = draft
        self.reputation_tile: Final = reputation_tile


@final
class Edition:
    """All the content of a game, in the order of its packs. It is built once and never changed."""

    def __init__(self, packs: tuple[Pack, ...]) -> None:
        self.packs: Final = tuple([pack.name for pack in packs])
        self.id: Final = "+".join(self.packs)
        # For files and pages. The rules never ask.
        self.marine_worlds: Final = "marine-worlds" in self.packs

        self.cards: Final[dict[int, Card]] = {c.number: c for pack in packs for c in pack.cards}
        cards = list(self.cards.values())
        self.final_cards: Final[list[Card]] = [c for c in cards if isinstance(c, FinalScoringCard)]
        self.base_projects: Final[list[Card]] = [card for card in cards if card.is_base()]
        self.zoo_cards: Final[list[Card]] = [
            card for card in cards if not card.is_base() and not isinstance(card, FinalScoringCard)
        ]
        self.animals: Final = [card for card in cards if isinstance(card, Animal)]
        self.sponsors: Final = [card for card in cards if isinstance(card, Sponsor)]

        self.maps: Final = {one.id: one for pack in packs for one in pack.maps}
        self.map_sets: Final = tuple(dict.fromkeys([m.set for m in self.maps.values() if m.set]))
        # All but those for beginners.
        self.dealt_maps: Final = tuple([one.id for one in self.maps.values() if one.set])
        removed = [name for pack in packs for name in pack.without_tiles]
        self.tiles: Final = {
            t.name: t for pack in packs for t in pack.tiles if t.name not in removed
        }
        self.tiles_laid: Final = 5 if any([pack.reputation_tile for pack in packs]) else 4
        self.universities: Final = {u.index: u for pack in packs for u in pack.universities}
        self.icons: Final = tuple([ICONS[icon] for pack in packs for icon in pack.icons])
        self.decisions: Final = max([pack.decisions for pack in packs])

        buildable = [building for pack in packs for building in pack.buildings]
        unique = [card.building for card in self.sponsors if card.building is not None]
        self.buildings: Final = {building.name: building for building in buildable + unique}
        # Smallest first, whatever order the packs have.
        self.buildable: Final = sorted(buildable, key=lambda building: building.size)
        self.buildable_by_index: Final = {building.index: building for building in buildable}

        self.action_cards: Final = {one.id: one for pack in packs for one in pack.action_cards}
        self.standard_cards: Final = tuple([self.action_cards[name] for name in ACTIONS])
        self.board_universities: Final = sum(
            [1 << one.index for one in self.universities.values() if one.via < 0]
        )
        self.alternative_cards: Final = [one for one in self.action_cards.values() if one.variant]
        self.draft: Final = any([pack.draft for pack in packs])

    def action_card(self, action: int, variant: int = 0) -> ActionCard:
        return self.action_cards[f"{ACTIONS[action]}-{variant}" if variant else ACTIONS[action]]

    def __repr__(self) -> str:
        return f"<Edition {self.id}>"
