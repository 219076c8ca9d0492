"""Stepping through how a played turn, or a better one, typically goes on in a guessed deal."""

from collections import defaultdict
from dataclasses import replace
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.responses import HTMLResponse

from arknova import Game, events_for
from arknova.coach import Continuation
from arknova.engine.model.names import Json
from arknova.game import replay
from arknova.tables import LoggedTurn, Result, Sight
from arknova.tables.errors import NotFound
from arknova.web.coach.parts import PRIVATE, TEMPLATES, part
from arknova.web.coach.replay import news
from arknova.web.coach.review import Read
from arknova.web.table import Drawing, Extras, draw_table

router = APIRouter(prefix="/tables/{table_id}/review/continuation/{turn}/{decision}/{way}")

Way = Literal["better", "played"]


def _drawing(
    reading: Read, turn: int, decision: int, way: Way, step: Annotated[int, Query(ge=0)] = 0
) -> Drawing:
    verdicts = reading.job().verdicts
    verdict = next((each for each in verdicts if (each.turn, each.step) == (turn, decision)), None)
    if verdict is None or verdict.contrast is None or not verdict.contrast.continuations:
        raise NotFound("no_turn")
    line = verdict.contrast.continuations[way == "played"]
    table, seat, words = reading.sight.table, reading.seat, reading.words
    frame = reading.tables.replay(table.id, reading.visitor, turn, decision)
    start = frame.sight.game
    if start is None or step > len(line.moves):
        raise NotFound("no_turn")
    game = start.redeal(seat, line.seed)
    try:
        log, last = _play(game, line, step, seat)
    except ValueError:  # a stored line that today's rules do not allow
        raise NotFound("no_turn") from None
    result = (
        Result(tuple(game.scores()), tuple(game.winners()), game.score_sheet())
        if game.over
        else None
    )
    sight = Sight(
        replace(table, result=result), seat, reading.sight.mine, game.view(seat), _truth=game
    )

    def address(at: int, which: str = way) -> str:
        return f"{reading.address}/continuation/{turn}/{decision}/{which}?seat={seat}&step={at}"

    ways = {
        name: None if at == step else address(at)
        for name, at in _steps(start, line, step, seat).items()
    }
    mover = line.moves[step - 1][0] if step else seat
    told = news(words, sight.view or {}, last, reading.names) if step else words("coach.line.start")
    other = address(0, "played" if way == "better" else "better")
    back = f"{reading.address}?seat={seat}#verdict-{turn}-{decision}"
    extras = Extras(
        question=part(words, "line_heading", way, step, len(line.moves), told),
        options=part(
            words, "replay_bar", address(step), ways, "step", step, 0, len(line.moves), mover
        ),
        panel=part(words, "line_panel", reading.narrator.title(verdict), way, other, back),
        hinted=[move for who, move in line.moves[step : step + 1] if who == seat],
        here=address(step),
    )
    earlier = [each for each in reading.tables.log(frame.sight) if each.number < turn]
    history = [*earlier, LoggedTurn(turn, None, 0, frame.events), *log]
    return draw_table(sight, words.language, log, extras=extras, history=history)


def _play(
    game: Game, line: Continuation, step: int, seat: int
) -> tuple[list[LoggedTurn], list[Json]]:
    """Play so many moves, and return their log with the events of the last one."""
    turns: dict[tuple[int, int | None], list[Json]] = defaultdict(list)
    last: list[Json] = []
    for version, (mover, move) in enumerate(line.moves[:step]):
        key = game.turn, game.view(None)["to_move"] if game.turn else None
        events = events_for(replay(game, move, mover, record=True), seat)
        last = [{**event, "version": version} for event in events]
        turns[key] += last
    return [LoggedTurn(number, who, 0, events) for (number, who), events in turns.items()], last


def _steps(start: Game, line: Continuation, step: int, seat: int) -> dict[str, int]:
    """Where each button leads."""
    game, starts, end = start.redeal(seat, line.seed), [0], len(line.moves)
    for at, (mover, move) in enumerate(line.moves, 1):
        turn = game.turn
        replay(game, move, mover)
        if game.turn != turn:
            starts.append(at)
    return {
        "first": 0,
        "turn-back": max((at for at in starts if at < step), default=0),
        "back": max(0, step - 1),
        "on": min(end, step + 1),
        "turn-on": min((at for at in starts if at > step), default=end),
        "last": end,
    }


Drawn = Annotated[Drawing, Depends(_drawing)]


@router.get("")
def continuation_page(request: Request, drawing: Drawn) -> Response:
    response = TEMPLATES.page(request, "coach/replay.html", {"drawing": drawing})
    response.headers.update(PRIVATE)
    return response


@router.get("/board")
def continuation_board(drawing: Drawn) -> Response:
    return HTMLResponse(drawing.html, headers=PRIVATE)
