"""Any turn of a finished game as a new game, or as a position file."""

import json
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Form, Request, Response
from fastapi.responses import RedirectResponse
from pydantic import BaseModel, Field

from arknova.tables import Options, SeatPlan, Sight
from arknova.web.coach.parts import finished, names_at, position_at
from arknova.web.context import Guest, Service, count_new_table
from arknova.web.rendering import page, words_for
from arknova.web.sitters import LEVELS, Sitter, seat_plan
from arknova.wording import Words

router = APIRouter(prefix="/tables/{table_id}/play-on")


class PlayOn(BaseModel):
    turn: int
    sitters: list[Sitter] = Field(min_length=1, max_length=4)
    deck: Literal["same", "shuffled"] = "same"


def sitters_for(sight: Sight, seat: int) -> list[str]:
    """The visitor in `seat`, the bots in their own, and the expert for everyone else."""
    return [
        "person" if number == seat else each.bot if each.bot in LEVELS else "expert"
        for number, each in enumerate(sight.table.seats)
    ]


def _plans(words: Words, sight: Sight, sitters: list[Sitter]) -> list[SeatPlan]:
    own = {seat: sight.table.seats[seat].name for seat in sight.mine}
    # Someone who changes seats keeps their name.
    spare = [name for seat, name in own.items() if sitters[seat : seat + 1] != ["person"]]
    plans = []
    for seat, sitter in enumerate(sitters):
        name = own.get(seat)
        if sitter == "person" and not name and spare:
            name = spare.pop(0)
        plans.append(seat_plan(words, seat, sitter, name or ""))
    return plans


@router.get("")
def form(request: Request, tables: Service, visitor: Guest, table_id: str, turn: int) -> Response:
    sight = finished(tables, table_id, visitor)
    position = position_at(tables, table_id, visitor, turn)
    seat = position["to_move"] if len(sight.mine) != 1 else sight.mine[0]
    context = {
        "table": sight.table,
        "position": position,
        "names": names_at(words_for(request), sight),
        "sitters": sitters_for(sight, seat),
    }
    return page(request, "coach/play_on.html", context)


@router.post("", dependencies=[Depends(count_new_table)])
def play_on(
    request: Request,
    tables: Service,
    visitor: Guest,
    table_id: str,
    form: Annotated[PlayOn, Form()],
) -> Response:
    sight = finished(tables, table_id, visitor)
    made = tables.create(
        visitor,
        _plans(words_for(request), sight, form.sitters),
        Options(hints=sight.table.options.hints, pace="steady"),
        position=position_at(tables, table_id, visitor, form.turn),
        fresh_shuffle=form.deck == "shuffled",
    )
    return RedirectResponse(f"/tables/{made.id}", 303)


@router.get("/file")
def position_file(tables: Service, visitor: Guest, table_id: str, turn: int) -> Response:
    text = json.dumps(position_at(tables, table_id, visitor, turn), indent=1)
    name = f"arknova-{tables.table(table_id).id}-{turn}.json"
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(text, media_type="application/json", headers=headers)
