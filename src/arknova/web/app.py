"""The web application: guards, static files, the HTTP API and the pages."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware

from arknova import __version__
from arknova.groups import Chats
from arknova.tables import Tables
from arknova.web import api, coach, editor, groups, refusals, site, table
from arknova.web.addresses import Site
from arknova.web.api.streams import Streams
from arknova.web.assets import Assets
from arknova.web.guards import Guards
from arknova.web.queues import RequestQueues
from arknova.web.quota import HourlyQuota


def create_app(
    tables: Tables,
    host: str = "127.0.0.1",
    public_url: str | None = None,
    chats: Chats | None = None,
) -> FastAPI:
    """The application for a server that listens on `host`. It closes `tables` when it stops."""

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        with tables, closing(app.state.coach), app.state.groups:
            tables.resume()
            yield

    app = FastAPI(
        title="arknova",
        version=__version__,
        summary="Play Ark Nova at a table on this server.",
        lifespan=lifespan,
        docs_url=None,  # both viewers load their scripts from another host
        redoc_url=None,
    )
    app.state.tables = tables
    app.state.site = Site(host, public_url)
    app.state.streams = Streams(tables)
    app.state.new_tables = HourlyQuota(tables.limits.tables_per_hour)
    app.state.coach = coach.Coach(tables)
    app.state.record_sections = (coach.record_section,)
    app.state.table_extras = (coach.live_extras,)

    app.include_router(api.router)
    app.mount("/static", Assets())
    for pages in (table.router, site.router, coach.router, editor.router):
        app.include_router(pages, include_in_schema=False)
    groups.install(app, chats)
    refusals.install(app)
    app.add_middleware(GZipMiddleware, minimum_size=1000, compresslevel=4)
    app.add_middleware(RequestQueues, tables.limits)
    app.add_middleware(Guards, app.state.site, tables.limits, refusals.refusal, refusals.crash)
    return app
