"""Asking for a hint at the live table, and acting on it. Each answer is the table drawn anew."""

from typing import Annotated, Final

from fastapi import APIRouter, Path, Response

from arknova.tables import Sight
from arknova.web.coach.advice import Following
from arknova.web.coach.desk import Coach, CoachError, Desk
from arknova.web.table.routes import Seated, Step

HINTS: Final = 3

router = APIRouter(prefix="/tables/{table_id}/hint")


def _following(desk: Desk, sight: Sight) -> Following:
    advice = desk.advice(sight)
    following = advice.following(sight.view) if advice and sight.view and sight.moves else None
    if following is None:
        raise CoachError("no_hint")
    return following


@router.post("")
def ask(sitting: Seated, desk: Coach) -> Response:
    desk.require_time_for_a_hint()
    sight = sitting.tables.use_hint(sitting.id, sitting.visitor, sitting.seat)
    advice = desk.advice(sight)
    known = advice and sight.view and advice.is_about(sight.view) and not advice.failed
    if sight.moves and not known:
        desk.advise(sight, HINTS)
    return sitting.answer(sight)


@router.post("/choose/{number}")
def choose(sitting: Seated, desk: Coach, number: Annotated[int, Path(ge=0, lt=HINTS)]) -> Response:
    sight = sitting.look()
    if advice := desk.advice(sight):
        advice.chosen = number
    return sitting.answer(sight)


@router.post("/close")
def close(sitting: Seated, desk: Coach) -> Response:
    sight = sitting.look()
    if sight.seat is not None:
        desk.forget(sight)
    return sitting.answer(sight)


@router.post("/play")
def play_all(sitting: Seated, desk: Coach, step: Step) -> Response:
    """Ending the turn is left to the player, who can undo until then."""
    ahead = list(_following(desk, sitting.look()).ahead)
    return sitting.play(step.version, [move for move in ahead if move != "end-turn"] or ahead)


@router.post("/step")
def play_next(sitting: Seated, desk: Coach, step: Step) -> Response:
    sight = sitting.look()
    moves = list(sight.moves) if len(sight.moves) == 1 else _following(desk, sight).step
    return sitting.play(step.version, moves)
