"""New tables: checking what was asked for, and setting the game up."""

import secrets
import time
import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from arknova import Game
from arknova.tables import keys
from arknova.tables.errors import Invalid
from arknova.tables.first_deal import gentle_seed
from arknova.tables.model import (
    BOTS,
    MOST_MINUTES,
    MOST_TURNS,
    NO_LIMIT,
    Json,
    Options,
    Seat,
    SeatPlan,
    Table,
)
from arknova.tables.state import TableState, maps_of
from arknova.tables.storage import rows
from arknova.tables.turns import Turn

_DIRECTION_OVERRIDES = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def checked_name(name: str, longest: int) -> str:
    name = " ".join(unicodedata.normalize("NFC", name).split())
    kinds = {unicodedata.category(character) for character in name}
    if kinds & {"Cc", "Cs"} or not _DIRECTION_OVERRIDES.isdisjoint(name):
        raise Invalid("name_control")
    if kinds <= {"Cf", "Zs"}:
        raise Invalid("name_empty")
    if len(name) > longest:
        raise Invalid("name_long", limit=longest)
    return name


def checked_bot(bot: str) -> str:
    if bot not in BOTS:
        raise Invalid("unknown_bot", bot=bot[:40], bots=", ".join(BOTS))
    return bot


def checked_seats(plans: Sequence[SeatPlan], longest_name: int) -> list[Seat]:
    if not 1 <= len(plans) <= 4:
        raise Invalid("seat_count", seats=len(plans))
    if any(plan.name is not None and plan.bot is not None for plan in plans):
        raise Invalid("seat_twice")
    return [
        Seat(
            name=None if plan.name is None else checked_name(plan.name, longest_name),
            bot=None if plan.bot is None else checked_bot(plan.bot),
        )
        for plan in plans
    ]


def check_options(options: Options, seats: int) -> None:
    if not 1 <= options.turn_limit <= MOST_TURNS:
        raise Invalid("turn_limit", limit=MOST_TURNS)
    if options.challenge and seats > 1:
        raise Invalid("challenge_solo")
    if isinstance(options.maps, tuple | list) and len(options.maps) != seats:
        raise Invalid("map_count", seats=seats, maps=len(options.maps))
    if options.guided and seats > 1:
        raise Invalid("guided_solo")
    if options.pace not in ("instant", "steady"):
        raise Invalid("unknown_pace")
    minutes = options.minutes_to_decide
    in_range = isinstance(minutes, int | float) and 0 < minutes <= MOST_MINUTES
    if not in_range and minutes not in (None, NO_LIMIT):
        raise Invalid("minutes_to_decide", limit=MOST_MINUTES)


def new_game(options: Options, players: int, seed: int) -> Game:
    maps = options.maps
    try:
        return Game.new(
            players=players,
            seed=seed,
            maps=list(maps) if isinstance(maps, tuple) else maps,
            rules=options.rules,
            peaceful=options.peaceful,
            start_appeal=options.start_appeal,
            turn_limit=options.turn_limit,
            challenge=options.challenge,
            marine_worlds=options.marine_worlds,
            map_sets=options.map_sets,
        )
    except ValueError as error:
        raise Invalid("bad_options", reason=error) from None


def from_start(
    seats: list[Seat], options: Options, seed: int | None, **values: Any
) -> tuple[TableState, list[int]]:
    """A table at set-up, and the place in playing order that each of `seats` got."""
    check_options(options, len(seats))
    order = list(range(len(seats)))
    if options.shuffle_seats:
        secrets.SystemRandom().shuffle(order)
    maps = options.maps
    if maps is not None and not isinstance(maps, str):
        maps = tuple(maps[index] for index in order)
    options = replace(options, maps=maps, map_sets=tuple(options.map_sets))
    values.setdefault("assisted", seed is not None or options.guided)
    if seed is None:
        seed = gentle_seed(partial(new_game, options, 1)) if options.guided else keys.new_seed()
    seated = [seats[index] for index in order]
    state = new_table(new_game(options, len(seats), seed), seated, options, **values)
    return state, [order.index(index) for index in range(len(seats))]


def game_at(position: Json) -> Game:
    if position.get("over") is True:
        raise Invalid("position_over")
    try:
        return Game.from_position(position)
    except ValueError as error:
        raise Invalid("bad_position", reason=error) from None


def options_in(position: Json) -> Json:
    """The options that a position, as the engine writes it, settles."""
    settled = {key: position[key] for key in ("rules", "peaceful", "start_appeal", "turn_limit")}
    return {**settled, "marine_worlds": position.get("marine_worlds", False)}


def from_position(
    seats: list[Seat], options: Options, position: Json, fresh_shuffle: bool
) -> TableState:
    game = game_at(position)
    position = game.position()
    if fresh_shuffle:
        game = game_at({**position, "deck": [], "final_deck": [], "seed": keys.new_seed()})
    players = position["players"]
    if len(players) != len(seats):
        raise Invalid("position_seats", players=len(players), seats=len(seats))
    settled = options_in(position)
    maps = tuple(player["map"] for player in players)
    options = replace(options, **settled, maps=maps, challenge=False, shuffle_seats=False)
    check_options(options, len(seats))
    return new_table(game, seats, options, assisted=True, origin="position")


def following(last: TableState) -> tuple[TableState, list[int]]:
    """The next game of a challenge or a rematch, and where each of the old seats sits in it."""
    table = last.table
    seats = [Seat(seat.name, seat.bot) for seat in table.seats]
    if table.result is None or not table.challenge_goes_on or table.challenge_over:
        return from_start(seats, replace(table.options, guided=False), None, rematch_of=table.id)
    state = new_table(
        last.game.next_in_challenge(),
        seats,
        table.options,
        # Whoever deleted the next game and asks again has seen its cards.
        assisted=table.assisted or table.successor is not None,
        origin=table.origin,
        earlier_scores=(*table.earlier_scores, table.result.scores[0]),
        predecessor=table.id,
    )
    return state, [0]


def new_table(game: Game, seats: Sequence[Seat], options: Options, **values: Any) -> TableState:
    """A new table around `game`, not yet stored. It runs at once if no seat is open."""
    now, turn = time.time(), Turn.starting(game)
    waiting = any(seat.open for seat in seats)
    table = Table(
        id=keys.new_table_id(),
        options=options,
        seats=tuple(seats),
        status="waiting" if waiting else "running",
        created=now,
        updated=now,
        turn=game.turn,
        deciding=() if waiting else tuple(game.deciding),
        maps=maps_of(game),
        since=((0, now),) * len(seats),
        **values,
    )
    writes = [lambda connection: rows.add_turn(connection, table.id, turn)]
    return TableState(table, game, turn, writes)
