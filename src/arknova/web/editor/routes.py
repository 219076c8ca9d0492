"""The board's routes. The server keeps nothing: each request brings the whole position."""

import asyncio
import json
from typing import Annotated, Final

from fastapi import APIRouter, Depends, Form, Query, Request, Response, UploadFile
from fastapi.responses import HTMLResponse, RedirectResponse
from pydantic import BaseModel, Field

from arknova import wording
from arknova.drawing import maps
from arknova.drawing.emblems import action_icon, university_emblems
from arknova.engine.model.grid import ALL_CELLS
from arknova.engine.model.names import ACTIONS, CONTINENTS, TASKS
from arknova.tables import Options, keys, read_position
from arknova.tables.errors import Invalid
from arknova.web.coach.service import Client, Coaching
from arknova.web.context import Guest, Service, count_new_table
from arknova.web.editor import advice, outcomes, piles
from arknova.web.editor.draft import TABLE, Draft, EditorError
from arknova.web.editor.edits import ERASER, Board, edited
from arknova.web.editor.page import HEXES, Page
from arknova.web.position_links import LONGEST_CODE, editor_link, pack, unpack
from arknova.web.rendering import COMMON
from arknova.web.sitters import Sitter, seat_plan
from arknova.web.templating import words_for

HINTS: Final = 3
TEMPLATES: Final = COMMON.extended(
    ACTIONS=ACTIONS,
    CONTINENTS=CONTINENTS,
    ERASER=ERASER,
    HEXES=HEXES,
    TABLE=TABLE,
    TASKS=TASKS,
    action_icon=action_icon,
    draw_zoo=maps.zoo,
    university_emblems=university_emblems,
    wording=wording,
)

router = APIRouter(prefix="/editor")


class Edit(BaseModel):
    """What the page shows, and the `edit` to make there."""

    p: str = ""
    tab: str = Field(default="game", max_length=10)
    tool: str = Field(default="", max_length=40)
    marked: int = Field(default=0, ge=0, le=ALL_CELLS)
    edit: str = Field(default="", max_length=100)


def _draft(code: str) -> Draft:
    if not code:
        return Draft.blank()
    try:
        position = unpack(code)
    except ValueError:
        raise EditorError("bad_link") from None
    return Draft(position)


def _part(request: Request, template: str, **context: object) -> Response:
    language = words_for(request).language
    return HTMLResponse(TEMPLATES.render(f"editor/{template}.html", language, **context))


@router.get("")
def show(request: Request, p: str = "", tab: str = "game") -> Response:
    page = Page(Board(_draft(p), tab), words_for(request))
    return TEMPLATES.page(request, "editor/page.html", {"page": page, "fresh": not p})


@router.post("")
def edit(request: Request, form: Annotated[Edit, Form()]) -> Response:
    words, refusal = words_for(request), ""
    board = Board(_draft(form.p), form.tab, form.tool, form.marked)
    try:
        changed = edited(board, form.edit)
        if len(pack(changed.draft.position)) > LONGEST_CODE:
            raise EditorError("too_large")
        board = changed
    except Invalid as error:
        refusal = error.sentence(words)
    return _part(request, "board", page=Page(board, words, refusal))


@router.get("/cards")
def find_cards(
    request: Request,
    owner: int,
    pile: str,
    p: str = "",
    q: Annotated[str, Query(max_length=60)] = "",
) -> Response:
    page = Page(Board(_draft(p)), words_for(request))
    wanted = piles.pile_of(page.draft, owner, pile)
    found = piles.find(page.draft, wanted, q, page.words.language)
    places = piles.places(page.draft)
    return _part(request, "found", page=page, pile=wanted, found=found, places=places, query=q)


@router.post("/hint")
async def hint(
    request: Request, coach: Coaching, client: Client, p: Annotated[str, Form()]
) -> Response:
    page = Page(Board(_draft(p)), words_for(request))
    game = outcomes.game_to_advise(page.draft)
    if game.over:
        raise Invalid("position_over")
    job = asyncio.wrap_future(coach.hints.hints_for(client, game, game.seat, HINTS))
    while not job.done():
        await asyncio.wait([job], timeout=1)
        if await request.is_disconnected():
            job.cancel()
    if job.cancelled() or job.exception():
        raise EditorError("no_hint")
    hints = job.result()
    return _part(request, "hints", page=page, advice=advice.told(page, game, hints))


@router.post("/play", dependencies=[Depends(count_new_table)])
def play_on(
    request: Request,
    tables: Service,
    visitor: Guest,
    p: Annotated[str, Form()],
    others: Annotated[Sitter, Form()] = "medium",
) -> Response:
    """The visitor takes the seat whose turn it is. Chance deals every unknown card."""
    draft, words = _draft(p), words_for(request)
    seats = [
        seat_plan(words, seat, "person" if seat == draft.get(TABLE, "to_move") else others)
        for seat in draft.seats
    ]
    position = {"seed": keys.new_seed(), **draft.position}
    made = tables.create(visitor, seats, Options(pace="steady", hints=True), position=position)
    return RedirectResponse(f"/tables/{made.id}", 303)


@router.get("/file")
def position_file(p: str = "") -> Response:
    text = json.dumps({"version": 1, **_draft(p).position}, indent=1)
    headers = {"Content-Disposition": 'attachment; filename="arknova-position.json"'}
    return Response(text, media_type="application/json", headers=headers)


@router.post("/position")
def open_file(file: UploadFile) -> Response:
    position = read_position(file.file.read())
    if len(pack(position)) > LONGEST_CODE:
        raise EditorError("too_large")
    return RedirectResponse(editor_link(position), 303)
