"""The review of a finished game for one seat."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import JSONResponse

from arknova import Game, wording
from arknova.coach import Review, Verdict
from arknova.coach.figures import usual
from arknova.tables import PlayedTurn, Sight, Tables, Visitor
from arknova.tables.errors import NotFound
from arknova.web.coach import words as in_words
from arknova.web.coach.charts import Chart
from arknova.web.coach.parts import PRIVATE, finished, names_at
from arknova.web.coach.play_on import sitters_for
from arknova.web.coach.replay import Address
from arknova.web.coach.review_jobs import Turn
from arknova.web.coach.service import Client, Coaching
from arknova.web.context import Guest, Service
from arknova.web.rendering import page, words_for
from arknova.wording import Text, Words
from arknova.wording.text import joined

router = APIRouter(prefix="/tables/{table_id}/review")

Seat = Annotated[int | None, Query(ge=0, le=3)]


@dataclass(frozen=True, slots=True)
class Named:
    """A costly turn, as the page tells it. `shown` lights the better turn in the replay."""

    verdict: Verdict
    played: Text
    better: Text
    reasons: dict[str, Text]
    shown: Address


def _turns(tables: Tables, table_id: str, visitor: Visitor) -> list[Turn]:
    turns = []
    for turn in tables.history(table_id, visitor):
        if turn.position is not None:
            turns.append((Game.from_position(turn.position), turn.moves))
        elif start := tables.replay(table_id, visitor, turn.number).sight.game:
            turns.append((start, turn.moves))
    return turns


def _named(words: Words, sight: Sight, turn: PlayedTurn, verdict: Verdict) -> Named:
    assert verdict.better is not None and turn.position is not None
    names, kept, hint = names_at(words, sight), verdict.kept, verdict.better
    better = (*verdict.moves[:kept], *hint.moves)
    told = [in_words.plan(words, moves, names) for moves in (verdict.moves, (*better, *hint.then))]
    if str(told[0]) == str(told[1]):
        # They differ in something that a summary leaves out, such as a building's place.
        view = Game.from_position(turn.position).view(turn.seat)
        parting = next(
            (two for two in zip(verdict.moves, better, strict=False) if two[0] != two[1]), ()
        )
        for index, move in enumerate(parting):
            told[index] = joined(". ", [told[index], wording.move_label(words, move, view, names)])
    step = [index for index, (seat, _) in enumerate(turn.moves) if seat == turn.seat][kept]
    shown = Address(sight.table.id, turn.number, step, turn.seat, marks=hint.moves)
    return Named(verdict, told[0], told[1], in_words.reasons(words, hint.reasons, names), shown)


def _charts(review: Review) -> dict[str, Chart]:
    course = review.course
    turns = [standing.turn for standing in course]
    return {
        "chances": Chart(turns, [standing.chances for standing in course], 1.0),
        "appeal": Chart.of(turns, [standing.appeal for standing in course], 20),
        "conservation": Chart.of(turns, [standing.conservation for standing in course], 10),
    }


@router.get("")
def review_page(
    request: Request,
    tables: Service,
    visitor: Guest,
    coach: Coaching,
    client: Client,
    table_id: str,
    seat: Seat = None,
) -> Response:
    sight, words = finished(tables, table_id, visitor), words_for(request)
    seats = sight.table.seats
    if seat is None:
        seat = (sight.mine or [at for at, each in enumerate(seats) if not each.bot] or [0])[0]
    if seat >= len(seats):
        raise NotFound("no_person_there")
    work = coach.reviews.review(client, sight, seat, lambda: _turns(tables, table_id, visitor))
    context = {"table": sight.table, "seat": seat, "names": names_at(words, sight), "work": work}
    if work.finished and not work.failed:
        review = work.review
        turns = {turn.number: turn for turn in tables.history(table_id, visitor)}
        context |= {
            "review": review,
            "named": [_named(words, sight, turns[each.turn], each) for each in review.costliest],
            "charts": _charts(review),
            "usual": usual(len(seats)),
            "sitters": sitters_for(sight, seat),
            "replay": Address(table_id, min(turns), seat=seat),
        }
    template = "coach/review.html" if "review" in context else "coach/reviewing.html"
    response = page(request, template, context)
    response.headers.update(PRIVATE)
    return response


@router.get("/progress")
def progress(coach: Coaching, table_id: str, seat: Seat = None) -> Response:
    work = coach.reviews.under_way(table_id, seat or 0)
    answer = {"done": work.done, "of": len(work.jobs)} if work else {"done": 0, "of": 0}
    return JSONResponse(answer, headers=PRIVATE)
