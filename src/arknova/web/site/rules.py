"""The rules as two short illustrated pages: the base game and Marine Worlds."""

from fastapi import APIRouter, Request, Response

from arknova.drawing import outlines
from arknova.engine.editions import BASE
from arknova.engine.model.names import ACTIONS
from arknova.engine.rules.tracks import target_number
from arknova.web.site.parts import page

router = APIRouter()


@router.get("/rules")
def rules(request: Request) -> Response:
    cards = BASE.action_card(ACTIONS.index("cards"))
    context = {
        "target_number": target_number,
        "outlines": outlines,
        "draws": {side: cards.side(side == 2).describe() for side in (1, 2)},
    }
    return page(request, "site/rules.html", context)


@router.get("/rules/marine-worlds")
def marine_worlds(request: Request) -> Response:
    return page(request, "site/rules_marine_worlds.html")
