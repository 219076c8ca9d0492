"""Positions packed into the address of the analysis board."""

import json
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import Final

from arknova.engine.model.names import Json

# The fullest position of four players takes about 3,000 characters, and 10,000 bytes unpacked.
LONGEST_CODE: Final = 8_000
_MOST_BYTES: Final = 64 * 1024
_VERSION: Final = "1."


def pack(position: Json) -> str:
    packed = zlib.compress(json.dumps(position, separators=(",", ":")).encode(), 9)
    return _VERSION + urlsafe_b64encode(packed).decode().rstrip("=")


def unpack(code: str) -> object:
    """The JSON in a code. Raises ValueError for one that is damaged or too long."""
    if not code.startswith(_VERSION) or len(code) > LONGEST_CODE:
        raise ValueError("this is not the code of a position")
    stream = zlib.decompressobj()
    try:
        text = stream.decompress(urlsafe_b64decode(code.removeprefix(_VERSION) + "=="), _MOST_BYTES)
        if not stream.eof:
            raise ValueError("the code of the position is cut short")
        return json.loads(text)
    except (zlib.error, RecursionError) as error:
        raise ValueError("the code of the position is damaged") from error


def editor_link(position: Json) -> str:
    """The address at which the analysis board shows `position`."""
    return f"/editor?p={pack(position)}"
