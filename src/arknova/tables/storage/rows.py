"""Tables, turns and seats as rows."""

import json
import logging
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache
from sqlite3 import Connection
from typing import TYPE_CHECKING, Any

from arknova.engine.events import KINDS
from arknova.tables.errors import Conflict, Damaged, NotFound, TableError
from arknova.tables.model import BOTS, NOTES, Json, Since, Table
from arknova.tables.turns import Entry, Turn

if TYPE_CHECKING:
    from pydantic import TypeAdapter

log = logging.getLogger("arknova.tables")

_EVENT_KINDS = frozenset({*KINDS, *NOTES})
# Read as text, one row with invalid UTF-8 would fail the whole query.
_STATE = "CAST(state AS BLOB)"


@dataclass(frozen=True, slots=True)
class Holder:
    """Who may act for a seat: a visitor's identity, a token's digest, or both."""

    seat: int
    visitor: str | None
    token: str | None


@dataclass(frozen=True, slots=True)
class _Stored:
    """The column `state`."""

    table: Table
    since: Since


@cache
def _codec() -> "TypeAdapter[_Stored]":
    # Imported late, because every bot's process loads this package and needs no Pydantic.
    from pydantic import TypeAdapter

    return TypeAdapter(_Stored)


@contextmanager
def reading_game(table_id: str) -> Iterator[None]:
    """Whatever goes wrong while one game's rows are decoded is that game's damage alone."""
    try:
        yield
    except TableError:
        raise
    except Exception as error:
        log.error("Table %s cannot be read: %.200r", table_id, error)
        raise Damaged("damaged") from error


