"""What a route asks FastAPI for: the service, the visitor and the server's addresses."""

from typing import Annotated

from fastapi import Depends, Request

from arknova.tables import Tables, Visitor
from arknova.web.addresses import Addresses


async def _tables(request: Request) -> Tables:
    tables: Tables = request.app.state.tables
    return tables


async def _visitor(request: Request) -> Visitor:
    raise NotImplementedError


async def _addresses(request: Request) -> Addresses:
    raise NotImplementedError


async def count_new_table(request: Request) -> None:
    """A dependency for every route that makes a table: it keeps the hourly limit."""


def become(request: Request, visitor: Visitor) -> None:
    """Make this browser `visitor` from this response on, after `Tables.adopt`."""
    raise NotImplementedError


Service = Annotated[Tables, Depends(_tables)]
Guest = Annotated[Visitor, Depends(_visitor)]
Links = Annotated[Addresses, Depends(_addresses)]
