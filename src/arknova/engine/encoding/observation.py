"""What one seat may know as a row of bytes, for agents that learn.

It holds nothing that `view` leaves out. The table's fields come first, then the same fields for
each seat: the observer's own, and the others clockwise.
"""

from __future__ import annotations

from typing import Final, final

from arknova.engine.editions import BASE
from arknova.engine.encoding.layout import (
    AMOUNTS,
    BYTE,
    CELL_COUNT,
    SCORE_OFFSET,
    Layouts,
    layouts_of,
)
from arknova.engine.model.buildings import Building, BuildingType
from arknova.engine.model.cards import Animal, Card, Sponsor
from arknova.engine.model.edition import Edition
from arknova.engine.model.grid import indices
from arknova.engine.model.names import ACTIONS, FROM_ACTION, is_card
from arknova.engine.model.player import Player
from arknova.engine.model.state import NOBODY, NOT_TRIGGERED, ProjectInPlay, State
from arknova.engine.model.step import Pending, Step
from arknova.engine.model.zoo_map import ZooMap
from arknova.engine.rules import piles
from arknova.engine.rules.tracks import MOST_WORKERS, SOLO_ROUNDS, score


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

    def __init__(self, lay: Layouts) -> None:
        self.layouts: Final = lay
        self.row = bytearray(lay.seat.size)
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
        row, lay = self.row, self.layouts
        row[lay.icons : lay.map_id] = bytes(lay.map_id - lay.icons)
        _counts(row, lay.icons, tuple([self.icons[icon] for icon in lay.icon_indices]), 30)
        for animal in self.animals:
            row[lay.played + lay.playable_place[animal.number]] = 1
        for sponsor in self.sponsors:
            row[lay.played + lay.playable_place[sponsor.number]] = 1

    def _draw_map(self, zoo_map: ZooMap | None) -> None:
        row, lay = self.row, self.layouts
        row[lay.map_id : lay.enclosures] = bytes(lay.enclosures - lay.map_id)
        if zoo_map is not None:
            row[lay.map_id + lay.map_place[zoo_map.id]] = 1
            planes = [zoo_map.rock, zoo_map.water, zoo_map.needs_build_2, zoo_map.bonus_cells]
            for plane, cells in enumerate(planes):
                _bits(row, lay.terrain + plane * CELL_COUNT, cells)

    def _draw_buildings(self) -> None:
        row, lay = self.row, self.layouts
        row[lay.enclosures : lay.seat.size] = bytes(lay.seat.size - lay.enclosures)
        for building in self.buildings:
            kind = building.type
            if kind.holds:
                at, value = lay.enclosures + (CELL_COUNT if building.filled else 0), kind.holds
            else:
                at, value = (
                    lay.buildings + CELL_COUNT * lay.planes.get(kind.name, lay.unique_plane),
                    1,
                )
            for cell in indices(building.cells):
                row[at + cell] = value
                if kind.spaces:
                    row[lay.free_spaces + cell] = kind.spaces - building.filled


@final
class Asked:
    """Where one class of step goes in the row."""

    def __init__(self, step: Step) -> None:
        described = step.fields.split()
        self.place: Final = int(type(step).decision)
        self.amounts: Final = [
            (name, place) for place, name in enumerate(AMOUNTS) if name in described
        ]
        self.subjects: Final = [name for name in ("card", "building") if name in described]
        self.cells: Final = [name for name in ("cell", "at") if hasattr(step, name)]


_ASKED: Final[dict[object, Asked]] = {}


