"""Writing one game as a JSON file."""

import json
from dataclasses import asdict
from sqlite3 import Connection

from arknova.tables.files.game_file import VERSION, FileOptions
from arknova.tables.files.reading import FORMAT
from arknova.tables.model import Json, Seat, Table
from arknova.tables.storage import rows


def write(connection: Connection, table: Table, extras: Json) -> bytes:
    """The file, with a line for each turn. Keys that are optional are left out while unset."""
    result = table.result and {
        "scores": table.result.scores,
        "winners": table.result.winners,
        "position": None if table.result.by_resignation else rows.ending(connection, table.id),
    }
    options = FileOptions.model_validate(asdict(table.options), strict=False)
    optional = {
        "finished": table.over and int(table.updated),
        "hinted": table.hinted,
        "challenge_over": table.challenge_over,
        "extras": extras,
    }
    head = {
        "format": FORMAT,
        "version": VERSION,
        "created": int(table.created),
        "options": options.model_dump(exclude_defaults=True),
        "seats": [_seat(seat) for seat in table.seats],
        "assisted": table.assisted,
        **{key: value for key, value in optional.items() if value},
        "result": result,
    }
    turns = [
        {
            "number": turn.number,
            "start": turn.start,
            "entries": [{"seat": e.seat, "move": e.move, "events": e.events} for e in turn.entries],
        }
        for turn in rows.turns(connection, table.id, 0, table.turn)
    ]
    lines = [f"{_line(key)}: {_line(value)}," for key, value in head.items()]
    lines += ['"turns": [', ",\n".join(map(_line, turns)), "]"]
    return "\n".join(["{", *lines, "}\n"]).encode()


def _seat(seat: Seat) -> Json:
    stood_in = {"was_stood_in": True} if seat.was_stood_in else {}
    return {"name": seat.name, "bot": seat.bot, "resigned": seat.resigned, **stood_in}


def _line(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
