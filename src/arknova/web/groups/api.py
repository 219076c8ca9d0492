"""Messages, notes and deals under /api."""

from dataclasses import asdict
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request
from pydantic import BaseModel, Field

from arknova.groups.talk.messages import LONGEST_MESSAGE, MESSAGES_PER_TABLE, Message
from arknova.groups.talk.notes import LONGEST_NOTES, Note
from arknova.tables import Made, Visitor
from arknova.tables.errors import Invalid
from arknova.web.api import bodies
from arknova.web.api.routes import Caller, Stranger
from arknova.web.context import Links, count_new_table
from arknova.web.groups.context import Group, groups_of

router = APIRouter(
    prefix="/api",
    responses={"4XX": {"model": bodies.Refused, "description": "Refused; nothing has changed."}},
    generate_unique_id_function=lambda route: route.name,
)


class NewMessage(bodies.Body):
    text: str = Field(description=f"At most {LONGEST_MESSAGE} characters.")


class NewNotes(bodies.Body):
    text: str = Field(description=f"At most {LONGEST_NOTES} characters.")
    revision: int | None = Field(
        None, description="Refuse with 409 unless this is the present one."
    )


class NewDeal(BaseModel):
    id: str
    url: str = Field(description="The page to send to friends.")


class Score(BaseModel):
    name: str
    score: int


class Results(BaseModel):
    results: list[Score] = Field(description="People's first tries, best first.")
    expert: int | None = Field(description="The computer's score, once it has finished.")
    options: bodies.GameOptions


@router.get("/tables/{table_id}/messages")
def messages(
    table_id: str,
    groups: Group,
    caller: Caller,
    after: Annotated[int, Query(ge=0, le=MESSAGES_PER_TABLE, description="A `number`.")] = 0,
) -> list[Message]:
    """The table's messages, oldest first. For the seats alone."""
    return groups.messages.since(table_id, caller, after)


@router.post("/tables/{table_id}/messages")
def send_message(table_id: str, body: NewMessage, groups: Group, caller: Caller) -> Message:
    """Say something to the other seats."""
    return groups.messages.send(table_id, caller, body.text)


@router.get("/tables/{table_id}/notes")
def notes(table_id: str, groups: Group, caller: Caller) -> Note:
    """Your private notes on this game."""
    return groups.notes.read(table_id, caller)


@router.put("/tables/{table_id}/notes")
def write_notes(table_id: str, body: NewNotes, groups: Group, caller: Caller) -> Note:
    """Replace your private notes."""
    return groups.notes.write(table_id, caller, body.text, body.revision)


@router.post("/deals", dependencies=[Depends(count_new_table)])
def create_deal(
    groups: Group, maker: Stranger, links: Links, body: bodies.GameOptions | None = None
) -> NewDeal:
    """Make a solo game that several people can play: `POST /api/tables` with its id as `deal`."""
    options = (body or bodies.GameOptions.model_validate({})).options()
    deal_id = groups.deals.make(maker, options)
    return NewDeal(id=deal_id, url=f"{links.base}/deals/{deal_id}")


@router.get("/deals/{deal_id}")
def deal(deal_id: str, groups: Group, reader: Stranger) -> Results:
    """A deal's results. Its seed is never shown."""
    found = groups.deals.deal(deal_id, reader)
    options = {
        key: list(value) if isinstance(value, tuple) else value
        for key, value in asdict(found.options).items()
        if key in bodies.GameOptions.model_fields
    }
    return Results(
        results=[Score(name=each.name or "", score=each.score or 0) for each in found.results],
        expert=found.expert.score if found.expert else None,
        options=bodies.GameOptions.model_validate(options),
    )


def play_deal(request: Request, maker: Visitor, body: bodies.NewTable) -> Made:
    """`POST /api/tables` with a `deal`. An option that is given must agree with the deal's."""
    deals, deal_id = groups_of(request).deals, body.deal or ""
    name = body.seats[0].name if len(body.seats) == 1 else None
    if name is None:
        raise Invalid("groups.deal_seats")
    settled, asked = asdict(deals.deal(deal_id, maker).options), asdict(body.options())
    if body.maps in (None, "deal", "draft", *settled["maps"]):
        asked["maps"] = settled["maps"]
    for field in sorted(body.model_fields_set - {"seats", "deal", "shuffle_seats", "pace"}):
        differs = asked[field] != settled[field] if field in asked else getattr(body, field)
        if differs or (field == "seed" and body.seed is not None):
            raise Invalid("groups.deal_option", field=field)
    return deals.play(deal_id, maker, name)
