"""Each seat's private notes on its game."""

from dataclasses import dataclass
from sqlite3 import Connection
from typing import Final

from pydantic import TypeAdapter

from arknova.groups.talk.files import entries_of
from arknova.groups.talk.text import checked_text
from arknova.tables import Extension, Table, Tables, Visitor
from arknova.tables.errors import Conflict, Forbidden
from arknova.tables.model import Json
from arknova.tables.storage import rows

LONGEST_NOTES: Final = 10_000


@dataclass(frozen=True, slots=True)
class Note:
    """`revision` rises with every change."""

    seat: int
    text: str = ""
    revision: int = 0


_IN_FILE: Final = TypeAdapter(list[Note])


class Notes(Extension):
    def __init__(self, tables: Tables) -> None:
        self._tables = tables

    def read(self, table_id: str, visitor: Visitor, seat: int | None = None) -> Note:
        seat = self._own(table_id, visitor, seat)
        with self._tables.database.read() as connection:
            return _note(connection, table_id, seat)

    def write(
        self,
        table_id: str,
        visitor: Visitor,
        text: str,
        revision: int | None = None,
        seat: int | None = None,
    ) -> Note:
        """Replace the notes. With `revision`, refuse if another device has changed them since."""
        seat, text = self._own(table_id, visitor, seat), checked_text(text, LONGEST_NOTES)
        with self._tables.database.write() as connection:
            rows.version(connection, table_id)
            stored = _note(connection, table_id, seat)
            if text == stored.text:
                return stored
            if revision not in (None, stored.revision):
                raise Conflict("groups.notes_changed")
            note = Note(seat, text, stored.revision + 1)
            _store(connection, table_id, note)
        return note

    def unlisted(
        self, connection: Connection, table_id: str, visitor: str | None, seats: tuple[int, ...]
    ) -> None:
        query = "DELETE FROM private_notes WHERE table_id = ? AND seat = ?"
        connection.executemany(query, [(table_id, seat) for seat in seats])

    def exported(self, connection: Connection, table: Table, seats: tuple[int, ...]) -> Json:
        notes = [_note(connection, table.id, seat) for seat in seats]
        written = [{"seat": note.seat, "text": note.text} for note in notes if note.text]
        return {"notes": written} if written else {}

    def imported(
        self, connection: Connection, table: Table, extras: Json, seats: tuple[int, ...]
    ) -> None:
        for note in entries_of(extras, "notes", _IN_FILE, table, len(table.seats)):
            if note.seat in seats:
                text = checked_text(note.text, LONGEST_NOTES)
                _store(connection, table.id, Note(note.seat, text, 1))

    def _own(self, table_id: str, visitor: Visitor, seat: int | None) -> int:
        standing = self._tables.standing(table_id, visitor)
        standing.require_seat()
        if seat is not None and seat not in standing.seats:
            raise Forbidden("not_your_seat")
        return standing.seats[0] if seat is None else seat


def _note(connection: Connection, table_id: str, seat: int) -> Note:
    query = "SELECT text, revision FROM private_notes WHERE table_id = ? AND seat = ?"
    return Note(seat, *(connection.execute(query, (table_id, seat)).fetchone() or ()))


def _store(connection: Connection, table_id: str, note: Note) -> None:
    row = (table_id, note.seat, note.text, note.revision)
    connection.execute("INSERT OR REPLACE INTO private_notes VALUES (?, ?, ?, ?)", row)