def _text(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def _packed(position: Json) -> bytes:
    return zlib.compress(_text(position).encode())


def _unpacked(blob: bytes) -> Json:
    return dict(json.loads(zlib.decompress(blob)))


def decode_state(state: str | bytes) -> Table:
    stored = _codec().validate_json(state)
    table = replace(stored.table, since=stored.since)
    seats, result = range(len(table.seats)), table.result
    consistent = (
        len(table.since) == len(seats)
        and all(seat in seats for seat in (*table.deciding, *(result.winners if result else ())))
        and all(seat.played_by in (None, *BOTS) for seat in table.seats)
        and table.over == (result is not None)
        and (result is None or len(result.scores) == len(seats))
        and all(0 <= time <= 2**33 for time in (table.created, table.updated))
    )
    if not consistent:
        raise ValueError("its state contradicts itself")
    return table


def _columns(table: Table) -> tuple[object, ...]:
    stored = _Stored(table, table.since)
    state = _codec().dump_json(stored, exclude={"table": {"since"}}, warnings=False).decode()
    return table.version, table.updated, bool(table.bots_due), state, table.id


def add_table(connection: Connection, table: Table, maker: str | None) -> None:
    connection.execute(
        "INSERT INTO tables (version, updated, bots_due, state, id, maker) VALUES (?,?,?,?,?,?)",
        (*_columns(table), maker),
    )
    if maker:
        add_listing(connection, table, maker)


def save_table(connection: Connection, table: Table, was: int) -> None:
    """Replace the table's row, unless another process has changed it since version `was`."""
    changed = connection.execute(
        "UPDATE tables SET version = ?, updated = ?, bots_due = ?, state = ?"
        " WHERE id = ? AND version = ?",
        (*_columns(table), was),
    )
    if not changed.rowcount:
        raise Conflict("stale")


def amend(connection: Connection, table_id: str, **values: Any) -> Table | None:
    """Change a table other than the one being edited, if it is still there to read."""
    was = table_if_any(connection, table_id)
    if was is None:
        return None
    amended = replace(was, version=was.version + 1, **values)
    save_table(connection, amended, was.version)
    return amended


def _column(connection: Connection, table_id: str, name: str) -> Any:
    # SQLite cannot take every Python string, and no id of ours is like that.
    query = f"SELECT {name} FROM tables WHERE id = ?"
    row = connection.execute(query, (table_id,)).fetchone() if table_id.isascii() else None
    if row is None:
        raise NotFound("no_table")
    return row[0]


def version(connection: Connection, table_id: str) -> int:
    return int(_column(connection, table_id, "CAST(version AS INTEGER)"))


def table(connection: Connection, table_id: str) -> Table:
    state = _column(connection, table_id, _STATE)
    with reading_game(table_id):
        return decode_state(state)


def table_if_any(connection: Connection, table_id: str | None) -> Table | None:
    try:
        return table(connection, table_id) if table_id else None
    except (NotFound, Damaged):
        return None


def ending(connection: Connection, table_id: str) -> Json:
    return _unpacked(_column(connection, table_id, "ending"))


def set_ending(connection: Connection, table: Table, position: Json) -> None:
    blob, finished = _packed(position), table.updated
    connection.execute("UPDATE tables SET ending = ? WHERE id = ?", (blob, table.id))
    connection.execute("UPDATE listings SET finished = ? WHERE table_id = ?", (finished, table.id))


def remove_table(connection: Connection, table_id: str) -> None:
    connection.execute("DELETE FROM tables WHERE id = ?", (table_id,))


def waiting_for_bots(connection: Connection) -> list[str]:
    rows = connection.execute("SELECT CAST(id AS BLOB) FROM tables WHERE bots_due")
    return [_id(each) for (each,) in rows]


def _id(stored: bytes) -> str:
    return stored.decode(errors="replace")


def add_turn(connection: Connection, table_id: str, turn: Turn) -> None:
    row = (table_id, turn.number, turn.seat, _packed(turn.start))
    connection.execute("INSERT INTO turns VALUES (?, ?, ?, ?)", row)
    for entry in turn.entries:
        add_entry(connection, table_id, turn.number, entry)


def add_entry(connection: Connection, table_id: str, turn: int, entry: Entry) -> None:
    connection.execute(
        "INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?, ?)",
        (table_id, turn, entry.version, entry.seat, entry.move, entry.undo_to, _text(entry.events)),
    )


def replace_turns(connection: Connection, table_id: str, turn: Turn) -> None:
    """Make `turn` the last one."""
    key = (table_id, turn.number)
    connection.execute("DELETE FROM entries WHERE table_id = ? AND turn >= ?", key)
    connection.execute("DELETE FROM turns WHERE table_id = ? AND number >= ?", key)
    add_turn(connection, table_id, turn)


def turns(
    connection: Connection, table_id: str, first: int, last: int, *, starts: bool = True
) -> list[Turn]:
    """The turns from `first` to `last`. Without `starts` their positions are left empty."""
    key = (table_id, first, last)
    entries: dict[int, list[Entry]] = {}
    for number, at, seat, move, undo_to, events in connection.execute(
        "SELECT turn, version, seat, move, undo_to, events FROM entries"
        " WHERE table_id = ? AND turn BETWEEN ? AND ? ORDER BY turn, version",
        key,
    ).fetchall():
        entries.setdefault(number, []).append(Entry(at, seat, move, _events(events), undo_to))
    rows = connection.execute(
        f"SELECT number, seat, {'start' if starts else 'NULL'} FROM turns"
        " WHERE table_id = ? AND number BETWEEN ? AND ? ORDER BY number",
        key,
    ).fetchall()
    return [
        Turn(number, seat, _unpacked(start) if starts else {}, tuple(entries.get(number, ())))
        for number, seat, start in rows
    ]


def _events(text: str) -> list[Json]:
    events: list[Json] = json.loads(text)
    for event in events:
        if event["kind"] not in _EVENT_KINDS:
            raise ValueError(f"unknown kind of event {event['kind']!r}")
    return events


def damaged_tables(connection: Connection) -> list[str]:
    """Read every game, and list those that cannot be."""
    damaged = []
    for (stored,) in connection.execute("SELECT CAST(id AS BLOB) FROM tables").fetchall():
        try:
            _read_whole(connection, _id(stored))
        except (NotFound, Damaged):
            damaged.append(_id(stored))
    return damaged


def _read_whole(connection: Connection, table_id: str) -> None:
    with reading_game(table_id):
        found = table(connection, table_id)
        if turns(connection, table_id, 0, found.turn, starts=False)[-1].number != found.turn:
            raise ValueError("its last turn is missing")
        # zlib checks a sum, so a position that unpacks is as it was written.
        for (start,) in connection.execute(
            "SELECT start FROM turns WHERE table_id = ?", (table_id,)
        ):
            zlib.decompress(start)
        if found.over:
            ending(connection, table_id)


def last_turn_played(connection: Connection, table_id: str, seat: int) -> int | None:
    """The latest of this seat's turns in which it has moved."""
    row = connection.execute(
        "SELECT number FROM turns WHERE table_id = :id AND seat = :seat AND EXISTS ("
        " SELECT 1 FROM entries WHERE table_id = :id AND turn = number AND move IS NOT NULL"
        ") ORDER BY number DESC LIMIT 1",
        {"id": table_id, "seat": seat},
    ).fetchone()
    return int(row[0]) if row else None


def holders(connection: Connection, table_id: str) -> list[Holder]:
    query = "SELECT seat, visitor, token FROM holders WHERE table_id = ?"
    return [Holder(*row) for row in connection.execute(query, (table_id,))]


def add_holders(connection: Connection, table: Table, new: Iterable[Holder]) -> None:
    for holder in new:
        row = (table.id, holder.seat, holder.visitor, holder.token)
        connection.execute("INSERT OR REPLACE INTO holders VALUES (?, ?, ?, ?)", row)
        if holder.visitor:
            add_listing(connection, table, holder.visitor)


def remove_holders(connection: Connection, table_id: str, seats: Iterable[int]) -> None:
    rows = [(table_id, seat) for seat in seats]
    connection.executemany("DELETE FROM holders WHERE table_id = ? AND seat = ?", rows)


def add_listing(connection: Connection, table: Table, visitor: str) -> None:
    row = (table.id, visitor, table.updated if table.over else None)
    connection.execute("INSERT OR IGNORE INTO listings VALUES (?, ?, ?)", row)


def remove_listing(connection: Connection, table_id: str, visitor: str | None) -> None:
    connection.execute(
        "DELETE FROM listings WHERE table_id = ? AND visitor = ?", (table_id, visitor)
    )


def is_wanted(connection: Connection, table_id: str) -> bool:
    """Whether the table is on anyone's list, or a program holds one of its seats."""
    wanted = connection.execute(
        "SELECT 1 FROM listings WHERE table_id = :id"
        " UNION ALL SELECT 1 FROM holders WHERE table_id = :id AND visitor IS NULL",
        {"id": table_id},
    )
    return bool(wanted.fetchall())


def listed(
    connection: Connection, visitor: str, over: bool, limit: int, offset: int = 0
) -> list[tuple[str, bytes, tuple[int, ...]]]:
    """Id, state and the visitor's seats of their running or finished tables, the latest first."""
    which = "NOT NULL ORDER BY finished" if over else "NULL ORDER BY updated"
    rows = connection.execute(
        f"SELECT CAST(id AS BLOB), {_STATE}, (SELECT group_concat(seat, '') FROM holders"
        "  WHERE table_id = id AND visitor = :visitor)"
        " FROM listings JOIN tables ON id = table_id"
        f" WHERE visitor = :visitor AND finished IS {which} DESC LIMIT :limit OFFSET :offset",
        {"visitor": visitor, "limit": limit, "offset": offset},
    )
    return [(_id(each), text, tuple(sorted(map(int, seats or "")))) for each, text, seats in rows]


def latest(connection: Connection, limit: int) -> list[str]:
    query = "SELECT CAST(id AS BLOB) FROM tables ORDER BY updated DESC LIMIT ?"
    return [_id(each) for (each,) in connection.execute(query, (limit,))]


def add_invitation(connection: Connection, table_id: str, digest: str) -> None:
    connection.execute("INSERT OR IGNORE INTO invitations VALUES (?, ?)", (table_id, digest))


def is_invited(connection: Connection, table_id: str, digest: str) -> bool:
    query = "SELECT 1 FROM invitations WHERE table_id = ? AND digest = ?"
    return connection.execute(query, (table_id, digest)).fetchone() is not None
