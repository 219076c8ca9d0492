"""What a route asks FastAPI for: the service, the visitor and the server's addresses."""

from typing import Annotated

from fastapi import Depends, Request

from arknova.tables import Tables, Visitor, keys
from arknova.web.addresses import Addresses, Site
from arknova.web.guards import COOKIE, set_cookie
from arknova.web.quota import HourlyQuota, client_of


async def _tables(request: Request) -> Tables:
    tables: Tables = request.app.state.tables
    return tables


async def _visitor(request: Request) -> Visitor:
    secret = request.cookies.get(COOKIE, "")
    if not keys.is_secret(secret):
        # A browser holds its cookie back from what another site embeds; a new one would replace it.
        if request.headers.get("sec-fetch-site") == "cross-site" and not _is_page(request):
            return Visitor()
        secret = keys.new_secret()
        set_cookie(request, COOKIE, secret)
    elif _is_page(request):
        set_cookie(request, COOKIE, secret)  # each visit starts the cookie's life afresh
    return Visitor(secret, client=client_of(request.scope))


def _is_page(request: Request) -> bool:
    destination = request.headers.get("sec-fetch-dest", "document")
    return destination == "document" and "text/html" in request.headers.get("accept", "")


async def _addresses(request: Request) -> Addresses:
    site: Site = request.app.state.site
    return site.addresses(request.url.scheme, request.url.hostname or "", request.url.port)


async def count_new_table(request: Request) -> None:
    """A dependency for every route that makes a table: it keeps the hourly limit."""
    quota: HourlyQuota = request.app.state.new_tables
    quota.use(client_of(request.scope))


def become(request: Request, visitor: Visitor) -> None:
    """Make this browser `visitor` from this response on, after `Tables.adopt`."""
    set_cookie(request, COOKIE, visitor.secret or "")


Service = Annotated[Tables, Depends(_tables)]
Guest = Annotated[Visitor, Depends(_visitor)]
Links = Annotated[Addresses, Depends(_addresses)]
