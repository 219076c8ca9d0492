"""Reading a position."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, Final

from arknova.engine import editions
from arknova.engine.formats.fields import (
    LARGEST_NUMBER,
    Fields,
    bits,
    name_index,
    number,
    whole_number,
)
from arknova.engine.formats.named_cards import ANY, BASE_PROJECT, FINAL, PROJECT, ZOO, Named
from arknova.engine.formats.reading_player import read_marks, read_player
from arknova.engine.formats.writing import POSITION_VERSION, SAVED_GAME
from arknova.engine.model.cards import Card, Project
from arknova.engine.model.chance import Chance
from arknova.engine.model.edition import Edition
from arknova.engine.model.faults import fault
from arknova.engine.model.names import CONTINENTS, RULE_SETS
from arknova.engine.model.options import BASE_MAPS, CHALLENGE_GAMES, Challenge, Options
from arknova.engine.model.state import FOLDERS, NO_SUPPORTERS, NOBODY, ProjectInPlay, State
from arknova.engine.rules import piles
from arknova.engine.rules.flow.loop import advance
from arknova.engine.rules.flow.setup import by_number, lay_out_base_projects
from arknova.engine.rules.flow.turn import begin_turn
from arknova.engine.rules.tracks import SOLO_TURNS

KEYS: Final = (
    "version", "rules", "peaceful", "start_appeal", "turn_limit", "challenge", "seed", "turn",
    "to_move", "break_in", "last_turns", "over", "winners", "deck", "discard", "discard_seen_by",
    "out_of_play", "display", "final_deck", "final_cards_chosen", "base_projects", "projects",
    "supporters", "bonus_tiles", "partner_zoos", "universities", "donations", "players",
    "marine_worlds", "packs",
)  # fmt: skip


def read_map_sets(fields: Fields, packs: tuple[str, ...]) -> tuple[str, ...]:
    """In the edition's order, so that the order given changes no deal."""
    if fields.get("map_sets", BASE_MAPS) == BASE_MAPS:
        return BASE_MAPS
    known = editions.edition(False, editions.MAP_SETS, packs).map_sets
    chosen = fields.chosen("map_sets", known, BASE_MAPS)
    return tuple([name for name in known if name in chosen])


def read_packs(fields: Fields) -> tuple[str, ...]:
    return fields.chosen("packs", editions.further_packs())


def read_options(
    fields: Fields, edition: Edition, players: int, challenge: Challenge | None
) -> Options:
    return Options(
        edition,
        players,
        RULE_SETS[name_index("rules", fields.get("rules", RULE_SETS[0]), RULE_SETS)],
        fields.flag("peaceful"),
        whole_number("start_appeal", fields.get("start_appeal", 20)),
        whole_number("turn_limit", fields.get("turn_limit", 100)),
        challenge,
    )


def _read_challenge(
    position: Fields, edition: Edition, map_sets: tuple[str, ...]
) -> Challenge | None:
    if position.get("challenge") is None:
        return None
    fields = position.child("challenge", ("scores", "maps", "tiles", "map_sets"))
    scores = fields.items("scores", CHALLENGE_GAMES - 1)
    maps = fields.chosen("maps", tuple(edition.maps))
    if len(maps) > 2 * len(scores) + 2:
        raise fields.error("maps", "challenge_maps")
    return Challenge(
        tuple([number("challenge.scores", score, -114, 112) for score in scores]),
        maps,
        fields.chosen("tiles", tuple(edition.tiles)),
        map_sets,
    )


def read_table(position: Any, bounded: bool, offered_maps: Sequence[str] = ()) -> State:
    """The table of a position, with no turn begun.

    A stored game is not `bounded`: the first release took any amount of money and multipliers.
    """
    if isinstance(position, Mapping) and position.get("format") == SAVED_GAME:
        raise fault("format", "saved_game")
    fields = Fields("", position, KEYS)
    if fields.number("version", POSITION_VERSION, 1) > POSITION_VERSION:
        raise fields.error("version", "newer_position")
    if "players" not in fields.data:
        raise fields.error("players", "required")
    entries = fields.items("players", 4)
    packs, map_sets = read_packs(fields), BASE_MAPS
    if fields.get("challenge") is not None:
        map_sets = read_map_sets(fields.child("challenge"), packs)
    maps = [*offered_maps, *[entry.get("map") for entry in entries if isinstance(entry, Mapping)]]
    edition = editions.edition(fields.flag("marine_worlds"), map_sets, packs, maps)
    options = read_options(
        fields, edition, len(entries), _read_challenge(fields, edition, map_sets)
    )
    named = Named(edition)
    players = [
        read_player(entry, seat, options, named, bounded) for seat, entry in enumerate(entries)
    ]
    state = State(options, players, whole_number("seed", fields.get("seed", 0)))
    _read_time(state, fields)
    _read_cards(state, fields, named)
    for player in players:
        read_marks(state, player, entries[player.seat])
    _read_supporters(state, fields.child("supporters"))
    _read_board(state, fields)
    return state


