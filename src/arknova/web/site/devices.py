"""The personal link, which opens a visitor's games on another device or in a borrowed browser."""

from typing import Annotated, Final

from fastapi import APIRouter, Form, Request, Response

from arknova.tables import Tables, Visitor, keys
from arknova.web.context import Guest, Links, Service, become
from arknova.web.guards import set_cookie
from arknova.web.site.parts import go_to, page

LENDERS_COOKIE: Final = "arknova_lenders"
MOST_LENDERS: Final = 20

router = APIRouter()


def lenders(request: Request) -> list[str]:
    """The cookies of those who used this browser before it was borrowed, the owner's first."""
    kept = request.cookies.get(LENDERS_COOKIE, "").split(".")
    return [secret for secret in kept if keys.is_secret(secret)]


def _keep_lenders(request: Request, secrets: list[str]) -> None:
    set_cookie(request, LENDERS_COOKIE, ".".join(secrets[:MOST_LENDERS]))


@router.post("/devices")
def personal_link(request: Request, tables: Service, visitor: Guest, links: Links) -> Response:
    link = links.personal(tables.personal_key(visitor))
    context = {"link": link, "reachable": links.reachable, "here": "/devices"}
    return page(request, "site/devices.html", context)


@router.get("/link")
def ask_to_link(request: Request, tables: Service, visitor: Guest) -> Response:
    return page(request, "site/link.html", {"has_games": tables.knows(visitor)})


@router.post("/link")
def link(
    request: Request,
    tables: Service,
    visitor: Guest,
    key: Annotated[str, Form()] = "",
    bring_games: Annotated[bool, Form()] = False,
    borrowed: Annotated[bool, Form()] = False,
) -> Response:
    owner = tables.adopt(visitor, key, bring_games)
    become(request, owner)
    if tables.identity(owner) == tables.identity(visitor):
        return go_to("/#")
    earlier = lenders(request)
    if (back_at := _place_of(tables, owner, earlier)) is not None:
        _keep_lenders(request, earlier[:back_at])
    elif visitor.secret and (borrowed or tables.knows(visitor)):
        _keep_lenders(request, [*earlier, visitor.secret])
    return go_to("/?kept_apart=1#" if bring_games else "/#")


def _place_of(tables: Tables, visitor: Visitor, secrets: list[str]) -> int | None:
    identity = tables.identity(visitor)
    places = (at for at, each in enumerate(secrets) if tables.identity(Visitor(each)) == identity)
    return next(places, None)


@router.post("/give-back")
def give_back(request: Request, lenders_seen: Annotated[int | None, Form()] = None) -> Response:
    """Make this browser its lender's again. `lenders_seen` keeps a second click from going on."""
    earlier = lenders(request)
    if earlier and lenders_seen in (None, len(earlier)):
        become(request, Visitor(earlier[-1]))
        _keep_lenders(request, earlier[:-1])
    return go_to("/")
