"""The HTTP API for programs. It knows tokens only, never the cookie."""

from arknova.web.api.routes import router

__all__ = ["router"]