def read_position(position: Any, bounded: bool) -> State:
    state = read_table(position, bounded)
    if state.over:
        state.seat, state.legal = state.to_move, []
    else:
        begin_turn(state, state.turn, state.to_move)
        advance(state)
    return state


def _read_time(state: State, fields: Fields) -> None:
    options = state.options
    state.over = fields.flag("over")
    state.turn = fields.number("turn", 1, 1, SOLO_TURNS if options.solo else LARGEST_NUMBER)
    state.to_move = state.active = fields.number("to_move", 0, 0, options.players - 1)
    if options.solo:
        for key in ("break_in", "last_turns"):
            if fields.get(key) is not None:
                raise fields.error(key, "solo_null")
        return
    state.break_in = fields.number("break_in", options.break_length, 0, options.break_length)
    if fields.get("last_turns") is not None:
        state.last_turns = fields.number("last_turns", 0, 0 if state.over else 1, options.players)


def _read_cards(state: State, fields: Fields, named: Named) -> None:
    options, edition = state.options, state.options.edition
    deck = named.pile(fields, "deck", ZOO)
    discard = named.pile(fields, "discard", ZOO)
    final_deck = named.pile(fields, "final_deck", FINAL)
    state.out_of_play = tuple(named.pile(fields, "out_of_play", ANY))
    for entry in fields.items("display", FOLDERS):
        state.display.append(None if entry is None else named.card("display", entry, ZOO))
    above = named.pile(fields, "projects", PROJECT, options.project_limit)
    state.projects = tuple(
        [ProjectInPlay(card, NO_SUPPORTERS, -1) for card in above if isinstance(card, Project)]
    )
    base = named.pile(fields, "base_projects", BASE_PROJECT, 4)
    if "base_projects" not in fields.data:
        base = named.rest(edition.base_projects)[: options.base_projects]
    lay_out_base_projects(state, base)
    state.unused_projects = by_number(
        [c for c in named.rest(edition.base_projects) if c not in base]
    )

    # The seed stays as given, so this takes a stream of its own.
    chance = Chance(Chance(state.seed).next_seed())
    unnamed: list[Card] = chance.shuffle(named.rest(edition.zoo_cards))
    named.fill_gaps("hand", unnamed)
    while len(state.display) < FOLDERS:
        state.display.append(unnamed.pop() if unnamed else None)
    state.deck = tuple(deck + unnamed)
    unnamed = [card for card in named.rest(edition.final_cards) if card.in_solo or not options.solo]
    named.fill_gaps("final_cards", chance.shuffle(unnamed))
    state.final_deck = tuple(final_deck + unnamed)
    state.final_cards_chosen = fields.flag("final_cards_chosen")

    seen_by = [number("discard_seen_by", seats, 0, 15) for seats in fields.items("discard_seen_by")]
    for index, card in enumerate(discard):
        # Who saw which card is unknown in a pile that has been edited.
        piles.discard(state, card, seen_by[index] if len(seen_by) == len(discard) else 0)


def _read_supporters(state: State, fields: Fields) -> None:
    in_play = [str(project.card.number) for project in state.base_projects + state.projects]
    for key in fields.data:
        if key not in in_play:
            raise fields.error(key[:40], "project_absent")
    state.base_projects = tuple([_supported(state, one, fields) for one in state.base_projects])
    state.projects = tuple([_supported(state, one, fields) for one in state.projects])


def _supported(state: State, project: ProjectInPlay, fields: Fields) -> ProjectInPlay:
    key = str(project.card.number)
    if key not in fields.data:
        return project
    levels = fields.items(key)
    if len(levels) != 3:
        raise fields.error(key, "three_levels")
    last = len(state.players) - 1
    seats = [NOBODY if s is None else number(fields.prefix + key, s, 0, last) for s in levels]
    return ProjectInPlay(project.card, tuple(seats), project.blocked)


def _read_board(state: State, fields: Fields) -> None:
    edition = state.options.edition
    spaces = ("5", "8", "reputation") if edition.tiles_laid > 4 else ("5", "8")
    tiles, names = fields.child("bonus_tiles", spaces), tuple(edition.tiles)
    at_15 = [names[index] for index in tiles.listed("reputation", names, 1, False)]
    at_5, at_8 = tiles.chosen("5", names), tiles.chosen("8", names)
    if set(at_5) & set(at_8) or set(at_15) & {*at_5, *at_8}:
        raise fields.error("bonus_tiles", "tile_twice")
    state.tiles_at_5 = tuple([edition.tiles[name] for name in at_5])
    state.tiles_at_8 = tuple([edition.tiles[name] for name in at_8])
    state.tiles_at_15 = tuple([edition.tiles[name] for name in at_15])
    state.partner_zoos = bits(fields.names("partner_zoos", CONTINENTS, CONTINENTS))
    board = {one.name: one.index for one in edition.universities.values() if one.via < 0}
    offered = fields.chosen("universities", tuple(board), tuple(board))
    state.universities = bits(tuple([board[name] for name in offered]))
    state.donations = fields.number("donations", 0, 0, len(state.options.donation_prices) - 1)
