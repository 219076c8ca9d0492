"""A whole game as data: how it or its turn began, and the moves since."""

from __future__ import annotations

from typing import Any, Final

from arknova.engine import editions
from arknova.engine.formats.fields import Fields, items, name_index, number, whole_number
from arknova.engine.formats.open_turn import read_open_turn, write_open_turn
from arknova.engine.formats.reading import (
    read_map_sets,
    read_options,
    read_packs,
    read_position,
)
from arknova.engine.formats.writing import SAVED_GAME, edition_keys, map_sets_key, write_position
from arknova.engine.model.edition import Edition
from arknova.engine.model.faults import fault, shown
from arknova.engine.model.names import Json
from arknova.engine.model.options import Challenge
from arknova.engine.model.state import Played, State
from arknova.engine.rules.effects.together import Together
from arknova.engine.rules.flow import loop, setup

VERSION: Final = 1
KEYS: Final = ("format", "version", "new", "after", "position", "open_turn", "moves")
ARGUMENTS: Final = (
    "players", "seed", "maps", "rules", "peaceful", "start_appeal", "turn_limit", "challenge",
    "marine_worlds", "map_sets", "packs",
)  # fmt: skip


def _read_maps(edition: Edition, maps: Any, players: int, challenge: bool) -> list[str] | str:
    if challenge and maps not in (None, setup.DEAL):
        raise fault("maps", "challenge_deals")
    if challenge or maps == setup.DEAL or maps == setup.DRAFT:
        return str(maps or setup.DEAL)
    if maps is None or isinstance(maps, str):
        maps = ["A" if maps is None else maps] * players
    names = tuple(edition.maps)
    listed = [names[name_index("maps", one, names)] for one in items("maps", maps)]
    if len(listed) != players:
        raise fault("maps", "map_count", found=len(listed), players=players)
    return listed


def new_game(arguments: Any) -> State:
    fields = Fields("", arguments, ARGUMENTS)
    packs, named = read_packs(fields), fields.get("maps")
    map_sets = read_map_sets(fields, packs)
    challenge = Challenge((), (), (), map_sets) if fields.flag("challenge") else None
    named = named if isinstance(named, list | tuple) else [named]
    edition = editions.edition(fields.flag("marine_worlds"), map_sets, packs, named)
    options = read_options(
        fields, edition, whole_number("players", fields.get("players")), challenge
    )
    seed = whole_number("seed", fields.get("seed"))
    maps = _read_maps(edition, fields.get("maps"), options.players, challenge is not None)
    state = setup.new_game(options, seed, maps, map_sets)
    checked: Json = {
        "players": options.players,
        "seed": seed,
        "maps": maps,
        "rules": options.rules,
        "peaceful": options.peaceful,
        "start_appeal": options.start_appeal,
        "turn_limit": options.turn_limit,
        "challenge": challenge is not None,
        **edition_keys(edition),
        **map_sets_key(map_sets),
    }
    state.origin = {"new": checked}
    return state


def next_in_challenge(last: State) -> State:
    state = setup.next_in_challenge(last)
    state.origin = {"after": write_position(last)}
    return state


def _moves_since_origin(state: State) -> list[Played]:
    """In order, but answers given all at once by seat, since their order changes nothing."""
    played: list[Played] = []
    entry = state.played
    while entry is not None:
        played.append(entry)
        entry = entry.before
    ordered: list[Played] = []
    for one in reversed(played):
        index = len(ordered)
        if isinstance(one.step, Together):
            while index and ordered[index - 1].step is one.step:
                if ordered[index - 1].seat <= one.seat:
                    break
                index -= 1
        ordered.insert(index, one)
    return ordered


def save(state: State) -> Json:
    saved: Json = {"format": SAVED_GAME, "version": VERSION}
    origin = state.origin
    if state.over:
        return {**saved, "position": write_position(state), "moves": []}
    if origin is None:
        position = write_position(state)
        return {**saved, "position": position, "open_turn": write_open_turn(position, state)}
    saved.update({"position": write_position(origin)} if isinstance(origin, State) else origin)
    saved["moves"] = [[one.seat, one.move.text] for one in _moves_since_origin(state)]
    return saved


def load(saved: Any) -> State:
    if not isinstance(saved, dict) or saved.get("format") != SAVED_GAME:
        raise fault("format", "not_saved_game", format=SAVED_GAME)
    fields = Fields("", saved, KEYS)
    if fields.number("version", 0, 1) > VERSION:
        raise fields.error("version", "newer_game")
    if "open_turn" in saved:
        try:
            return read_open_turn(fields.get("position"), saved["open_turn"])
        except (LookupError, TypeError, AttributeError, StopIteration) as error:
            raise fields.error("open_turn", "damaged", detail=repr(error)) from error
    if "new" in saved:
        state = new_game(saved["new"])
    elif "after" in saved:
        state = next_in_challenge(read_position(saved["after"], bounded=False))
    else:
        state = read_position(fields.get("position"), bounded=False)
    for index, entry in enumerate(fields.items("moves", 10_000)):
        _replay(state, f"moves[{index}]", items(f"moves[{index}]", entry))
    return state


def _replay(state: State, field: str, entry: list[Any]) -> None:
    if len(entry) != 2:
        raise fault(field, "move_entry")
    seat = number(field, entry[0], 0, len(state.players) - 1)
    for move in loop.moves_despite_venom(state, seat):
        if move.text == entry[1]:
            loop.play(state, seat, move)
            return
    raise fault(field, "illegal", move=shown(entry[1]), seat=seat)
