"""Where the static files lie, and addresses that change when a file does."""

import mimetypes
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Final

from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

STATIC: Final = Path(__file__).parent / "static"


@cache
def static_url(path: str) -> str:
    """Return the address of a static file, which a browser may cache for ever."""
    digest = sha256((STATIC / path).read_bytes()).hexdigest()[:8]
    return f"/static/{path}?v={digest}"


class Assets(StaticFiles):
    """The static files. Modules import each other without `?v=`, so those are asked for again."""

    def __init__(self) -> None:
        super().__init__(directory=STATIC)
        # Windows takes these from its registry, where they are often wrong.
        for ending, kind in {
            "js": "text/javascript",
            "css": "text/css",
            "svg": "image/svg+xml",
        }.items():
            mimetypes.add_type(kind, f".{ending}")

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        versioned = scope["query_string"].startswith(b"v=")
        response.headers["Cache-Control"] = (
            "max-age=31536000, immutable" if versioned else "no-cache"
        )
        return response
