"""What one seat may know as a row of bytes, for agents that learn.

It holds nothing that `view` leaves out. The table's fields come first, then the same fields for
each seat: the observer's own, and the others clockwise.
"""

from __future__ import annotations

from typing import Final, final

from arknova.engine.content.base.catalogue import BUILDINGS
from arknova.engine.content.base.maps import MAPS
from arknova.engine.content.base.tiles import TILES
from arknova.engine.encoding.numbering import ALL_CARDS, EFFECTS, family
from arknova.engine.model.buildings import BUILDABLE, Building, BuildingType
from arknova.engine.model.cards import Animal, Card, Project, Sponsor
from arknova.engine.model.grid import CELLS, indices
from arknova.engine.model.names import ACTIONS, CONTINENTS, FROM_ACTION, ICONS, SOURCES, TASKS
from arknova.engine.model.player import Player
from arknova.engine.model.state import NOBODY, NOT_TRIGGERED, ProjectInPlay, State
from arknova.engine.model.step import Pending, Step
from arknova.engine.model.zoo_map import ZooMap
from arknova.engine.rules.tracks import (
    MOST_APPEAL,
    MOST_CONSERVATION,
    MOST_REPUTATION,
    MOST_WORKERS,
    MOST_X_TOKENS,
    SOLO_ROUNDS,
    score,
)

DECISIONS: Final[tuple[str, ...]] = (
    "choose-map", "draft-map", "opening-hand", "hand-limit", "final-card", "choose-action",
    "determination", "extra-action", "borrow-action", "repeat-action", "order-effects",
    "after-finishing", "end-turn", "draw-cards", "discard-card", "choose-building",
    "place-building", "free-building", "unique-building", "move-animals", "empty-enclosure",
    "choose-animal", "extra-small-animal", "house-animal", "choose-task", "uncover-bonus",
    "release-animal", "choose-sponsor", "sponsor-for-money", "take-card", "snapping",
    "snap-small-animal", "keep-cards", "sun-bathing", "pouch", "digging", "assertion", "dominance",
    "upgrade", "upgrade-or-worker", "bonus-tile", "partner-zoo", "university", "multiplier",
    "clever", "boost", "copy-bonus", "special-assignment", "pilfering", "pilfering-second",
    "hypnosis", "pilfered",
)  # fmt: skip
AMOUNTS: Final[tuple[str, ...]] = (
    "cards", "cells", "discard", "draw", "left", "level", "levels", "snap", "space", "strength",
    "times",
)  # fmt: skip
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


def _places(cards: list[Card]) -> list[int]:
    """For each card number, its place among `cards`."""
    places = [-1] * FROM_ACTION
    for place, card in enumerate(cards):
        places[card.number] = place
    return places


PROJECTS: Final[list[Card]] = [card for card in ALL_CARDS if isinstance(card, Project)]
PLAYABLE: Final[list[Card]] = [card for card in ALL_CARDS if isinstance(card, Animal | Sponsor)]
SPONSORS: Final[list[Card]] = [card for card in ALL_CARDS if isinstance(card, Sponsor)]
_CARD: Final = _places(ALL_CARDS)
_PROJECT: Final = _places(PROJECTS)
_PLAYABLE: Final = _places(PLAYABLE)
_MAP: Final = {name: place for place, name in enumerate(MAPS)}
_TILE: Final = {name: place for place, name in enumerate(TILES)}
_BUILDING: Final = {name: place for place, name in enumerate(BUILDINGS)}

TABLE: Final = Layout()
_SEAT_NUMBER: Final = TABLE.add("seat", 4, 1)
_OPTIONS: Final = TABLE.add("options", 2, 1)
_TURN: Final = TABLE.add("turn", 1, BYTE)
_BREAK_IN: Final = TABLE.add("break_in", 1, 15)
_LAST_TURNS: Final = TABLE.add("last_turns", 1, 5)
_FLAGS: Final = TABLE.add("flags", 5, 1)
_DECK_SIZE: Final = TABLE.add("deck_size", 1, BYTE)
_DONATIONS: Final = TABLE.add("donations", 1, 8)
_PARTNER_ZOOS_LEFT: Final = TABLE.add("partner_zoos_left", len(CONTINENTS), 1)
_UNIVERSITIES_LEFT: Final = TABLE.add("universities_left", 3, 1)
_TILES: Final = TABLE.add("bonus_tiles", 2 * len(TILES), 1)
_PROJECTS: Final = TABLE.add("projects", len(PROJECTS), 5)
_OPEN_LEVELS: Final = TABLE.add("open_levels", 3 * len(PROJECTS), 1)
_DISPLAY: Final = TABLE.add("display", len(ALL_CARDS), 6)
_OFFER: Final = TABLE.add("offer", len(ALL_CARDS), 1)
_DECISION: Final = TABLE.add("decision", len(DECISIONS), 1)
_AMOUNTS: Final = TABLE.add("decision_amounts", len(AMOUNTS), 20)
_DECISION_CARD: Final = TABLE.add("decision_card", len(ALL_CARDS), 1)
_DECISION_BUILDING: Final = TABLE.add("decision_building", len(BUILDINGS), 1)
_SOURCE: Final = TABLE.add("source", len(ALL_CARDS) + len(SOURCES), 1)
_ACTION: Final = TABLE.add("action_strength", len(ACTIONS), 15)
_ACTION_SIDE: Final = TABLE.add("action_side", 1, 2)
_PENDING: Final = TABLE.add("pending", len(EFFECTS) + 1, 8)
_AFTER_FINISHING: Final = TABLE.add("after_finishing", len(EFFECTS) + 1, 8)

