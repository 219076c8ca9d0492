"""Reading the files that people bring."""

import json
from typing import Any, NoReturn

from arknova.tables.errors import Invalid, TooLarge
from arknova.tables.making import game_at
from arknova.tables.model import Json, Limits

FORMAT = "arknova-table"
SAVED_GAME = "arknova-game"
_ENCODINGS = [
    "utf_8",
    "utf_16",
    "utf_16_le",
    "utf_16_be",
    "utf_32",
    "utf_32_le",
    "utf_32_be",
    "cp1252",
]


def read_json(data: bytes) -> Json:
    """The JSON object in a file, in whichever encoding an editor saved it."""
    from charset_normalizer import from_bytes

    if len(data) > Limits().file_bytes:
        raise TooLarge("too_large", kilobytes=Limits().file_bytes // 1024)
    # Only the plain start is judged, so that an unusual name cannot speak against UTF-8.
    decoded = from_bytes(
        data, steps=1, chunk_size=8, threshold=1000, cp_isolation=_ENCODINGS
    ).best()
    if decoded is None:
        raise Invalid("file_not_json")
    text = str(decoded).strip("\ufeff\x1a\x00 \t\r\n")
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
    if position.get("format") == SAVED_GAME:
        raise Invalid("file_is_saved_game")
    game_at(position)
    return position
