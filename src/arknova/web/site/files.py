"""Games and positions as files."""

import base64
import zlib
from datetime import date
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Form, Request, Response, UploadFile

from arknova.tables import Options, read_position
from arknova.tables.errors import Invalid
from arknova.web.context import Guest, Service, count_new_table
from arknova.web.site.parts import go_to, last_name, page
from arknova.web.sitters import Sitter, seat_plan
from arknova.web.templating import words_for

router = APIRouter()


@router.post("/tables/{table_id}/export")
def export_game(table_id: str, tables: Service, visitor: Guest) -> Response:
    data = tables.export_game(table_id, visitor)
    table = tables.table(table_id)
    name = f"arknova-{date.fromtimestamp(table.created)}-{table.id}.json"
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(data, media_type="application/json", headers=headers)


@router.post("/import", dependencies=[Depends(count_new_table)])
def import_game(
    request: Request,
    tables: Service,
    visitor: Guest,
    file: UploadFile | None = None,
    packed: Annotated[str, Form()] = "",
    seat: Annotated[int | Literal["all"] | None, Form()] = None,
) -> Response:
    """Of a game with several people, first ask which seat is the visitor's.

    That form carries the file, `packed`, so that nothing is stored before the answer.
    """
    data = file.file.read() if file else _unpacked(packed, tables.limits.file_bytes)
    if seat is None:
        table = tables.preview_import(data)
        people = {at: each.name for at, each in enumerate(table.seats) if each.name}
        if len(people) > 1:
            name = last_name(tables, visitor)
            context = {
                "table": table,
                "people": people,
                "likely": min(people, key=lambda at: people[at] != name),
                "packed": base64.b64encode(zlib.compress(data)).decode(),
            }
            return page(request, "site/import_seat.html", context)
    return go_to(f"/tables/{tables.import_game(visitor, data, None if seat == 'all' else seat)}")


def _unpacked(packed: str, limit: int) -> bytes:
    try:
        return zlib.decompressobj().decompress(base64.b64decode(packed), limit + 1)
    except (ValueError, zlib.error):
        raise Invalid("file_not_json") from None


@router.post("/position", dependencies=[Depends(count_new_table)])
def open_position(
    request: Request,
    tables: Service,
    visitor: Guest,
    file: UploadFile,
    others: Annotated[Sitter, Form()] = "medium",
    fresh_shuffle: Annotated[bool, Form()] = False,
) -> Response:
    """The visitor takes the seat whose turn it is, and `others` the rest."""
    words = words_for(request)
    position = read_position(file.file.read())
    name = "" if others == "person" else last_name(tables, visitor)
    seats = [
        seat_plan(words, seat, "person" if seat == position.get("to_move", 0) else others, name)
        for seat in range(len(position["players"]))
    ]
    made = tables.create(
        visitor, seats, Options(pace="steady"), position=position, fresh_shuffle=fresh_shuffle
    )
    return go_to(f"/tables/{made.id}")
