"""Waiting for guests, and being one."""

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response

from arknova.tables import TableError
from arknova.web.context import Guest, Links, Service
from arknova.web.site.parts import go_to, last_name, page
from arknova.web.slots import table_slot

router = APIRouter()


@router.get("/tables/{table_id}/lobby")
def lobby(
    request: Request, table_id: str, tables: Service, visitor: Guest, links: Links
) -> Response:
    sight = tables.look(table_id, visitor)
    if sight.table.status != "waiting":
        return go_to(f"/tables/{table_id}")
    secret = tables.invitation(table_id, visitor) if sight.mine else None
    context = {
        "table": sight.table,
        "mine": sight.mine,
        "invitation": secret and links.invitation(table_id, secret),
        "reachable": links.reachable,
        "can_cancel": tables.standing(table_id, visitor).maker,
        "extras": table_slot(request, "lobby", visitor, sight.table),
    }
    return page(request, "site/lobby.html", context)


@router.post("/tables/{table_id}/fill")
def fill(
    table_id: str,
    tables: Service,
    visitor: Guest,
    seat: Annotated[int, Form()],
    bot: Annotated[str, Form()],
) -> Response:
    tables.fill(table_id, visitor, seat, bot)
    return go_to(f"/tables/{table_id}/lobby")


@router.get("/join/{table_id}")
def invited(request: Request, table_id: str, tables: Service, visitor: Guest) -> Response:
    sight = tables.look(table_id, visitor)
    if sight.mine:
        # A fragment of its own, or the browser would keep the invitation in the address.
        return go_to(f"/tables/{table_id}/lobby#")
    context = {
        "table": sight.table,
        "name": last_name(tables, visitor),
        "invitation": "",
        "error": None,
        "limits": tables.limits,
    }
    return page(request, "site/join.html", context)


@router.post("/join/{table_id}")
def join(
    request: Request,
    table_id: str,
    tables: Service,
    visitor: Guest,
    invitation: Annotated[str, Form()] = "",
    name: Annotated[str, Form()] = "",
) -> Response:
    try:
        # A double click must not take a second seat.
        if not tables.look(table_id, visitor).mine:
            tables.join(table_id, visitor, invitation, name.strip())
    except TableError as error:
        context = {
            "table": tables.table(table_id),
            "name": name,
            "invitation": invitation,
            "error": error,
            "here": f"/join/{table_id}",
            "limits": tables.limits,
        }
        return page(request, "site/join.html", context, status=error.status)
    return go_to(f"/tables/{table_id}/lobby#")
