"""The reference of cards, action cards and maps."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from arknova.engine.editions import FULL
from arknova.web.site.card_search import KINDS, ORDERS, SCOPES, Search
from arknova.web.site.content import MAP_GROUPS, novelty
from arknova.web.site.parts import TEMPLATES, page
from arknova.web.templating import language_of

router = APIRouter()


@router.get("/cards")
def cards(request: Request, search: Annotated[Search, Query()]) -> Response:
    expanded = request.url.include_query_params(edition="marine-worlds")
    context = {
        "search": search,
        "cards": search.cards(language_of(request)),
        "action_cards": search.action_cards(),
        "maps": search.maps(),
        "more": search.more_with_marine_worlds(),
        "more_address": f"/cards?{expanded.query}",
        "kinds": (*KINDS, "action", "map"),
        "scopes": SCOPES,
        "orders": ORDERS,
        "icons": FULL.icons,
        "novelty": novelty,
    }
    return page(request, "site/cards.html", context)


@router.get("/cards/maps")
def map_gallery(request: Request) -> Response:
    """All maps by their sets, as a part for the new-game form to fetch."""
    part = TEMPLATES.render("site/map_gallery.html", language_of(request), groups=MAP_GROUPS)
    return Response(part, media_type="text/html", headers={"Vary": "Accept-Language, Cookie"})
