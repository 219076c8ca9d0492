"""The orders within the base game's observations, where the manual tells programs to find them."""

from __future__ import annotations

from typing import Final

from arknova.engine.editions import BASE
from arknova.engine.encoding.layout import AMOUNTS, SCORE_OFFSET, layouts_of
from arknova.engine.encoding.numbering import numbering_of
from arknova.engine.encoding.observation import Observer
from arknova.engine.model import names
from arknova.engine.model.cards import Animal, Project, Sponsor
from arknova.engine.model.names import TASKS
from arknova.engine.model.step import decision_kinds

__all__ = [
    "ALL_CARDS", "AMOUNTS", "BUILDINGS", "DECISIONS", "EFFECTS", "ICONS", "MAPS", "PLAYABLE",
    "PROJECTS", "SCORE_OFFSET", "SEAT", "SOURCES", "SPONSORS", "TABLE", "TASKS", "TILES",
    "Observer",
]  # fmt: skip

TABLE: Final = layouts_of(BASE).table
SEAT: Final = layouts_of(BASE).seat
DECISIONS: Final = decision_kinds(BASE.decisions)
EFFECTS: Final = numbering_of(BASE).effects
ALL_CARDS: Final = numbering_of(BASE).cards
PROJECTS: Final = [card for card in ALL_CARDS if isinstance(card, Project)]
PLAYABLE: Final = [card for card in ALL_CARDS if isinstance(card, Animal | Sponsor)]
SPONSORS: Final = [card for card in ALL_CARDS if isinstance(card, Sponsor)]
BUILDINGS: Final = BASE.buildings
ICONS: Final = BASE.icons
MAPS: Final = BASE.maps
TILES: Final = BASE.tiles
SOURCES: Final = names.SOURCES[: layouts_of(BASE).source_count]
