"""Messages between the seats of a table."""

import time
from dataclasses import asdict, astuple, dataclass
from sqlite3 import Connection
from typing import Annotated, Final

from pydantic import Field, TypeAdapter

from arknova.groups.talk.files import entries_of
from arknova.groups.talk.text import checked_text
from arknova.tables import Extension, Table, Tables, Visitor
from arknova.tables.errors import Busy, Conflict, Forbidden, Invalid
from arknova.tables.making import checked_name
from arknova.tables.model import Json
from arknova.tables.storage import rows

LONGEST_MESSAGE: Final = 1000
MESSAGES_PER_MINUTE: Final = 30
MESSAGES_PER_TABLE: Final = 3000


@dataclass(frozen=True, slots=True)
class Message:
    """`name` is the sender's, as a seat in the lobby may pass to somebody else."""

    number: int
    seat: int
    name: str
    text: str
    sent: Annotated[float, Field(ge=0, le=2**32)]


_IN_FILE: Final = TypeAdapter(list[Message])


class Messages(Extension):
    def __init__(self, tables: Tables) -> None:
        self._tables = tables

    def send(self, table_id: str, visitor: Visitor, text: str, seat: int | None = None) -> Message:
        seats = self._seats(table_id, visitor)
        if seat is not None and seat not in seats:
            raise Forbidden("not_your_seat")
        seat, now = seats[0] if seat is None else seat, time.time()
        text = _checked_message(text)
        with self._tables.database.write() as connection:
            name = str(rows.table(connection, table_id).seats[seat].name)
            count, lately = connection.execute(
                "SELECT count(*), total(seat = ? AND sent BETWEEN ? AND ?) FROM messages"
                " WHERE table_id = ?",
                (seat, now - 60, now + 60, table_id),
            ).fetchone()
            if count >= MESSAGES_PER_TABLE:
                raise Conflict("groups.messages_full", limit=MESSAGES_PER_TABLE)
            if lately >= MESSAGES_PER_MINUTE:
                raise Busy("groups.messages_fast", limit=MESSAGES_PER_MINUTE)
            message = Message(count + 1, seat, name, text, now)
            _add(connection, table_id, message)
        self._tables.signal(table_id, "talk")
        return message

    def since(self, table_id: str, visitor: Visitor, after: int = 0) -> list[Message]:
        """The messages that follow number `after`, oldest first."""
        self._seats(table_id, visitor)
        with self._tables.database.read() as connection:
            return _messages(connection, table_id, after)

    def last_read(self, table_id: str, visitor: Visitor) -> int:
        """The number of the last message that the visitor has seen, on any of their devices."""
        seat = self._seats(table_id, visitor)[0]
        with self._tables.database.read() as connection:
            query = "SELECT number FROM read_marks WHERE table_id = ? AND seat = ?"
            row = connection.execute(query, (table_id, seat)).fetchone()
        return int(row[0]) if row else 0

    def mark_read(self, table_id: str, visitor: Visitor, number: int) -> None:
        seat = self._seats(table_id, visitor)[0]
        with self._tables.database.write() as connection:
            connection.execute(
                "INSERT INTO read_marks SELECT table_id, ?, max(number) FROM messages"
                " WHERE table_id = ? AND number <= ? GROUP BY table_id"
                " ON CONFLICT (table_id, seat) DO UPDATE SET number = max(number, excluded.number)",
                (seat, table_id, number),
            )

    def unlisted(
        self, connection: Connection, table_id: str, visitor: str | None, seats: tuple[int, ...]
    ) -> None:
        query = "DELETE FROM read_marks WHERE table_id = ? AND seat = ?"
        connection.executemany(query, [(table_id, seat) for seat in seats])

    def exported(self, connection: Connection, table: Table, seats: tuple[int, ...]) -> Json:
        messages = _messages(connection, table.id, 0) if seats else []
        return {"messages": [asdict(message) for message in messages]} if messages else {}

    def imported(
        self, connection: Connection, table: Table, extras: Json, seats: tuple[int, ...]
    ) -> None:
        found = entries_of(extras, "messages", _IN_FILE, table, MESSAGES_PER_TABLE)
        for number, each in enumerate(found, start=1):
            name = checked_name(each.name, self._tables.limits.name_length)
            text = _checked_message(each.text)
            _add(connection, table.id, Message(number, each.seat, name, text, each.sent))

    def _seats(self, table_id: str, visitor: Visitor) -> tuple[int, ...]:
        standing = self._tables.standing(table_id, visitor)
        standing.require_seat()
        return standing.seats


def _checked_message(text: str) -> str:
    text = checked_text(text.strip(), LONGEST_MESSAGE)
    if not text:
        raise Invalid("groups.message_empty")
    return text


def _add(connection: Connection, table_id: str, message: Message) -> None:
    row = (table_id, *astuple(message))
    connection.execute("INSERT INTO messages VALUES (?, ?, ?, ?, ?, ?)", row)


def _messages(connection: Connection, table_id: str, after: int) -> list[Message]:
    query = "SELECT number, seat, name, text, sent FROM messages WHERE table_id = ? AND number > ?"
    found = connection.execute(f"{query} ORDER BY number", (table_id, after))
    return [Message(*row) for row in found]
