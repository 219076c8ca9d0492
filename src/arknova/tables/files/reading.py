"""Reading the files that people bring."""

import json
from typing import Any, NoReturn

from arknova import Game
from arknova.tables.errors import Invalid, TooLarge
from arknova.tables.files.game_file import FORMAT
from arknova.tables.model import Json, Limits


def read_json(data: bytes) -> Json:
    """The JSON object in a file, in whichever encoding an editor saved it."""
    if len(data) > Limits().file_bytes:
        raise TooLarge("too_large", kilobytes=Limits().file_bytes // 1024)
    text = _decoded(data).strip("\ufeff\x1a\x00 \t\r\n")
    if not text:
        raise Invalid("file_empty")
    if not text.startswith("{"):
        raise Invalid("file_not_json")
    try:
        return dict(json.loads(text, object_pairs_hook=_without_repeats, parse_constant=_no_number))
    except json.JSONDecodeError as error:
        # An error in the last token, with no closing brace after it, is a file that stops early.
        if "}" not in text[error.pos :] and not error.msg.startswith("Extra data"):
            raise Invalid("file_cut_off", line=error.lineno) from None
        raise Invalid("file_syntax", line=error.lineno, column=error.colno) from None
    except (ValueError, RecursionError):
        raise Invalid("file_not_json") from None


def _decoded(data: bytes) -> str:
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        if error.end == len(data) and error.start > len(data) - 4:
            return data.decode(encoding, errors="ignore")
        # What Windows editors in the West call ANSI.
        return data.decode("cp1252" if encoding == "utf-8" else encoding, errors="replace")


def _without_repeats(pairs: list[tuple[str, Any]]) -> Json:
    values = dict(pairs)
    if len(values) < len(pairs):
        seen: set[str] = set()
        for key, _ in pairs:
            if key in seen:
                raise Invalid("file_key_twice", field=key[:40])
            seen.add(key)
    return values


def _no_number(text: str) -> NoReturn:
    raise Invalid("file_no_number", text=text)


def read_position(data: bytes) -> Json:
    """A checked position from a file's bytes, however an editor saved them."""
    position = read_json(data)
    if position.get("format") == FORMAT:
        raise Invalid("file_is_game")
    game_at(position)
    return position


def game_at(position: Json) -> Game:
    if position.get("over") is True:
        raise Invalid("position_over")
    try:
        return Game.from_position(position)
    except ValueError as error:
        raise Invalid("bad_position", reason=str(error)[:300]) from None
