"""Where each field lies in the observations of an edition."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final, final

from arknova.engine.encoding.numbering import numbering_of
from arknova.engine.model.cards import Animal, Card, Project, Sponsor
from arknova.engine.model.edition import Edition
from arknova.engine.model.grid import CELLS
from arknova.engine.model.names import ACTIONS, CONTINENTS, ICONS, SOURCES, TASKS
from arknova.engine.model.state import FOLDERS
from arknova.engine.rules.tracks import (
    MOST_APPEAL,
    MOST_CONSERVATION,
    MOST_REPUTATION,
    MOST_WORKERS,
    MOST_X_TOKENS,
)

AMOUNTS: Final[tuple[str, ...]] = (
    "cards", "cells", "discard", "draw", "left", "level", "levels", "snap", "space", "strength",
    "times",
)  # fmt: skip
BASE_SOURCES: Final = 23
SCORE_OFFSET: Final = 114
BYTE: Final = 255
CELL_COUNT: Final = len(CELLS)


@final
class Layout:
    """Named fields, each with its place, its length and its highest value."""

    def __init__(self) -> None:
        self.fields: Final[dict[str, tuple[int, int, int]]] = {}
        self.size = 0

    def add(self, name: str, length: int, high: int) -> int:
        start = self.size
        self.fields[name] = (start, length, high)
        self.size += length
        return start


def _places(cards: Sequence[Card]) -> list[int]:
    """For each card number, its place among `cards`."""
    places = [-1] * (max([card.number for card in cards]) + 1)
    for place, card in enumerate(cards):
        places[card.number] = place
    return places


@final
class Layouts:
    """The fields of the `table` and of each `seat`, and the start of each as an attribute."""

    def __init__(self, edition: Edition) -> None:
        self.numbering: Final = numbering_of(edition)
        cards = self.numbering.cards
        projects = [card for card in cards if isinstance(card, Project)]
        playable = [card for card in cards if isinstance(card, Animal | Sponsor)]
        sponsors = [card for card in cards if isinstance(card, Sponsor)]
        self.card_count: Final = len(cards)
        self.card_place: Final = _places(cards)
        self.project_place: Final = _places(projects)
        self.playable_place: Final = _places(playable)
        self.sponsor_place: Final = _places(sponsors)
        self.map_place: Final = {name: place for place, name in enumerate(edition.maps)}
        self.tile_place: Final = {name: place for place, name in enumerate(edition.tiles)}
        self.building_place: Final = {name: place for place, name in enumerate(edition.buildings)}
        self.university_place: Final = {
            index: place for place, index in enumerate(edition.universities)
        }
        self.action_card_place: Final = {
            card.id: place for place, card in enumerate(edition.alternative_cards)
        }
        self.extended: Final = self.numbering.extended
        self.source_count: Final = len(SOURCES) if self.extended else BASE_SOURCES
        self.icon_indices: Final = [ICONS.index(name) for name in edition.icons]
        planes = [
            one.name for one in edition.buildings.values() if one.index >= 0 and not one.holds
        ]
        self.planes: Final = {name: plane for plane, name in enumerate(planes)}
        self.unique_plane: Final = len(planes)

        table = Layout()
        self.table: Final = table
        self.seat_number: Final = table.add("seat", 4, 1)
        self.options: Final = table.add("options", 2, 1)
        self.turn: Final = table.add("turn", 1, BYTE)
        self.break_in: Final = table.add("break_in", 1, 15)
        self.last_turns: Final = table.add("last_turns", 1, 5)
        self.flags: Final = table.add("flags", 5, 1)
        self.deck_size: Final = table.add("deck_size", 1, BYTE)
        self.donations: Final = table.add("donations", 1, 8)
        self.partner_zoos_left: Final = table.add("partner_zoos_left", len(CONTINENTS), 1)
        self.universities_left: Final = table.add("universities_left", len(edition.universities), 1)
        self.tiles: Final = table.add("bonus_tiles", 2 * len(edition.tiles), 1)
        self.projects: Final = table.add("projects", len(projects), 5)
        self.open_levels: Final = table.add("open_levels", 3 * len(projects), 1)
        self.display: Final = table.add("display", len(cards), 6)
        self.offer: Final = table.add("offer", len(cards), 1)
        self.decision: Final = table.add("decision", edition.decisions, 1)
        self.amounts: Final = table.add("decision_amounts", len(AMOUNTS), 20)
        self.decision_card: Final = table.add("decision_card", len(cards), 1)
        self.decision_building: Final = table.add("decision_building", len(edition.buildings), 1)
        self.source: Final = table.add("source", len(cards) + self.source_count, 1)
        self.action: Final = table.add("action_strength", len(ACTIONS), 15)
        self.action_side: Final = table.add("action_side", 1, 2)
        self.pending: Final = table.add("pending", len(self.numbering.effects) + 1, 8)
        self.after_finishing: Final = table.add(
            "after_finishing", len(self.numbering.effects) + 1, 8
        )

        self.reputation_tile: Final = self._further(table, "reputation_tile", len(edition.tiles), 1)
        self.decision_cells: Final = self._further(table, "decision_cells", CELL_COUNT, 1)

        seat = Layout()
        self.seat: Final = seat
        self.role: Final = seat.add("role", 2, 1)
        self.owed: Final = seat.add("owed", 1, 20)
        self.money: Final = seat.add("money", 1, BYTE)
        self.appeal: Final = seat.add("appeal", 1, MOST_APPEAL)
        self.conservation: Final = seat.add("conservation", 1, MOST_CONSERVATION)
        self.reputation: Final = seat.add("reputation", 1, MOST_REPUTATION)
        self.x_tokens: Final = seat.add("x_tokens", 1, MOST_X_TOKENS)
        self.score: Final = seat.add("score", 1, BYTE)
        self.slots: Final = seat.add("slots", len(ACTIONS), 5)
        self.upgraded: Final = seat.add("upgraded", len(ACTIONS), 1)
        self.venom: Final = seat.add("venom", len(ACTIONS), 1)
        self.constriction: Final = seat.add("constriction", len(ACTIONS), 1)
        self.multipliers: Final = seat.add("multipliers", len(ACTIONS), 4)
        self.workers: Final = seat.add("workers", 1, MOST_WORKERS)
        self.workers_out: Final = seat.add("workers_out", len(TASKS), MOST_WORKERS)
        self.partner_zoos: Final = seat.add(
            "partner_zoos", len(CONTINENTS), 4 if self.extended else 1
        )
        self.universities: Final = seat.add(
            "universities", len(edition.universities), 3 if self.extended else 1
        )
        self.left_edge: Final = seat.add("map_bonuses", 7, 1)
        self.supports: Final = seat.add("supports", len(projects), 1)
        self.held: Final = seat.add("held", 3, 40)
        self.cards: Final = seat.add("cards", len(cards), 1)
        self.counters: Final = seat.add("counters", len(sponsors), 4)
        self.map_offer: Final = seat.add("map_offer", len(edition.maps), 1)
        alternatives = len(edition.alternative_cards)
        self.variants: Final = self._further(seat, "action_cards", alternatives, 3)
        self.strengths: Final = self._further(seat, "strengths", len(ACTIONS), 7)
        self.marks: Final = self._further(seat, "marks", FOLDERS, 1)
        self.kept_tiles: Final = self._further(seat, "kept_tiles", len(edition.tiles), 1)
        self.claimed: Final = self._further(seat, "continents_claimed", len(CONTINENTS), 1)
        self.put_away: Final = self._further(seat, "stored_or_rescued", len(cards), 1)
        self.small_counts: Final = self._further(seat, "small_counts", 3, 20)
        # From here on the fields change seldom, and `Zoo` keeps them.
        self.icons: Final = seat.add("icons", len(edition.icons), 30)
        self.played: Final = seat.add("played", len(playable), 1)
        self.map_id: Final = seat.add("map", len(edition.maps), 1)
        self.terrain: Final = seat.add("terrain", 4 * CELL_COUNT, 1)
        self.enclosures: Final = seat.add("enclosures", 2 * CELL_COUNT, 5)
        self.buildings: Final = seat.add("buildings", (self.unique_plane + 1) * CELL_COUNT, 1)
        self.free_spaces: Final = seat.add("free_spaces", CELL_COUNT, 5)

    def _further(self, layout: Layout, name: str, length: int, high: int) -> int:
        """A field that the base game's observations do not have."""
        return layout.add(name, length, high) if self.extended and length else -1


_LAYOUTS: Final[dict[str, Layouts]] = {}


def layouts_of(edition: Edition) -> Layouts:
    if edition.id not in _LAYOUTS:
        _LAYOUTS[edition.id] = Layouts(edition)
    return _LAYOUTS[edition.id]
