"""Reads the messages and notes of a game file."""

from typing import Protocol, TypeVar

from pydantic import TypeAdapter, ValidationError

from arknova.tables import Table
from arknova.tables.errors import Invalid
from arknova.tables.model import Json


class _OfSeat(Protocol):
    @property
    def seat(self) -> int: ...


Entry = TypeVar("Entry", bound=_OfSeat)


def entries_of(
    extras: Json, key: str, shape: TypeAdapter[list[Entry]], table: Table, most: int
) -> list[Entry]:
    """The list under `key`, if there is one. Raises `Invalid` with the field that is wrong."""
    try:
        entries = shape.validate_python(extras.get(key, []))
    except ValidationError as error:
        place = ".".join(map(str, ("extras", key, *error.errors()[0]["loc"])))
        raise Invalid("groups.file_entry", field=place[:120]) from None
    if len(entries) > most:
        raise Invalid("groups.file_entries", field=f"extras.{key}", limit=most)
    for index, entry in enumerate(entries):
        if not 0 <= entry.seat < len(table.seats):
            raise Invalid("groups.file_entry", field=f"extras.{key}.{index}.seat")
    return entries
