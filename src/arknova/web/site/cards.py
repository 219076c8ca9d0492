"""The card reference."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from arknova.engine.model.names import ICONS
from arknova.web.site.card_search import KINDS, ORDERS, Search
from arknova.web.site.parts import page
from arknova.web.templating import language_of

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