def _decision(lay: Layouts, row: bytearray, state: State) -> None:
    step = state.step()
    asked = _ASKED.get(type(step))
    if asked is None:
        asked = _ASKED[type(step)] = Asked(step)
    if asked.place >= 0:
        row[lay.decision + asked.place] = 1
    for name, place in asked.amounts:
        row[lay.amounts + place] = max(0, min(int(getattr(step, name)), 20))
    for name in asked.subjects:
        subject: object = getattr(step, name)
        if isinstance(subject, Card):
            row[lay.decision_card + lay.card_place[subject.number]] = 1
        elif isinstance(subject, BuildingType):
            row[lay.decision_building + lay.building_place[subject.name]] = 1
    for name in asked.cells:
        value = getattr(step, name)
        for cell in value if isinstance(value, tuple) else (value,):
            row[lay.decision_cells + cell] = 1
    if not is_card(state.source):
        if state.source - FROM_ACTION < lay.source_count:
            row[lay.source + lay.card_count + state.source - FROM_ACTION] = 1
    elif lay.card_place[state.source] >= 0:
        row[lay.source + lay.card_place[state.source]] = 1


def _waiting(lay: Layouts, row: bytearray, at: int, entry: Pending) -> None:
    at += lay.numbering.family(entry.move())
    row[at] = min(row[at] + 1, 8)


def _turns_to_solo_break(turn: int) -> int:
    for last in SOLO_ROUNDS:
        if last >= turn:
            return last - max(turn, 1) + 1
    return 0


def _project(
    lay: Layouts, row: bytearray, state: State, seat: int, project: ProjectInPlay, place: int
) -> None:
    index = lay.project_place[project.card.number]
    row[lay.projects + index] = min(place, 5)
    for level in range(3):
        supporter = project.supporters[level]
        if supporter != NOBODY:
            away = (supporter - seat) % len(state.players)
            row[lay.table.size + away * lay.seat.size + lay.supports + index] = 1
        elif level != project.blocked:
            row[lay.open_levels + 3 * index + level] = 1


def _table(lay: Layouts, row: bytearray, state: State, seat: int) -> None:
    options = state.options
    row[lay.seat_number + seat] = 1
    _bits(row, lay.options, int(options.kurzregel) | int(options.peaceful) << 1)
    row[lay.turn] = min(state.turn, BYTE)
    row[lay.break_in] = _turns_to_solo_break(state.turn) if options.solo else state.break_in
    if state.last_turns != NOT_TRIGGERED:
        row[lay.last_turns] = min(state.last_turns + 1, 5)
    owes_venom = state.players[state.to_move].venom != 0 and not state.venom_discarded
    flags = int(state.over) | int(state.in_break) << 1 | int(state.final_cards_chosen) << 2
    _bits(row, lay.flags, flags | int("harbor" in state.used) << 3 | int(owes_venom) << 4)
    row[lay.deck_size] = min(len(state.deck) - state.drawn, BYTE)
    row[lay.donations] = min(state.donations, 8)
    _bits(row, lay.partner_zoos_left, state.partner_zoos)
    for index, place in lay.university_place.items():
        row[lay.universities_left + place] = state.universities >> index & 1
    for tile in state.tiles_at_5:
        row[lay.tiles + lay.tile_place[tile.name]] = 1
    for tile in state.tiles_at_8:
        row[lay.tiles + len(lay.tile_place) + lay.tile_place[tile.name]] = 1
    for tile in state.tiles_at_15:
        row[lay.reputation_tile + lay.tile_place[tile.name]] = 1
    for project in state.base_projects:
        _project(lay, row, state, seat, project, 1)
    for place, project in enumerate(state.projects):
        _project(lay, row, state, seat, project, place + 2)
    if state.turn:
        for folder, shown in enumerate(state.display):
            if shown is not None:
                row[lay.display + lay.card_place[shown.number]] = folder + 1
    if state.offer_open or seat == state.active:
        for card in state.offer:
            row[lay.offer + lay.card_place[card.number]] = 1
    if not state.over:
        _decision(lay, row, state)
    if state.strength:
        row[lay.action + state.action] = max(0, min(state.strength, 15))
        row[lay.action_side] = state.action_side
    for entry in state.pending:
        _waiting(lay, row, lay.pending, entry)
    for entry in state.after_finishing:
        _waiting(lay, row, lay.after_finishing, entry)


