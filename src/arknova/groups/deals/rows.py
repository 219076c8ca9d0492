"""Deals and tries as rows."""

import json
import time
from dataclasses import asdict, replace
from datetime import date
from sqlite3 import Connection
from typing import Literal

from arknova.groups.deals.model import Deal, Try
from arknova.tables import Options, Table, keys
from arknova.tables.errors import NotFound


def add_deal(
    connection: Connection, options: Options, seed: int, maker: str | None, day: date | None = None
) -> str:
    deal_id = keys.new_table_id()
    row = (deal_id, json.dumps(asdict(options)), str(seed), day and day.isoformat(), maker)
    connection.execute("INSERT INTO deals VALUES (?, ?, ?, ?, ?)", row)
    return deal_id


def add_try(
    connection: Connection,
    deal_id: str,
    table: Table,
    kind: Literal["first", "later", "bot"],
    visitor: str | None,
) -> None:
    seed(connection, deal_id)
    name = table.seats[0].name or table.seats[0].bot
    connection.execute(
        "INSERT INTO deal_tries (deal_id, table_id, kind, visitor, name, started, ended, assisted)"
        " VALUES (?, ?, ?, ?, ?, ?, 0, 0)",
        (deal_id, table.id, kind, visitor, name, time.time()),
    )


def end_try(connection: Connection, table: Table) -> None:
    assert table.result is not None
    seat = table.seats[0]
    score = None if table.result.by_resignation else table.result.scores[0]
    connection.execute(
        "UPDATE deal_tries SET ended = 1, score = ?, assisted = ?"
        " WHERE table_id = ? AND name IS NOT NULL",
        (score, table.assisted_for(0) or seat.was_stood_in, table.id),
    )


def seed(connection: Connection, deal_id: str) -> int:
    return int(_row(connection, deal_id)[1])


def deal_of_day(connection: Connection, day: date) -> str | None:
    row = connection.execute("SELECT id FROM deals WHERE day = ?", (day.isoformat(),)).fetchone()
    return str(row[0]) if row else None


def deal_at(connection: Connection, table_id: str) -> str | None:
    query = "SELECT deal_id FROM deal_tries WHERE table_id = ?"
    row = connection.execute(query, (table_id,)).fetchone()
    return str(row[0]) if row else None


def deals_of(connection: Connection, identity: str | None, limit: int) -> list[str]:
    """The deals that a visitor has made or tried, the newest first."""
    found = connection.execute(
        "SELECT id FROM deals WHERE maker = :who"
        " OR id IN (SELECT deal_id FROM deal_tries WHERE visitor = :who AND name IS NOT NULL)"
        " ORDER BY rowid DESC LIMIT :limit",
        {"who": identity, "limit": limit},
    )
    return [each for (each,) in found]


def deal(connection: Connection, deal_id: str, identity: str | None) -> Deal:
    options, _, day, maker = _row(connection, deal_id)
    found = connection.execute(
        "SELECT kind, name, ended OR table_id IS NULL, score, assisted, table_id, visitor = ?"
        " FROM deal_tries WHERE deal_id = ? AND kind != 'later' ORDER BY id",
        (identity, deal_id),
    )
    tries = [
        (kind, Try(name, bool(ended), score, bool(assisted), table_id, bool(mine)))
        for kind, name, ended, score, assisted, table_id, mine in found
    ]
    may_replay = any(each.mine and each.ended for _, each in tries)
    shown = [
        (kind, each if each.mine or (may_replay and each.ended) else replace(each, table_id=None))
        for kind, each in tries
    ]
    stored = json.loads(options)
    return Deal(
        deal_id,
        Options(**{key: _tupled(value) for key, value in stored.items()}),  # type: ignore[arg-type]
        date.fromisoformat(day) if day else None,
        made_by_me=maker is not None and maker == identity,
        tries=tuple(each for kind, each in shown if kind == "first"),
        expert=next((each for kind, each in shown if kind == "bot"), None),
    )


def _tupled(value: object) -> object:
    return tuple(value) if isinstance(value, list) else value


def _row(connection: Connection, deal_id: str) -> tuple[str, str, str | None, str | None]:
    query = "SELECT options, seed, day, maker FROM deals WHERE id = ?"
    row = connection.execute(query, (deal_id,)).fetchone() if deal_id.isascii() else None
    if row is None:
        raise NotFound("groups.no_deal")
    return row[0], row[1], row[2], row[3]