SEAT: Final = Layout()
_ROLE: Final = SEAT.add("role", 2, 1)
_OWED: Final = SEAT.add("owed", 1, 20)
_MONEY: Final = SEAT.add("money", 1, BYTE)
_APPEAL: Final = SEAT.add("appeal", 1, MOST_APPEAL)
_CONSERVATION: Final = SEAT.add("conservation", 1, MOST_CONSERVATION)
_REPUTATION: Final = SEAT.add("reputation", 1, MOST_REPUTATION)
_X_TOKENS: Final = SEAT.add("x_tokens", 1, MOST_X_TOKENS)
_SCORE: Final = SEAT.add("score", 1, BYTE)
_SLOTS: Final = SEAT.add("slots", len(ACTIONS), 5)
_UPGRADED: Final = SEAT.add("upgraded", len(ACTIONS), 1)
_VENOM: Final = SEAT.add("venom", len(ACTIONS), 1)
_CONSTRICTION: Final = SEAT.add("constriction", len(ACTIONS), 1)
_MULTIPLIERS: Final = SEAT.add("multipliers", len(ACTIONS), 4)
_WORKERS: Final = SEAT.add("workers", 1, MOST_WORKERS)
_WORKERS_OUT: Final = SEAT.add("workers_out", len(TASKS), MOST_WORKERS)
_PARTNER_ZOOS: Final = SEAT.add("partner_zoos", len(CONTINENTS), 1)
_UNIVERSITIES: Final = SEAT.add("universities", 3, 1)
_LEFT_EDGE: Final = SEAT.add("map_bonuses", 7, 1)
_SUPPORTS: Final = SEAT.add("supports", len(PROJECTS), 1)
_HELD: Final = SEAT.add("held", 3, 40)
_CARDS: Final = SEAT.add("cards", len(ALL_CARDS), 1)
_COUNTERS: Final = SEAT.add("counters", len(SPONSORS), 4)
_MAP_OFFER: Final = SEAT.add("map_offer", len(MAPS), 1)
# From here on the fields change seldom, and `Zoo` keeps them.
_ICONS: Final = SEAT.add("icons", len(ICONS), 30)
_PLAYED: Final = SEAT.add("played", len(PLAYABLE), 1)
_MAP_ID: Final = SEAT.add("map", len(MAPS), 1)
_TERRAIN: Final = SEAT.add("terrain", 4 * CELL_COUNT, 1)
_ENCLOSURES: Final = SEAT.add("enclosures", 2 * CELL_COUNT, 5)
_BUILDINGS: Final = SEAT.add("buildings", 6 * CELL_COUNT, 1)
_FREE_SPACES: Final = SEAT.add("free_spaces", CELL_COUNT, 5)

TABLE_SIZE: Final = TABLE.size
SEAT_SIZE: Final = SEAT.size
_PLANES: Final = {
    building.name: plane
    for plane, building in enumerate([one for one in BUILDABLE if not one.holds])
}
_UNIQUE_PLANE: Final = len(_PLANES)


def _bits(row: bytearray, at: int, members: int) -> None:
    while members:
        if members & 1:
            row[at] = 1
        members >>= 1
        at += 1


def _counts(row: bytearray, at: int, counts: tuple[int, ...], high: int) -> None:
    for count in counts:
        if count:
            row[at] = min(count, high)
        at += 1


