"""The web application: guards, static files, the HTTP API and the pages."""

from fastapi import FastAPI

from arknova.tables import Tables


def create_app(tables: Tables, host: str = "127.0.0.1", public_url: str | None = None) -> FastAPI:
    """The application for a server that listens on `host`. It closes `tables` when it stops."""
    raise NotImplementedError
