"""Asking for a hint at the live table, and acting on it. Each answer is the table drawn anew."""

from typing import Annotated, Final

from fastapi import APIRouter, Path, Response

from arknova.tables import Sight
from arknova.web.coach.advice import Following
from arknova.web.coach.errors import CoachError
from arknova.web.coach.service import Client, Coach, Coaching
from arknova.web.table.routes import Seated, Step

HINTS: Final = 3

router = APIRouter(prefix="/tables/{table_id}/hint")


def _following(coach: Coach, sight: Sight) -> Following:
    advice = coach.hints.advice(sight)
    following = advice.following(sight.view) if advice and sight.view and sight.moves else None
    if following is None:
        raise CoachError("no_hint")
    return following


@router.post("")
def ask(sitting: Seated, coach: Coaching, client: Client) -> Response:
    coach.hints.require_room(client)
    sight = sitting.tables.use_hint(sitting.id, sitting.visitor, sitting.seat)
    advice = coach.hints.advice(sight)
    known = advice and sight.view and advice.is_about(sight.view) and not advice.failed
    if sight.moves and not known:
        coach.hints.advise(client, sight, HINTS)
    return sitting.answer(sight)


@router.post("/choose/{number}")
def choose(
    sitting: Seated, coach: Coaching, number: Annotated[int, Path(ge=0, lt=HINTS)]
) -> Response:
    sight = sitting.look()
    if advice := coach.hints.advice(sight):
        advice.chosen = number
    return sitting.answer(sight)


@router.post("/close")
def close(sitting: Seated, coach: Coaching) -> Response:
    sight = sitting.look()
    if sight.seat is not None:
        coach.hints.forget(sight)
    return sitting.answer(sight)


@router.post("/play")
def play_all(sitting: Seated, coach: Coaching, step: Step) -> Response:
    """Ending the turn is left to the player, who can undo until then."""
    ahead = list(_following(coach, sitting.look()).ahead)
    return sitting.play(step.version, [move for move in ahead if move != "end-turn"] or ahead)


@router.post("/step")
def play_next(sitting: Seated, coach: Coaching, step: Step) -> Response:
    sight = sitting.look()
    moves = list(sight.moves) if len(sight.moves) == 1 else _following(coach, sight).step
    return sitting.play(step.version, moves)
