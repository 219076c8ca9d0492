"""One game as a JSON file."""

import json
import time
from dataclasses import asdict, replace
from sqlite3 import Connection
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from arknova import Game
from arknova.engine.content.base.catalogue import CARDS
from arknova.engine.events import KINDS
from arknova.tables import keys, making, store
from arknova.tables.errors import Invalid
from arknova.tables.files import EXPORT_FORMAT, read_json
from arknova.tables.live import Live, maps_of
from arknova.tables.model import (
    BOTS,
    MOST_TURNS,
    NOTES,
    STAND_IN,
    Json,
    Options,
    Pace,
    Result,
    Seat,
    SeatPlan,
    Table,
)
from arknova.tables.turns import Entry, Turn
from arknova.wording import Words
from arknova.wording.events import log

VERSION = 1
MOST_MOVES = 20_000

SeatNumber = Annotated[int, Field(ge=0, le=3)]
Number = Annotated[int, Field(ge=-9999, le=9999)]
Name = Annotated[str, Field(max_length=100)]
Time = Annotated[float, Field(ge=0, le=2**32)]


class _Part(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class _Options(_Part):
    maps: list[Name] | Literal["deal", "draft"] | None
    rules: Literal["published", "kurzregel"]
    peaceful: bool
    start_appeal: Number
    turn_limit: int
    challenge: bool
    shuffle_seats: bool
    hints: bool
    guided: bool
    pace: Pace


class _Seat(_Part):
    name: str | None
    bot: str | None
    resigned: bool


class _Event(_Part):
    kind: Name
    seat: SeatNumber | None = None
    source: Number | Name | None = None
    amount: Number | None = None
    name: Name | None = None
    cards: list[Number] | None = None
    cells: list[Name] | None = None
    other: SeatNumber | None = None
    seen_by: list[SeatNumber] | None = None


class _Entry(_Part):
    seat: SeatNumber | None
    move: Name | None
    events: list[_Event]


class _Turn(_Part):
    number: Annotated[int, Field(ge=0, le=2**31)]
    start: dict[str, Any]
    entries: list[_Entry]


class _Result(_Part):
    scores: list[Number]
    winners: list[SeatNumber]
    position: dict[str, Any] | None


class _File(_Part):
    format: str
    version: int
    created: Time
    options: _Options
    seats: list[_Seat]
    assisted: bool
    result: _Result | None
    turns: Annotated[list[_Turn], Field(min_length=1, max_length=4 * MOST_TURNS + 5)]


def write(connection: Connection, table: Table) -> bytes:
    """The file, with a line for each turn."""
    result = table.result and {
        "scores": table.result.scores,
        "winners": table.result.winners,
        "position": None if table.result.by_resignation else store.ending(connection, table.id),
    }
    head = {
        "format": EXPORT_FORMAT,
        "version": VERSION,
        "created": int(table.created),
        "options": asdict(table.options),
        "seats": [{"name": s.name, "bot": s.bot, "resigned": s.resigned} for s in table.seats],
        "assisted": table.assisted,
        "result": result,
    }
    turns = [
        {
            "number": turn.number,
            "start": turn.start,
            "entries": [{"seat": e.seat, "move": e.move, "events": e.events} for e in turn.entries],
        }
        for turn in store.turns(connection, table.id, 0, table.turn)
    ]
    lines = [f"{_line(key)}: {_line(value)}," for key, value in head.items()]
    lines += ['"turns": [', ",\n".join(map(_line, turns)), "]"]
    return "\n".join(["{", *lines, "}\n"]).encode()


def _line(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def read(data: bytes, longest_name: int, seat: int | None) -> Live:
    """The table in a file, not yet stored. With `seat`, other people's seats are left open."""
    file = _parsed(data)
    seats = _seats(file, longest_name, seat)
    values = file.options.model_dump()
    maps = values["maps"]
    options = Options(**{**values, "maps": tuple(maps) if isinstance(maps, list) else maps})
    making.check_options(options, len(seats))
    turns = _turns(file)
    last, now = turns[-1], time.time()
    game, result = _ending(file.result, last, len(seats))
    waiting = result is None and any(each.open for each in seats)
    challenge = last.opening().view(None)["challenge"]
    if options.challenge and challenge is None:
        raise _wrong("options.challenge", "the game is not part of a challenge")
    table = Table(
        id=keys.new_table_id(),
        options=options,
        seats=tuple(seats),
        status="over" if result else "waiting" if waiting else "running",
        created=file.created,
        updated=now,
        version=sum(len(turn.entries) for turn in turns),
        turn=last.number,
        deciding=() if result or waiting else tuple(game.deciding),
        maps=maps_of(game),
        result=result,
        origin="import",
        earlier_scores=tuple(challenge["scores"]) if options.challenge else (),
    )
    table = replace(table, assisted=file.assisted or not table.cards_open)

    def add(connection: Connection) -> None:
        for turn in turns:
            store.add_turn(connection, table.id, turn)
        if result:
            store.set_ending(connection, table, game.position())

    return Live(table, ((table.version, now),) * len(seats), game, last, [add])


def _wrong(field: str, reason: str) -> Invalid:
    return Invalid("file_field", field=field[:120], reason=reason[:300])


def _parsed(data: bytes) -> _File:
    content = read_json(data)
    if content.get("format") != EXPORT_FORMAT:
        raise Invalid("file_is_position" if "players" in content else "file_not_a_game")
    version = content.get("version")
    if isinstance(version, int) and version > VERSION:
        raise Invalid("file_newer", found=str(version)[:20], known=VERSION)
    try:
        file = _File.model_validate(content)
    except ValidationError as error:
        first = error.errors()[0]
        raise _wrong(".".join(map(str, first["loc"])), first["msg"]) from None
    if file.version < 1:
        raise _wrong("version", "there is no such version")
    if sum(len(turn.entries) for turn in file.turns) > MOST_MOVES:
        raise _wrong("turns", f"more than {MOST_MOVES} moves")
    return file


def _seats(file: _File, longest_name: int, own: int | None) -> list[Seat]:
    plans = [SeatPlan(each.name, each.bot) for each in file.seats]
    try:
        seats = making.checked_seats(plans, longest_name)
    except Invalid as error:
        raise _wrong("seats", str(error)) from None
    if file.result and any(seat.open for seat in seats):
        raise _wrong("seats", "a seat of a finished game has neither a name nor a bot")
    if own is not None and not (0 <= own < len(seats) and seats[own].name):
        raise Invalid("no_person_there")
    for index, stored in enumerate(file.seats):
        if stored.resigned:
            stand_in = None if file.result else STAND_IN
            seats[index] = replace(seats[index], resigned=True, stand_in=stand_in)
        elif file.result is None and own not in (None, index) and stored.name:
            seats[index] = Seat()
    return seats


def _turns(file: _File) -> list[Turn]:
    turns: list[Turn] = []
    version, seats = 0, len(file.seats)
    for index, stored in enumerate(file.turns):
        field = f"turns.{index}"
        if turns and stored.number != turns[-1].number + 1:
            raise _wrong(f"{field}.number", f"turn {turns[-1].number + 1} is missing")
        entries: list[Entry] = []
        for entry in stored.entries:
            version += 1
            events = [event.model_dump(exclude_unset=True) for event in entry.events]
            _check_entry(f"{field}.entries.{len(entries)}", entry, seats)
            entries.append(Entry(version, entry.seat, entry.move, events))
        if stored.number == 0 and (stored.start.get("moves") or "position" in stored.start):
            raise _wrong(f"{field}.start", "it is not the start of a set-up")
        try:
            game = Turn(stored.number, None, stored.start).opening()
        except ValueError as error:
            raise _wrong(f"{field}.start", str(error)) from None
        if game.over or game.turn != stored.number or game.players != seats:
            raise _wrong(f"{field}.start", "it belongs to another turn or game")
        turns.append(replace(Turn.starting(game), entries=tuple(entries)))
    afters = [*(turn.start for turn in turns[1:]), file.result.position if file.result else None]
    return [
        _tellable(f"turns.{index}", turn, after)
        for index, (turn, after) in enumerate(zip(turns, afters, strict=True))
    ]


def _tellable(field: str, turn: Turn, after: Json | None) -> Turn:
    """The turn with events that a page can show: the engine's own where it can repeat it."""
    if retold := turn.retold(after):
        return retold
    try:
        log(Words("en"), [event for entry in turn.moves for event in entry.events])
    except (LookupError, TypeError, ValueError, AttributeError):
        raise _wrong(f"{field}.entries", "an event makes no sense") from None
    return turn


def _check_entry(field: str, entry: _Entry, seats: int) -> None:
    if (entry.seat or 0) >= seats or (entry.move is not None and entry.seat is None):
        raise _wrong(f"{field}.seat", "there is no such seat")
    if entry.move is None and not (len(entry.events) == 1 and _is_note(entry.events[0])):
        raise _wrong(f"{field}.events", "an entry without a move has one of the table's events")
    for event in entry.events:
        if entry.move is not None and event.kind not in KINDS:
            raise _wrong(f"{field}.events", f"unknown kind {event.kind!r}")
        if max(event.seat or 0, event.other or 0, *(event.seen_by or ())) >= seats:
            raise _wrong(f"{field}.events", "there is no such seat")
        source = [event.source] if isinstance(event.source, int) else []
        if any(card not in CARDS for card in (*(event.cards or ()), *source)):
            raise _wrong(f"{field}.events", "there is no such card")


def _is_note(event: _Event) -> bool:
    values = event.model_dump(exclude_unset=True)
    if event.kind == "table-to-bot":
        values.pop("other", None)
        if values.pop("name", None) not in BOTS:
            return False
    by_someone = event.seat is not None or event.kind in ("table-export", "table-turn-restarted")
    plain = {"kind": event.kind, "seat": event.seat, "source": None}
    return event.kind in NOTES and by_someone and values == plain


def _ending(stored: _Result | None, last: Turn, seats: int) -> tuple[Game, Result | None]:
    """The game as it stands. If today's rules refuse the open turn, loading it restarts that."""
    if stored is None or stored.position is None:
        game = last.resume() or last.opening()
    else:
        try:
            game = Game.from_position(stored.position)
        except ValueError as error:
            raise _wrong("result.position", str(error)) from None
        if not game.over:
            raise _wrong("result.position", "the game is not over in it")
    if stored is None:
        return game, None
    if not len(stored.scores) == game.players == seats > max(stored.winners, default=0):
        raise _wrong("result", "it does not fit the seats")
    sheet = game.score_sheet() if game.over else None
    return game, Result(tuple(stored.scores), tuple(stored.winners), sheet, not game.over)