@final
class Zoo:
    """The seldom changing fields of one seat. The engine replaces what it changes."""

    def __init__(self) -> None:
        self.row = bytearray(SEAT_SIZE)
        self.map: ZooMap | None = None
        self.buildings: tuple[Building, ...] = ()
        self.animals: tuple[Animal, ...] = ()
        self.sponsors: tuple[Sponsor, ...] = ()
        self.icons: tuple[int, ...] = ()

    def fields(self, player: Player) -> bytearray:
        zoo_map = None if player.map_offer else player.map
        if zoo_map is not self.map:
            self.map = zoo_map
            self._draw_map(zoo_map)
        if player.buildings is not self.buildings:
            self.buildings = player.buildings
            self._draw_buildings()
        if (
            player.icons is not self.icons
            or player.animals is not self.animals
            or player.sponsors is not self.sponsors
        ):
            self.icons, self.animals, self.sponsors = player.icons, player.animals, player.sponsors
            self._draw_cards()
        return self.row

    def _draw_cards(self) -> None:
        row = self.row
        row[_ICONS:_MAP_ID] = bytes(_MAP_ID - _ICONS)
        _counts(row, _ICONS, self.icons, 30)
        for animal in self.animals:
            row[_PLAYED + _PLAYABLE[animal.number]] = 1
        for sponsor in self.sponsors:
            row[_PLAYED + _PLAYABLE[sponsor.number]] = 1

    def _draw_map(self, zoo_map: ZooMap | None) -> None:
        row = self.row
        row[_MAP_ID:_ENCLOSURES] = bytes(_ENCLOSURES - _MAP_ID)
        if zoo_map is not None:
            row[_MAP_ID + _MAP[zoo_map.id]] = 1
            planes = [zoo_map.rock, zoo_map.water, zoo_map.needs_build_2, zoo_map.bonus_cells]
            for plane, cells in enumerate(planes):
                _bits(row, _TERRAIN + plane * CELL_COUNT, cells)

    def _draw_buildings(self) -> None:
        row = self.row
        row[_ENCLOSURES:SEAT_SIZE] = bytes(SEAT_SIZE - _ENCLOSURES)
        for building in self.buildings:
            kind = building.type
            if kind.holds:
                at, value = _ENCLOSURES + (CELL_COUNT if building.filled else 0), kind.holds
            else:
                at, value = _BUILDINGS + CELL_COUNT * _PLANES.get(kind.name, _UNIQUE_PLANE), 1
            for cell in indices(building.cells):
                row[at + cell] = value
                if kind.spaces:
                    row[_FREE_SPACES + cell] = kind.spaces - building.filled


@final
class Asked:
    """Where one class of step goes in the row."""

    def __init__(self, step: Step) -> None:
        described = step.describe()
        self.place: Final = DECISIONS.index(step.kind) if step.kind in DECISIONS else -1
        self.amounts: Final = [
            (name, _AMOUNTS + place) for place, name in enumerate(AMOUNTS) if name in described
        ]
        self.subjects: Final = [name for name in ("card", "building") if name in described]


_ASKED: Final[dict[object, Asked]] = {}


def _decision(row: bytearray, state: State) -> None:
    step = state.step()
    asked = _ASKED.get(type(step))
    if asked is None:
        asked = _ASKED[type(step)] = Asked(step)
    if asked.place >= 0:
        row[_DECISION + asked.place] = 1
    for name, at in asked.amounts:
        row[at] = max(0, min(int(getattr(step, name)), 20))
    for name in asked.subjects:
        subject: object = getattr(step, name)
        if isinstance(subject, Card):
            row[_DECISION_CARD + _CARD[subject.number]] = 1
        elif isinstance(subject, BuildingType):
            row[_DECISION_BUILDING + _BUILDING[subject.name]] = 1
    if state.source >= FROM_ACTION:
        row[_SOURCE + len(ALL_CARDS) + state.source - FROM_ACTION] = 1
    elif _CARD[state.source] >= 0:
        row[_SOURCE + _CARD[state.source]] = 1


def _waiting(row: bytearray, at: int, entry: Pending) -> None:
    at += family(entry.move())
    row[at] = min(row[at] + 1, 8)


def _turns_to_solo_break(turn: int) -> int:
    for last in SOLO_ROUNDS:
        if last >= turn:
            return last - max(turn, 1) + 1
    return 0


def _project(row: bytearray, state: State, seat: int, project: ProjectInPlay, place: int) -> None:
    index = _PROJECT[project.card.number]
    row[_PROJECTS + index] = min(place, 5)
    for level in range(3):
        supporter = project.supporters[level]
        if supporter != NOBODY:
            away = (supporter - seat) % len(state.players)
            row[TABLE_SIZE + away * SEAT_SIZE + _SUPPORTS + index] = 1
        elif level != project.blocked:
            row[_OPEN_LEVELS + 3 * index + level] = 1


