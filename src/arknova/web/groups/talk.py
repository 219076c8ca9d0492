"""Messages and private notes in the lobby and at the table."""

from typing import Annotated

from fastapi import APIRouter, Query, Request
from markupsafe import Markup
from pydantic import BaseModel, Field

from arknova.groups.talk.messages import LONGEST_MESSAGE, MESSAGES_PER_TABLE, Message
from arknova.groups.talk.notes import LONGEST_NOTES, Note
from arknova.tables import Table, Visitor
from arknova.web.context import Guest
from arknova.web.groups.context import Group, part, seats_at

MessageNumber = Annotated[int, Query(ge=0, le=MESSAGES_PER_TABLE)]

router = APIRouter()


class Written(BaseModel):
    text: str
    seat: int | None = None


class Revised(Written):
    revision: int


class Read(BaseModel):
    number: Annotated[int, Field(ge=0, le=MESSAGES_PER_TABLE)]


class Conversation(BaseModel):
    messages: list[Message]
    read: int


@router.get("/tables/{table_id}/messages")
def messages(
    table_id: str, groups: Group, visitor: Guest, after: MessageNumber = 0
) -> Conversation:
    found = groups.messages.since(table_id, visitor, after)
    return Conversation(messages=found, read=groups.messages.last_read(table_id, visitor))


@router.post("/tables/{table_id}/messages")
def send(table_id: str, body: Written, groups: Group, visitor: Guest) -> Message:
    return groups.messages.send(table_id, visitor, body.text, body.seat)


@router.post("/tables/{table_id}/messages/read", status_code=204)
def mark_read(table_id: str, body: Read, groups: Group, visitor: Guest) -> None:
    groups.messages.mark_read(table_id, visitor, body.number)


@router.get("/tables/{table_id}/notes")
def notes(table_id: str, groups: Group, visitor: Guest, seat: int | None = None) -> Note:
    return groups.notes.read(table_id, visitor, seat)


@router.post("/tables/{table_id}/notes")
def write_notes(table_id: str, body: Revised, groups: Group, visitor: Guest) -> Note:
    return groups.notes.write(table_id, visitor, body.text, body.revision, body.seat)


def at_table(request: Request, visitor: Visitor, table: Table) -> Markup:
    return _panel(request, visitor, table, "talk_table")


def in_lobby(request: Request, visitor: Visitor, table: Table) -> Markup:
    return _panel(request, visitor, table, "talk_lobby")


def _panel(request: Request, visitor: Visitor, table: Table, template: str) -> Markup:
    mine = seats_at(request, visitor, table) if table.people > 1 else ()
    if not mine:
        return Markup()
    limits = {"message": LONGEST_MESSAGE, "notes": LONGEST_NOTES}
    return part(request, template, table=table, mine=mine, limits=limits)
