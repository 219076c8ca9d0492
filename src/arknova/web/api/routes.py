"""The routes under /api. Those that block are plain functions, which run in a thread."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic_core import to_json

from arknova.tables import Made, Sight, Table, Visitor
from arknova.tables.errors import Unidentified
from arknova.web.addresses import Addresses
from arknova.web.api import bodies
from arknova.web.api.streams import EventStream
from arknova.web.context import Links, Service, count_new_table
from arknova.web.quota import client_of

router = APIRouter(
    prefix="/api",
    responses={"4XX": {"model": bodies.Refused, "description": "Refused; nothing has changed."}},
    generate_unique_id_function=lambda route: route.name,
)
_bearer = HTTPBearer(auto_error=False, scheme_name="seat", description="A seat's token.")


async def _caller(
    request: Request, proof: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]
) -> Visitor:
    if proof is None and "authorization" in request.headers:
        raise Unidentified("no_token")
    return Visitor(token=proof.credentials if proof else None, client=client_of(request.scope))


async def _stranger(request: Request) -> Visitor:
    return Visitor(client=client_of(request.scope))


async def _body(request: Request) -> bytes:
    return await request.body()


Caller = Annotated[Visitor, Depends(_caller)]
Stranger = Annotated[Visitor, Depends(_stranger)]
_COUNTED = [Depends(count_new_table)]


def _json(content: object) -> Response:
    # A view is large and already JSON-ready; checking it against the model would double the cost.
    return Response(to_json(content), media_type="application/json")


def _state(sight: Sight) -> Response:
    table, result = sight.table, sight.table.result
    return _json(
        {
            "version": sight.version,
            "seat": sight.seat,
            "status": table.status,
            "over": table.over,
            "view": sight.view,
            "moves": sight.moves,
            "can_undo": sight.can_undo,
            "can_take_back": sight.can_take_back,
            "idle": sight.idle,
            "deadline": sight.deadline,
            "seats": [_player(table, seat) for seat in range(len(table.seats))],
            "assisted": table.assisted,
            "result": result and {key: getattr(result, key) for key in bodies.Ending.model_fields},
            "successor": table.successor,
        }
    )


def _player(table: Table, number: int) -> dict[str, object]:
    seat = table.seats[number]
    shown = {key: getattr(seat, key) for key in bodies.Player.model_fields if key != "assisted"}
    return {**shown, "assisted": table.assisted_for(number)}


def _created(made: Made, links: Addresses) -> bodies.Created:
    return bodies.Created(
        id=made.id,
        invitation=made.invitation,
        invitation_url=links.invitation(made.id, made.invitation),
        seats=[
            bodies.Claim(token=token, seat=seat if token else None)
            for seat, token in zip(made.seats, made.tokens, strict=True)
        ],
    )


@router.post("/tables", dependencies=_COUNTED, response_model_exclude_none=True)
def create_table(
    request: Request, body: bodies.NewTable, tables: Service, maker: Stranger, links: Links
) -> bodies.Created:
    """Make a table. It starts when no seat is open."""
    if body.deal is not None:
        return _created(request.app.state.play_deal(request, maker, body), links)
    made = tables.create(
        maker,
        body.plans(),
        body.options(),
        seed=body.seed,
        position=body.position,
        fresh_shuffle=body.fresh_shuffle,
    )
    return _created(made, links)


@router.post("/tables/{table_id}/join")
def join(table_id: str, body: bodies.Join, tables: Service, guest: Stranger) -> bodies.Claim:
    """Claim an open seat."""
    joined = tables.join(table_id, guest, body.invitation, body.name)
    return bodies.Claim(token=joined.token, seat=joined.seat)


@router.get("/tables/{table_id}", response_model=bodies.State)
def look(table_id: str, tables: Service, caller: Caller) -> Response:
    """The table as the token's seat sees it; without a token, as a spectator does."""
    sight = tables.look(table_id, caller)
    tables.presence.mark(table_id, sight.mine)
    return _state(sight)


@router.post("/tables/{table_id}/moves", response_model=bodies.State)
def play(table_id: str, body: bodies.Play, tables: Service, caller: Caller) -> Response:
    """Play a move, or a list of moves all or none. The answer comes once they are on disk."""
    return _state(tables.play(table_id, caller, body.version, body.listed()))