def _table(row: bytearray, state: State, seat: int) -> None:
    options = state.options
    row[_SEAT_NUMBER + seat] = 1
    _bits(row, _OPTIONS, int(options.kurzregel) | int(options.peaceful) << 1)
    row[_TURN] = min(state.turn, BYTE)
    row[_BREAK_IN] = _turns_to_solo_break(state.turn) if options.solo else state.break_in
    if state.last_turns != NOT_TRIGGERED:
        row[_LAST_TURNS] = min(state.last_turns + 1, 5)
    owes_venom = state.players[state.to_move].venom != 0 and not state.venom_discarded
    flags = int(state.over) | int(state.in_break) << 1 | int(state.final_cards_chosen) << 2
    _bits(row, _FLAGS, flags | int(state.harbor_used) << 3 | int(owes_venom) << 4)
    row[_DECK_SIZE] = min(len(state.deck) - state.drawn, BYTE)
    row[_DONATIONS] = min(state.donations, 8)
    _bits(row, _PARTNER_ZOOS_LEFT, state.partner_zoos)
    _bits(row, _UNIVERSITIES_LEFT, state.universities)
    for tile in state.tiles_at_5:
        row[_TILES + _TILE[tile.name]] = 1
    for tile in state.tiles_at_8:
        row[_TILES + len(_TILE) + _TILE[tile.name]] = 1
    for project in state.base_projects:
        _project(row, state, seat, project, 1)
    for place, project in enumerate(state.projects):
        _project(row, state, seat, project, place + 2)
    if state.turn:
        for folder, shown in enumerate(state.display):
            if shown is not None:
                row[_DISPLAY + _CARD[shown.number]] = folder + 1
    if state.offer_open or seat == state.active:
        for card in state.offer:
            row[_OFFER + _CARD[card.number]] = 1
    if not state.over:
        _decision(row, state)
    if state.strength:
        row[_ACTION + state.action] = max(0, min(state.strength, 15))
        row[_ACTION_SIDE] = state.action_side
    for entry in state.pending:
        _waiting(row, _PENDING, entry)
    for entry in state.after_finishing:
        _waiting(row, _AFTER_FINISHING, entry)


def _seat(row: bytearray, at: int, state: State, player: Player, mine: bool) -> None:
    deciding = player.seat == state.seat and not state.over
    _bits(row, at + _ROLE, int(player.seat == state.to_move) | int(deciding) << 1)
    if player.owed:
        row[at + _OWED] = min(player.owed, 20)
    row[at + _MONEY] = min(player.money, BYTE)
    row[at + _APPEAL] = player.appeal
    row[at + _CONSERVATION] = player.conservation
    row[at + _REPUTATION] = player.reputation
    row[at + _X_TOKENS] = player.x_tokens
    row[at + _SCORE] = score(player) + SCORE_OFFSET
    for slot, action in enumerate(player.actions):
        row[at + _SLOTS + action] = slot + 1
    _bits(row, at + _UPGRADED, player.upgraded)
    _bits(row, at + _VENOM, player.venom)
    _bits(row, at + _CONSTRICTION, player.constriction)
    _counts(row, at + _MULTIPLIERS, player.multipliers, 4)
    row[at + _WORKERS] = player.workers
    _counts(row, at + _WORKERS_OUT, player.workers_out, MOST_WORKERS)
    for continent in player.partner_zoos:
        row[at + _PARTNER_ZOOS + continent] = 1
    for university in player.universities:
        row[at + _UNIVERSITIES + university] = 1
    for space in player.map_bonuses:
        row[at + _LEFT_EDGE + space] = 1
    row[at + _HELD] = min(len(player.hand), 40)
    row[at + _HELD + 1] = len(player.final_cards)
    if player.pouched:
        row[at + _HELD + 2] = min(len(player.pouched), 40)
    if mine:
        for card in player.hand:
            row[at + _CARDS + _CARD[card.number]] = 1
    else:
        for card in player.known:
            row[at + _CARDS + _CARD[card.number]] = 1
    if mine or state.over:
        for card in player.final_cards:
            row[at + _CARDS + _CARD[card.number]] = 1
    if player.counters:
        for number, count in player.counters.items():
            row[at + _COUNTERS + _PLAYABLE[number]] = min(count, 4)
    for offered in player.map_offer:
        row[at + _MAP_OFFER + _MAP[offered.id]] = 1


@final
class Observer:
    """Makes the observations of any game with so many players."""

    def __init__(self, players: int) -> None:
        self._zoos: Final = [Zoo() for _ in range(players)]

    def observe(self, state: State, seat: int) -> bytearray:
        row = bytearray(TABLE_SIZE)
        players = state.players
        for away in range(len(players)):
            player = players[(seat + away) % len(players)]
            row += self._zoos[player.seat].fields(player)
            _seat(row, TABLE_SIZE + away * SEAT_SIZE, state, player, away == 0)
        _table(row, state, seat)
        return row
