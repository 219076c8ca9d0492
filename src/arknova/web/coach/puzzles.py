"""A person's own costliest turns as puzzles, and their mean loss over time in the record."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from typing import Final

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import RedirectResponse
from markupsafe import Markup

from arknova.coach.verdicts import FAULTS
from arknova.tables import Options, Outcome, SeatPlan, Sight, TableError, Visitor
from arknova.tables.errors import NotFound
from arknova.web.coach.charts import Chart
from arknova.web.coach.errors import CoachBusy
from arknova.web.coach.narrator import Narrator
from arknova.web.coach.parts import PRIVATE, TEMPLATES, part, position_at
from arknova.web.coach.puzzle_jobs import solves
from arknova.web.coach.service import Coaching, client_key, coach_of
from arknova.web.context import Guest, Service, count_new_table
from arknova.web.guards import COOKIE
from arknova.web.rendering import language_of, words_for
from arknova.wording import Words

MOST_LISTED: Final = 60
CHARTED_GAMES: Final = 24
# The bot that answers for the other seats, and plays on with those who want to.
RIVAL: Final = "medium"

router = APIRouter(prefix="/puzzles")


def record_section(request: Request, outcomes: Sequence[Outcome]) -> Markup:
    """For the record: the mean loss in each reviewed game, and the way to the puzzles."""
    if not outcomes:
        return Markup()
    store = coach_of(request).store
    games = store.mean_losses(outcomes)[-CHARTED_GAMES:]
    chart = Chart.of(range(len(games)), 1, [[loss] for _, loss in games], 2) if games else None
    return TEMPLATES.render(
        "coach/record.html",
        language_of(request),
        games=[(each, _day(each), loss) for each, loss in games],
        chart=chart,
        puzzles=store.puzzles(outcomes),
        latest=outcomes[-1],
    )


def _day(outcome: Outcome) -> datetime:
    return datetime.fromtimestamp(outcome.finished, UTC).astimezone()


@router.get("")
def puzzle_list(request: Request, tables: Service, visitor: Guest, coach: Coaching) -> Response:
    games, words = {each.table: each for each in tables.record(visitor)}, words_for(request)
    listed = []
    for puzzle in coach.store.puzzles(list(games.values()))[:MOST_LISTED]:
        game = games[puzzle.table]
        narrator = Narrator(words, [""] * (len(game.opponents) + 1), puzzle.seat, puzzle.seat)
        listed.append((puzzle, game, _day(game), narrator.turn_title(puzzle.turn)))
    response = TEMPLATES.page(request, "coach/puzzles.html", {"puzzles": listed})
    response.headers.update(PRIVATE)
    return response


@router.post("/{table_id}/{turn}", dependencies=[Depends(count_new_table)])
def begin(tables: Service, visitor: Guest, coach: Coaching, table_id: str, turn: int) -> Response:
    """A new table at that turn. Those of earlier attempts go, unless they were played on."""
    own = coach.store.puzzles(tables.record(visitor))
    puzzle = next((each for each in own if (each.table, each.turn) == (table_id, turn)), None)
    if puzzle is None:
        raise NotFound("no_turn")
    seats = tables.table(table_id).seats
    made = tables.create(
        visitor,
        [
            SeatPlan(each.name) if at == puzzle.seat else SeatPlan(bot=RIVAL)
            for at, each in enumerate(seats)
        ],
        Options(pace="steady"),
        position=position_at(tables, table_id, visitor, turn),
    )
    for earlier in own:
        with suppress(TableError):
            table = tables.table(earlier.attempt) if earlier.attempt else None
            if table and table.turn <= earlier.turn + len(table.seats):
                tables.delete(table.id, visitor)
    coach.store.update(replace(puzzle, attempt=made.id))
    return RedirectResponse(f"/tables/{made.id}", 303)


def banner(request: Request, sight: Sight, words: Words) -> Markup:
    """At a puzzle's table, until the solver's next turn is over: the task, or how they did."""
    table, coach = sight.table, coach_of(request)
    puzzle = coach.store.puzzle_at(table.id) if table.origin == "position" else None
    if puzzle is None or sight.seat != puzzle.seat or table.turn > puzzle.turn + len(table.seats):
        return Markup()
    assert sight.view is not None
    in_the_turn = table.turn == puzzle.turn and not table.over and not sight.view["in_break"]
    if in_the_turn and "end-turn" not in sight.moves:
        return part(words, "puzzle", puzzle, "task")
    try:
        attempt = coach.puzzles.judge(
            client_key(request), puzzle, sight, Visitor(request.cookies.get(COOKIE))
        )
    except CoachBusy:
        return part(words, "puzzle", puzzle, "thinking")
    if not attempt.job.done() or attempt.job.cancelled():
        return part(words, "puzzle", puzzle, "thinking")
    if attempt.job.exception():
        return part(words, "puzzle", puzzle, "failed")
    verdict = attempt.job.result()
    if solves(puzzle, verdict):
        return part(words, "puzzle", puzzle, "hinted" if attempt.hinted else "solved")
    return part(
        words, "puzzle", puzzle, "missed" if verdict.grade in FAULTS else "unsure", verdict.loss
    )
