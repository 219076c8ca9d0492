"""The replay: any moment of a stored game on the real table, each with an address of its own."""

from dataclasses import dataclass, replace
from typing import Annotated, Final
from urllib.parse import urlencode

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.responses import HTMLResponse

from arknova import wording
from arknova.engine.model.names import Json
from arknova.tables import Frame, LoggedTurn, Visitor
from arknova.tables.errors import NotFound
from arknova.web.coach.narrator import Narrator
from arknova.web.coach.parts import PRIVATE, names_at, part, words_at
from arknova.web.context import Guest, Service
from arknova.web.rendering import page
from arknova.web.table import Drawing, Extras, draw_table
from arknova.wording import Text, Words

TURNS_IN_THE_LOG: Final = 12
MOST_MARKS: Final = 60

router = APIRouter(prefix="/tables/{table_id}/replay")


@dataclass(frozen=True, slots=True)
class Address:
    """After `step` moves of `turn`, as `seat` saw it. `marks` are moves to light from there."""

    table_id: str
    turn: int
    step: int = 0
    seat: int | None = None
    all_open: bool = False
    marks: tuple[str, ...] = ()

    def at(self, turn: int, step: int = 0) -> "Address":
        return replace(self, turn=turn, step=step, marks=())

    def seen(self, seat: int | None, all_open: bool) -> "Address":
        return replace(self, seat=seat, all_open=all_open)

    def __str__(self) -> str:
        query: dict[str, object] = {"turn": self.turn, "step": self.step}
        if self.seat is not None:
            query["seat"] = self.seat
        if self.all_open:
            query["all_open"] = "true"
        return f"/tables/{self.table_id}/replay?{urlencode({**query, 'mark': self.marks}, True)}"


def neighbours(here: Address, turns: list[LoggedTurn]) -> dict[str, Address | None]:
    """Where each button leads. A turn's last move leads to the next turn's start."""
    moves = {turn.number: turn.moves for turn in turns}
    turn, step = here.turn, here.step
    first, last = here.at(turns[0].number), here.at(turns[-1].number, turns[-1].moves)
    next_turn = here.at(turn + 1) if turn + 1 in moves else last
    if step:
        back, turn_back = here.at(turn, step - 1), here.at(turn)
    elif turn - 1 in moves:
        back, turn_back = here.at(turn - 1, max(0, moves[turn - 1] - 1)), here.at(turn - 1)
    else:
        back = turn_back = first
    ways = {
        "first": first,
        "turn-back": turn_back,
        "back": back,
        "on": here.at(turn, step + 1) if step + 1 < moves[turn] else next_turn,
        "turn-on": next_turn,
        "last": last,
    }
    return {name: None if way == here.at(turn, step) else way for name, way in ways.items()}


def _drawing(
    request: Request,
    tables: Service,
    visitor: Guest,
    table_id: str,
    turn: Annotated[int | None, Query(ge=0, le=10**6)] = None,
    step: Annotated[int, Query(ge=0, le=10**6)] = 0,
    seat: Annotated[int | None, Query(ge=0, le=3)] = None,
    all_open: bool = False,
    mark: Annotated[list[str] | None, Query(max_length=MOST_MARKS)] = None,
) -> Drawing:
    if turn is None:
        turn = next((each.number for each in tables.log(tables.look(table_id, visitor))), 0)
    present = tables.look(table_id, visitor)
    # Whoever holds a shared screen may be any of its people, so it shows what a spectator sees.
    shared = len(present.mine) > 1 and not present.table.cards_open
    if shared:
        visitor, seat = Visitor(), None
    frame = tables.replay(table_id, visitor, turn, step, seat, all_open)
    sight, words = frame.sight, words_at(request, frame.sight)
    turns = tables.log(sight)
    now = next((each for each in turns if each.number == turn), None)
    if now is None:  # taken back just now
        raise NotFound("no_turn")
    here = Address(table_id, turn, step, sight.seat, all_open, _playable(frame, mark or []))
    names = names_at(words, sight)
    earlier = [each for each in turns if turn - TURNS_IN_THE_LOG < each.number < turn]
    span = turns[0].number, turns[-1].number
    mover = now.seat if step or here.marks else None
    last = [event for event in frame.events if step and event["step"] == step]
    reader = present.mine[0] if len(present.mine) == 1 else None
    whose = (
        Narrator(words, names, now.seat, reader).turn_title(turn)
        if now.seat is not None and len(names) > 1
        else None
    )
    extras = Extras(
        question=part(
            words, "replay_heading", frame, whose, news(words, sight.view or {}, last, names)
        ),
        options=part(
            words, "replay_bar", here, neighbours(here, turns), "turn", turn, *span, mover
        ),
        banner=part(words, "replay_notes", frame, here, names, shared),
        panel=part(words, "replay_panel", sight, here, names),
        hinted=here.marks,
        here=str(here),
    )
    log = [*earlier, replace(now, events=frame.events)]
    history = [*(each for each in turns if each.number < turn), log[-1]]
    return draw_table(sight, words.language, log, extras=extras, history=history)


def _playable(frame: Frame, marks: list[str]) -> tuple[str, ...]:
    """So many of `marks` as can be played from here. Trying them could tell secrets before."""
    if not (marks and frame.sight.table.cards_open and frame.sight.game):
        return ()
    game, playable = frame.sight.game.copy(), []
    for mark in marks:
        if mark not in map(str, game.moves(frame.sight.seat)):
            break
        game.play(mark, frame.sight.seat)
        playable.append(mark)
    return tuple(playable)


def news(words: Words, view: Json, events: list[Json], names: list[str]) -> Text:
    """What the last move did by its `events`, or else what is to be decided."""
    if view["over"]:
        return Text((words("coach.replay.over"),))
    maps = [player["map"] for player in view["players"]]
    lines = (
        line for chapter in wording.log(words, events, names, maps=maps) for line in chapter.lines
    )
    first = next(lines, None)
    return first.text if first else wording.prompt(words, {**view, "seat": None}, names)


Drawn = Annotated[Drawing, Depends(_drawing)]


@router.get("")
def replay_page(request: Request, drawing: Drawn) -> Response:
    response = page(request, "coach/replay.html", {"drawing": drawing})
    response.headers.update(PRIVATE)
    return response


@router.get("/board")
def replay_board(drawing: Drawn) -> Response:
    return HTMLResponse(drawing.html, headers=PRIVATE)
