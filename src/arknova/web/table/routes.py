"""The live table's page, and what it asks for and sends. Each answer is the table drawn anew."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated, Final, Literal

from fastapi import APIRouter, Depends, Header, HTTPException, Query, Request
from fastapi.responses import (
    HTMLResponse,
    JSONResponse,
    PlainTextResponse,
    RedirectResponse,
    Response,
)
from markupsafe import Markup
from pydantic import BaseModel, Field

from arknova import wording
from arknova.engine import editions
from arknova.engine.model.grid import INDEX
from arknova.tables import Illegal, Pace, Sight, Tables, Visitor
from arknova.web.cards import face
from arknova.web.context import Guest, Service
from arknova.web.rendering import language_of, page
from arknova.web.slots import TableSlot, table_slot
from arknova.web.table.drawing import Drawing, draw_discard_pile, draw_table, words_at
from arknova.web.table.extras import Extras, merged
from arknova.web.table.planning import Planner, Wishes
from arknova.web.table.speech import Speech
from arknova.web.table.usual import usual_moves
from arknova.wording import Words

Language = Literal["en", "de"]
PRIVATE: Final = {"Cache-Control": "no-store"}

router = APIRouter(include_in_schema=False)


@dataclass(frozen=True, slots=True)
class Sitting:
    """A visitor at a table. `seat` is the one whose hand the page shows now."""

    request: Request
    tables: Tables
    visitor: Visitor
    id: str
    seat: int | None
    rival: int | None
    held: frozenset[str]
    whole_log: bool
    wishes: Wishes

    def look(self) -> Sight:
        return self.tables.look(self.id, self.visitor, self.seat)

    def shown(self, sight: Sight) -> tuple[Sight, int | None]:
        """What may be on the screen, and the seat for which the curtain waits."""
        curtain = self._curtain(sight)
        if curtain is not None:
            sight = replace(self.tables.look(self.id, Visitor()), mine=sight.mine)
        return sight, curtain

    def draw(self, sight: Sight, *more: Extras) -> Drawing:
        sight, curtain = self.shown(sight)
        read_log = partial(self.tables.log, sight)
        extras = merged(self._extras(sight))
        extras = merged([extras if curtain is None else Extras(head=extras.head), *more])
        language = language_of(self.request)
        return draw_table(
            sight,
            language,
            read_log(None if self.whole_log else 2),
            live=True,
            extras=extras,
            curtain=curtain,
            held=self.held,
            wishes=self.wishes,
            earlier=None if self.whole_log else read_log,
            rival=self.rival,
        )

    def words(self, sight: Sight) -> Words:
        return words_at(sight, language_of(self.request))

    def answer(self, sight: Sight) -> Response:
        return HTMLResponse(self.draw(sight).html, headers=PRIVATE)

    def play(self, version: int, moves: list[str]) -> Response:
        try:
            return self.answer(self.tables.play(self.id, self.visitor, version, moves, self.seat))
        except Illegal as error:
            if error.refusal is None:
                raise
            reason = wording.refusal(self.words(self.look()), error.refusal)
            return JSONResponse({"detail": str(reason)}, error.status)

    def slot(self, name: TableSlot, sight: Sight) -> Markup:
        return table_slot(self.request, name, self.visitor, sight.table)

    def _extras(self, sight: Sight) -> Iterator[Extras]:
        for extras_for in self.request.app.state.table_extras:
            yield extras_for(self.request, sight)
        if sight.table.over:
            yield Extras(afterwards=self.slot("score-sheet", sight))

    def _curtain(self, sight: Sight) -> int | None:
        """Of several people at one screen, the one to whom it must be passed first."""
        table = sight.table
        if len(sight.mine) < 2 or table.over:
            return None
        due = [at for at in sight.mine if at in table.deciding and not table.seats[at].stand_in]
        if self.seat is not None and (self.seat in due or not due):
            return None
        return (due or sight.mine)[0]


async def _sitting(
    request: Request,
    tables: Service,
    visitor: Guest,
    table_id: str,
    seat: Annotated[int | None, Query(ge=0, le=3)] = None,
    zoo: Annotated[int | None, Query(ge=0, le=3)] = None,
    log: Literal["all"] | None = None,
    ghosts: Annotated[str, Query(max_length=2000)] = "",
    plan: Annotated[str | None, Query(max_length=40)] = None,
    x_drawn: Annotated[str, Header(max_length=8000)] = "",
) -> Sitting:
    held, wishes = frozenset(x_drawn.split()), Wishes(ghosts, plan)
    return Sitting(request, tables, visitor, table_id, seat, zoo, held, log is not None, wishes)


Seated = Annotated[Sitting, Depends(_sitting)]


class Step(BaseModel):
    version: int


class Moves(Step):
    moves: list[str] = Field(min_length=1)


class Handover(Step):
    of: int = Field(ge=0, le=3)


class Pacing(Step):
    pace: Pace


@router.get("/tables/{table_id}")
def table_page(sitting: Seated) -> Response:
    sight = sitting.look()
    if sight.view is None:
        return RedirectResponse(f"/tables/{sight.table.id}/lobby", 303)
    lasting = Extras(
        lasting_panel=sitting.slot("table-panel", sight),
        lasting_menu=sitting.slot("table-menu", sight),
    )
    response = page(sitting.request, "table/page.html", {"drawing": sitting.draw(sight, lasting)})
    response.headers.update(PRIVATE)
    return response


@router.get("/tables/{table_id}/board")
def board(sitting: Seated) -> Response:
    sight = sitting.look()
    if sight.view is None:
        lobby = {"Lobby": f"/tables/{sight.table.id}/lobby"}
        return Response(status_code=409, headers=lobby)
    return sitting.answer(sight)


@router.get("/tables/{table_id}/version")
def version(table_id: str, tables: Service) -> Response:
    """For a tab that has no event stream."""
    return JSONResponse({"version": tables.table(table_id).version})


@router.get("/tables/{table_id}/why-not-here")
def why_not_here(sitting: Seated, cells: Annotated[str, Query(max_length=40)]) -> Response:
    """Why the building that is being placed or planned cannot cover `cells`."""
    sight, covered = sitting.look(), cells.split()
    if sight.game is None or sight.seat is None or not covered or not set(covered) <= set(INDEX):
        raise HTTPException(409)
    if sight.moves or sight.table.maps[sight.seat] is None:
        refusal = sight.game.why_not(f"place {cells}", sight.seat)
    else:
        refusal = Planner(sight.game, sight.seat, sitting.wishes).refusal(covered)
    return PlainTextResponse(str(wording.refusal(sitting.words(sight), refusal)) if refusal else "")


@router.get("/tables/{table_id}/discard-pile")
def discard_pile(sitting: Seated) -> Response:
    """As far as this seat has seen it; behind the curtain, as far as everyone has."""
    sight, _ = sitting.shown(sitting.look())
    if sight.view is None:
        raise HTTPException(409)
    return HTMLResponse(draw_discard_pile(sight.view, sitting.words(sight)), headers=PRIVATE)


@router.post("/tables/{table_id}/moves")
def play(sitting: Seated, step: Moves) -> Response:
    return sitting.play(step.version, step.moves)


@router.post("/tables/{table_id}/usual-order")
def take_effects_in_usual_order(sitting: Seated, step: Step) -> Response:
    """Take the waiting effects, up to the first that asks something."""
    sight, version = sitting.look(), step.version
    if not usual_moves(sight)[0]:
        raise HTTPException(409)
    turn = sight.table.turn
    while sight.table.turn == turn and (moves := usual_moves(sight)[0]):
        sight = sitting.tables.play(sitting.id, sitting.visitor, version, moves, sight.seat)
        version = sight.version
    return sitting.answer(sight)


@router.post("/tables/{table_id}/undo")
def undo(sitting: Seated, step: Step) -> Response:
    return sitting.answer(
        sitting.tables.undo(sitting.id, sitting.visitor, step.version, sitting.seat)
    )


@router.post("/tables/{table_id}/take-back")
def take_back(sitting: Seated, step: Step) -> Response:
    return sitting.answer(sitting.tables.take_back(sitting.id, sitting.visitor, step.version))


@router.post("/tables/{table_id}/resign")
def resign(sitting: Seated) -> Response:
    return sitting.answer(sitting.tables.resign(sitting.id, sitting.visitor, sitting.seat))


@router.post("/tables/{table_id}/to-bot")
def hand_to_bot(sitting: Seated, step: Handover) -> Response:
    sitting.tables.hand_to_bot(sitting.id, sitting.visitor, step.of)
    return sitting.answer(sitting.look())


@router.post("/tables/{table_id}/from-bot")
def take_seat_back(sitting: Seated, step: Handover) -> Response:
    sitting.tables.take_seat_back(sitting.id, sitting.visitor, step.of)
    return sitting.answer(sitting.look())


@router.post("/tables/{table_id}/pace")
def set_pace(sitting: Seated, step: Pacing) -> Response:
    sitting.tables.set_pace(sitting.id, sitting.visitor, step.pace)
    return sitting.answer(sitting.look())


async def _words(
    language: Language = "en", edition: Annotated[str, Query(max_length=200)] = editions.BASE.id
) -> Words:
    try:
        return Words(language, editions.composed(tuple(dict.fromkeys(edition.split("+")))))
    except KeyError:
        raise HTTPException(404) from None


@router.get("/table-parts/cards/{number}")
def card_face(
    number: int,
    words: Annotated[Words, Depends(_words)],
    peaceful: bool = False,
    low_appeal: Annotated[int, Query(ge=0, le=200)] = 25,
) -> Response:
    if number not in words.edition.cards:
        raise HTTPException(404)
    return HTMLResponse(face(number, words, peaceful=peaceful, low_appeal=low_appeal))


@router.get("/table-parts/glossary")
def glossary(words: Annotated[Words, Depends(_words)]) -> Response:
    return JSONResponse(Speech.of(words).glossary)
