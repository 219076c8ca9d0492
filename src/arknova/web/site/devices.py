"""The personal link, which carries a visitor's seats and record to another device."""

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response

from arknova.web.context import Guest, Links, Service, become
from arknova.web.rendering import page
from arknova.web.site.parts import go_to

router = APIRouter()


@router.post("/devices")
def personal_link(request: Request, tables: Service, visitor: Guest, links: Links) -> Response:
    context = {"link": links.personal(tables.personal_key(visitor)), "reachable": links.reachable}
    return page(request, "site/devices.html", context)


@router.get("/link")
def ask_to_link(request: Request, tables: Service, visitor: Guest) -> Response:
    return page(request, "site/link.html", {"has_games": bool(tables.games(visitor, limit=1))})


@router.post("/link")
def link(
    request: Request,
    tables: Service,
    visitor: Guest,
    key: Annotated[str, Form()] = "",
    bring_games: Annotated[bool, Form()] = False,
) -> Response:
    become(request, tables.adopt(visitor, key, bring_games))
    return go_to("/#")
