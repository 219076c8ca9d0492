"""Where the static files lie, and addresses that change when a file does."""

import mimetypes
from functools import cache
from pathlib import Path
from typing import Final

from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from arknova.drawing import art

STATIC: Final = Path(__file__).parent / "static"


def folder_of(path: str) -> Path:
    """The pages' own files and those of `arknova.drawing` are served as one folder."""
    return STATIC if (STATIC / path).exists() else art.STATIC


@cache
def static_url(path: str) -> str:
    """Return the address of a static file, which a browser may cache for ever."""
    return art.versioned_url(folder_of(path), path)


class Assets(StaticFiles):
    """The static files. Modules import each other without `?v=`, so those are asked for again."""

    def __init__(self) -> None:
        super().__init__(directory=STATIC, packages=[("arknova.drawing", "static")])
        # Windows takes these from its registry, where they are often wrong.
        for ending, kind in {
            "js": "text/javascript",
            "css": "text/css",
            "svg": "image/svg+xml",
            "woff2": "font/woff2",
        }.items():
            mimetypes.add_type(kind, f".{ending}")

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        versioned = scope["query_string"].startswith(b"v=")
        response.headers["Cache-Control"] = (
            "max-age=31536000, immutable" if versioned else "no-cache"
        )
        return response