@router.post("/tables/{table_id}/undo", response_model=bodies.State)
def undo(table_id: str, body: bodies.AtVersion, tables: Service, caller: Caller) -> Response:
    """Take back the last move or list, while `can_undo`."""
    return _state(tables.undo(table_id, caller, body.version))


@router.post("/tables/{table_id}/take-back", response_model=bodies.State)
def take_back(table_id: str, body: bodies.AtVersion, tables: Service, caller: Caller) -> Response:
    """Go back to the start of your latest turn, while `can_take_back`. Marks the game assisted."""
    return _state(tables.take_back(table_id, caller, body.version))


@router.post("/tables/{table_id}/resign", response_model=bodies.State)
def resign(table_id: str, tables: Service, caller: Caller) -> Response:
    """Give up for good."""
    return _state(tables.resign(table_id, caller))


@router.post("/tables/{table_id}/stand-in", response_model=bodies.State)
def hand_to_bot(
    table_id: str, tables: Service, caller: Caller, body: bodies.HandOver | None = None
) -> Response:
    """Let a bot play your seat, or one that has kept the others waiting."""
    body = body or bodies.HandOver(seat=None)
    return _state(tables.hand_to_bot(table_id, caller, body.seat, body.bot))


@router.delete("/tables/{table_id}/stand-in", response_model=bodies.State)
def take_seat_back(table_id: str, tables: Service, caller: Caller) -> Response:
    """Play your seat yourself again."""
    return _state(tables.take_seat_back(table_id, caller))


@router.post("/tables/{table_id}/rematch", dependencies=_COUNTED)
def rematch(table_id: str, tables: Service, caller: Caller) -> bodies.Reference:
    """The rematch, or the next game of a challenge. Your token opens it too."""
    return bodies.Reference(id=tables.rematch(table_id, caller))


@router.delete("/tables/{table_id}", status_code=204)
def delete(table_id: str, tables: Service, caller: Caller) -> None:
    """Give up your token, and decline a rematch. The table goes once nobody holds a seat."""
    tables.delete(table_id, caller)


@router.get("/tables/{table_id}/log", response_model=list[bodies.TurnLog])
def log(
    table_id: str,
    tables: Service,
    caller: Caller,
    turns: Annotated[int | None, Query(ge=1, le=10_000, description="Only the last.")] = None,
) -> Response:
    """What has happened, as your seat may know it."""
    return _json(tables.log(tables.look(table_id, caller), turns))


@router.get("/tables/{table_id}/turns/{turn}", response_model=bodies.Moment)
def replay(
    table_id: str,
    turn: int,
    tables: Service,
    caller: Caller,
    step: int = 0,
    seat: int | None = None,
    all_open: bool = False,
) -> Response:
    """The table after `step` moves of a turn. `seat` and `all_open` are for finished games."""
    frame = tables.replay(table_id, caller, turn, step, seat, all_open)
    moment: dict[str, Any] = {"turn": frame.turn, "step": frame.step, "steps": frame.steps}
    return _json({**moment, "exact": frame.exact, "view": frame.sight.view, "events": frame.events})


@router.get("/tables/{table_id}/events", response_class=EventStream)
async def events(
    table_id: str,
    request: Request,
    proof: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)],
) -> EventStream:
    """Server-sent events: `version` at once and after each change, `talk`, `ping`, and `gone`."""
    return EventStream(request.app.state.streams, table_id, proof.credentials if proof else None)


@router.post("/tables/{table_id}/export", response_model=dict[str, Any])
def export(table_id: str, tables: Service, caller: Caller) -> Response:
    """The game as a file. An unfinished one is marked assisted, or refused if others play."""
    return Response(tables.export_game(table_id, caller), media_type="application/json")


@router.post(
    "/import",
    dependencies=_COUNTED,
    response_model_exclude_none=True,
    openapi_extra={
        "requestBody": {"required": True, "content": {"application/json": {"schema": {}}}}
    },
)
def import_game(
    data: Annotated[bytes, Depends(_body)],
    tables: Service,
    maker: Stranger,
    links: Links,
    seat: int | None = None,
) -> bodies.Created:
    """Store an exported game. You get every person's token, or that of `seat` alone."""
    return _created(tables.import_table(maker, data, seat), links)


@router.get("/openapi.json", include_in_schema=False)
def description(request: Request) -> Response:
    return _json(request.app.openapi())
