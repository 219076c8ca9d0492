"""The start page, the lists of a visitor's games, and what can be done with one."""

from typing import Annotated, Final, Literal

from fastapi import APIRouter, Depends, Query, Request, Response

from arknova.web.context import Guest, Service, count_new_table
from arknova.web.rendering import page
from arknova.web.site.parts import go_to
from arknova.web.site.record import standings

RUNNING_AT_START: Final = 12
FINISHED_AT_START: Final = 5
GAMES_A_PAGE: Final = 25

router = APIRouter()


@router.get("/")
def start(request: Request, tables: Service, visitor: Guest) -> Response:
    running = tables.games(visitor, over=False, limit=100)
    running.sort(key=lambda game: not game.my_turn)
    finished = tables.games(visitor, over=True, limit=FINISHED_AT_START + 1)
    context = {
        "running": running[:RUNNING_AT_START],
        "more_running": len(running) > RUNNING_AT_START,
        "finished": finished[:FINISHED_AT_START],
        "more_finished": len(finished) > FINISHED_AT_START,
        "standings": standings(tables.record(visitor)),
    }
    return page(request, "site/start.html", context)


@router.get("/games/{which}")
def games(
    request: Request,
    tables: Service,
    visitor: Guest,
    which: Literal["running", "finished"],
    number: Annotated[int, Query(alias="page", ge=1, le=1_000_000)] = 1,
) -> Response:
    found = tables.games(
        visitor, which == "finished", GAMES_A_PAGE + 1, (number - 1) * GAMES_A_PAGE
    )
    context = {
        "which": which,
        "games": found[:GAMES_A_PAGE],
        "number": number,
        "more": len(found) > GAMES_A_PAGE,
    }
    return page(request, "site/games.html", context)


@router.post("/tables/{table_id}/rematch", dependencies=[Depends(count_new_table)])
def rematch(table_id: str, tables: Service, visitor: Guest) -> Response:
    return go_to(f"/tables/{tables.rematch(table_id, visitor)}")


@router.post("/tables/{table_id}/delete")
def delete(table_id: str, tables: Service, visitor: Guest) -> Response:
    tables.delete(table_id, visitor)
    return go_to("/")
