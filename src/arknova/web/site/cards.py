"""The card reference."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from arknova.engine.model.names import ICONS
from arknova.web.rendering import language_of, page
from arknova.web.site.card_search import KINDS, ORDERS, Search

router = APIRouter()


@router.get("/cards")
def cards(request: Request, search: Annotated[Search, Query()]) -> Response:
    context = {
        "search": search,
        "cards": search.cards(language_of(request)),
        "kinds": KINDS,
        "orders": ORDERS,
        "icons": ICONS,
    }
    return page(request, "site/cards.html", context)
