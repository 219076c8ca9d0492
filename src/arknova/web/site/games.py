"""The start page, the lists of a visitor's games, and what can be done with one."""

from contextlib import suppress
from datetime import timedelta
from typing import Annotated, Final, Literal

from babel.dates import format_timedelta
from fastapi import APIRouter, Depends, Query, Request, Response
from markupsafe import Markup

from arknova.tables.errors import NotFound
from arknova.web.context import Guest, Service, count_new_table
from arknova.web.site.devices import lenders
from arknova.web.site.parts import TEMPLATES, go_to
from arknova.web.site.record import standings
from arknova.web.slots import page_slot
from arknova.web.templating import language_of
from arknova.wording import Words

RUNNING_AT_START: Final = 12
FINISHED_AT_START: Final = 5
GAMES_A_PAGE: Final = 25

router = APIRouter()


def duration(words: Words, time: timedelta) -> str:
    """Write "5 hours". Up to two of a larger unit are told in the smaller one."""
    return format_timedelta(time, granularity="minute", threshold=2, locale=words.language)


page: Final = TEMPLATES.extended(duration=duration).page


@router.get("/")
def start(request: Request, tables: Service, visitor: Guest) -> Response:
    running = tables.games(visitor, over=False, limit=100)
    running.sort(key=lambda game: not (game.my_turn or game.invited))
    finished = tables.games(visitor, over=True, limit=FINISHED_AT_START + 1)
    record = tables.record(visitor)
    reviewable = [outcome for outcome in record if outcome.cards_open]
    sections = request.app.state.record_sections
    context = {
        "running": running[:RUNNING_AT_START],
        "more_running": len(running) > RUNNING_AT_START,
        "finished": finished[:FINISHED_AT_START],
        "more_finished": len(finished) > FINISHED_AT_START,
        "standings": standings(record),
        "record_sections": [section(request, reviewable) for section in sections],
        "slot_top": _borrowed(request) + page_slot(request, "start-top", visitor),
        "slot_start": page_slot(request, "start", visitor),
    }
    return page(request, "site/start.html", context)


def _borrowed(request: Request) -> Markup:
    if not (count := len(lenders(request))):
        return Markup()
    kept_apart = "kept_apart" in request.query_params
    return TEMPLATES.render(
        "site/borrowed.html", language_of(request), lenders=count, kept_apart=kept_apart
    )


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


@router.post("/tables/{table_id}/accept")
def accept(table_id: str, tables: Service, visitor: Guest) -> Response:
    tables.accept(table_id, visitor)
    return go_to(f"/tables/{table_id}")


@router.post("/tables/{table_id}/decline")
def decline(table_id: str, tables: Service, visitor: Guest) -> Response:
    """Give up a seat at a table that has not begun. A second click finds nothing left to do."""
    with suppress(NotFound):
        standing, table = tables.standing(table_id, visitor), tables.table(table_id)
        invited = any(table.seats[seat].invited for seat in standing.seats)
        if table.has_begun and not invited:
            return go_to(f"/tables/{table_id}")
        if standing.seats or standing.maker:
            tables.delete(table_id, visitor)
    return go_to("/")


@router.post("/tables/{table_id}/delete")
def delete(table_id: str, tables: Service, visitor: Guest) -> Response:
    tables.delete(table_id, visitor)
    return go_to("/")
