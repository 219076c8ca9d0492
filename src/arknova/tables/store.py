"""Tables, turns and seats as rows."""

import json
import zlib
from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from sqlite3 import Connection
from typing import Any, TypeAlias

from arknova.tables.errors import Conflict, NotFound
from arknova.tables.model import Json, Options, Result, Seat, Table
from arknova.tables.turns import Entry, Turn

Since: TypeAlias = tuple[tuple[int, float], ...]
"""For each seat, the version and the time at which its decision last changed."""


@dataclass(frozen=True, slots=True)
class Holder:
    """Who may act for a seat: a visitor's identity, a token's digest, or both."""

    seat: int
    visitor: str | None
    token: str | None


def _plain(record: Any) -> Json:
    return {field.name: getattr(record, field.name) for field in fields(record)}


def _text(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), default=_plain)


def _packed(position: Json) -> bytes:
    return zlib.compress(_text(position).encode())


def _unpacked(blob: bytes) -> Json:
    return dict(json.loads(zlib.decompress(blob)))


def _tuples(values: Json) -> Json:
    return {key: tuple(each) if isinstance(each, list) else each for key, each in values.items()}


def decode_state(state: str) -> tuple[Table, Since]:
    stored = json.loads(state)
    values = _tuples(stored["table"])
    values["options"] = Options(**_tuples(values["options"]))
    values["seats"] = tuple(Seat(**seat) for seat in values["seats"])
    if result := values["result"]:
        values["result"] = Result(**{**_tuples(result), "sheet": result["sheet"]})
    return Table(**values), tuple((version, time) for version, time in stored["since"])


def bots_due(table: Table) -> list[int]:
    return [seat for seat in table.deciding if table.seats[seat].played_by]


def _columns(table: Table, since: Since) -> tuple[object, ...]:
    state = _text({"table": table, "since": since})
    return table.version, table.updated, bool(bots_due(table)), state, table.id


def add_table(connection: Connection, table: Table, since: Since, maker: str | None) -> None:
    connection.execute(
        "INSERT INTO tables (version, updated, bots_due, state, id, maker) VALUES (?,?,?,?,?,?)",
        (*_columns(table, since), maker),
    )
    if maker:
        add_listing(connection, table, maker)


def save_table(connection: Connection, table: Table, since: Since, was: int) -> None:
    """Replace the table's row, unless another process has changed it since version `was`."""
    changed = connection.execute(
        "UPDATE tables SET version = ?, updated = ?, bots_due = ?, state = ?"
        " WHERE id = ? AND version = ?",
        (*_columns(table, since), was),
    )
    if not changed.rowcount:
        raise Conflict("stale")


def amend(connection: Connection, table_id: str, **values: Any) -> Table | None:
    """Change a table other than the one being edited, if it still exists."""
    try:
        was, since = state(connection, table_id)
    except NotFound:
        return None
    table = replace(was, version=was.version + 1, **values)
    save_table(connection, table, since, was.version)
    return table


def _column(connection: Connection, table_id: str, name: str) -> Any:
    # SQLite cannot take every Python string, and no id of ours is like that.
    query = f"SELECT {name} FROM tables WHERE id = ?"
    row = connection.execute(query, (table_id,)).fetchone() if table_id.isascii() else None
    if row is None:
        raise NotFound("no_table")
    return row[0]


def version(connection: Connection, table_id: str) -> int:
    return int(_column(connection, table_id, "version"))


def state(connection: Connection, table_id: str) -> tuple[Table, Since]:
    return decode_state(_column(connection, table_id, "state"))


def maker(connection: Connection, table_id: str) -> str | None:
    identity: str | None = _column(connection, table_id, "maker")
    return identity


def ending(connection: Connection, table_id: str) -> Json:
    return _unpacked(_column(connection, table_id, "ending"))


def set_ending(connection: Connection, table: Table, position: Json) -> None:
    blob, finished = _packed(position), table.updated
    connection.execute("UPDATE tables SET ending = ? WHERE id = ?", (blob, table.id))
    connection.execute("UPDATE listings SET finished = ? WHERE table_id = ?", (finished, table.id))


def remove_table(connection: Connection, table_id: str) -> None:
    connection.execute("DELETE FROM tables WHERE id = ?", (table_id,))


def waiting_for_bots(connection: Connection) -> list[str]:
    return [each for (each,) in connection.execute("SELECT id FROM tables WHERE bots_due")]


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
        entries.setdefault(number, []).append(Entry(at, seat, move, json.loads(events), undo_to))
    rows = connection.execute(
        f"SELECT number, seat, {'start' if starts else 'NULL'} FROM turns"
        " WHERE table_id = ? AND number BETWEEN ? AND ? ORDER BY number",
        key,
    ).fetchall()
    return [
        Turn(number, seat, _unpacked(start) if starts else {}, tuple(entries.get(number, ())))
        for number, seat, start in rows
    ]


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


def leave(connection: Connection, table_id: str, seats: Iterable[int], visitor: str | None) -> None:
    remove_listing(connection, table_id, visitor)
    rows = [(table_id, seat) for seat in seats]
    connection.executemany("DELETE FROM holders WHERE table_id = ? AND seat = ?", rows)


def add_listing(connection: Connection, table: Table, visitor: str) -> None:
    row = (table.id, visitor, table.updated if table.over else None)
    connection.execute("INSERT OR IGNORE INTO listings VALUES (?, ?, ?)", row)


def remove_listing(connection: Connection, table_id: str, visitor: str | None) -> bool:
    """Take the table off one visitor's list, and say whether anyone still has it."""
    connection.execute(
        "DELETE FROM listings WHERE table_id = ? AND visitor = ?", (table_id, visitor)
    )
    wanted = connection.execute(
        "SELECT 1 FROM listings WHERE table_id = :id"
        " UNION ALL SELECT 1 FROM holders WHERE table_id = :id AND visitor IS NULL",
        {"id": table_id},
    )
    return bool(wanted.fetchall())


def listed(
    connection: Connection, visitor: str, over: bool, limit: int, offset: int = 0
) -> list[tuple[str, str, tuple[int, ...]]]:
    """Id, state and the visitor's seats of their running or finished tables, the latest first."""
    which = "NOT NULL ORDER BY finished" if over else "NULL ORDER BY updated"
    rows = connection.execute(
        "SELECT id, state, (SELECT group_concat(seat, '') FROM holders"
        "  WHERE table_id = id AND visitor = :visitor)"
        " FROM listings JOIN tables ON id = table_id"
        f" WHERE visitor = :visitor AND finished IS {which} DESC LIMIT :limit OFFSET :offset",
        {"visitor": visitor, "limit": limit, "offset": offset},
    )
    return [(each, text, tuple(sorted(map(int, seats or "")))) for each, text, seats in rows]


def latest(connection: Connection, limit: int) -> list[tuple[str, str]]:
    query = "SELECT id, state FROM tables ORDER BY updated DESC LIMIT ?"
    return connection.execute(query, (limit,)).fetchall()


def add_invitation(connection: Connection, table_id: str, digest: str) -> None:
    connection.execute("INSERT OR IGNORE INTO invitations VALUES (?, ?)", (table_id, digest))


def is_invited(connection: Connection, table_id: str, digest: str) -> bool:
    query = "SELECT 1 FROM invitations WHERE table_id = ? AND digest = ?"
    return connection.execute(query, (table_id, digest)).fetchone() is not None
