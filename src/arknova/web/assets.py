"""Where the static files lie, and addresses that change when a file does."""

from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Final

STATIC: Final = Path(__file__).parent / "static"


@cache
def static_url(path: str) -> str:
    """Return the address of a static file, which a browser may cache for ever."""
    digest = sha256((STATIC / path).read_bytes()).hexdigest()[:8]
    return f"/static/{path}?v={digest}"