def _seat(lay: Layouts, row: bytearray, at: int, state: State, player: Player, mine: bool) -> None:
    deciding = player.seat == state.seat and not state.over
    _bits(row, at + lay.role, int(player.seat == state.to_move) | int(deciding) << 1)
    if player.owed:
        row[at + lay.owed] = min(player.owed, 20)
    row[at + lay.money] = min(player.money, BYTE)
    row[at + lay.appeal] = player.appeal
    row[at + lay.conservation] = player.conservation
    row[at + lay.reputation] = player.reputation
    row[at + lay.x_tokens] = player.x_tokens
    row[at + lay.score] = score(player) + SCORE_OFFSET
    for slot, action in enumerate(player.actions):
        row[at + lay.slots + action] = slot + 1
    _bits(row, at + lay.upgraded, player.upgraded)
    _bits(row, at + lay.venom, player.venom)
    _bits(row, at + lay.constriction, player.constriction)
    _counts(row, at + lay.multipliers, player.multipliers, 4)
    row[at + lay.workers] = player.workers
    _counts(row, at + lay.workers_out, player.workers_out, MOST_WORKERS)
    for continent in player.partner_zoos:
        row[at + lay.partner_zoos + continent] += 1
    for university in player.universities:
        row[at + lay.universities + lay.university_place[university]] += 1
    for space in player.map_bonuses:
        row[at + lay.left_edge + space] = 1
    row[at + lay.held] = min(len(player.hand), 40)
    row[at + lay.held + 1] = len(player.final_cards)
    if player.pouched:
        row[at + lay.held + 2] = min(len(player.pouched), 40)
    if mine:
        for card in player.hand:
            row[at + lay.cards + lay.card_place[card.number]] = 1
    else:
        for card in player.known:
            row[at + lay.cards + lay.card_place[card.number]] = 1
    if mine or state.over:
        for card in player.final_cards:
            row[at + lay.cards + lay.card_place[card.number]] = 1
    if player.counters:
        for number, count in player.counters.items():
            row[at + lay.counters + lay.sponsor_place[number]] = min(count, 4)
    for offered in player.map_offer:
        row[at + lay.map_offer + lay.map_place[offered.id]] = 1


def _further(
    lay: Layouts, row: bytearray, at: int, state: State, player: Player, mine: bool
) -> None:
    """An action card is 1 while on offer in the draft, 2 once picked, and 3 in the row."""
    groups = [
        player.draft_offer if mine else (),
        player.drafted if mine else (),
        player.action_cards,
    ]
    for stage, group in enumerate(groups):
        for action_card in group:
            if action_card.variant:
                row[at + lay.variants + lay.action_card_place[action_card.id]] = stage + 1
    for action in range(len(ACTIONS)):
        row[at + lay.strengths + action] = max(0, player.strength(action) + player.strength_bonus)
    for card in player.marks:
        row[at + lay.marks + piles.folder_of(state, card.number) - 1] = 1
    for tile in player.kept_tiles:
        row[at + lay.kept_tiles + lay.tile_place[tile.name]] = 1
    for continent in player.continents_claimed:
        row[at + lay.claimed + continent] = 1
    for card in [*player.rescued, *(player.stored if mine else ())]:
        row[at + lay.put_away + lay.card_place[card.number]] = 1
    donated = player.donated if state.options.edition.marine_worlds else 0
    _counts(row, at + lay.small_counts, (len(player.stored), donated, player.camouflage), 20)


@final
class Observer:
    """Makes the observations of any game of one edition with so many players."""

    def __init__(self, players: int, edition: Edition = BASE) -> None:
        self._layouts: Final = layouts_of(edition)
        self._zoos: Final = [Zoo(self._layouts) for _ in range(players)]

    def observe(self, state: State, seat: int) -> bytearray:
        lay = self._layouts
        row = bytearray(lay.table.size)
        players = state.players
        for away in range(len(players)):
            player = players[(seat + away) % len(players)]
            row += self._zoos[player.seat].fields(player)
            _seat(lay, row, lay.table.size + away * lay.seat.size, state, player, away == 0)
            if lay.extended:
                _further(lay, row, lay.table.size + away * lay.seat.size, state, player, away == 0)
        _table(lay, row, state, seat)
        return row
