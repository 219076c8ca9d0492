"""Starting a table in a club, and answering the invitation to one."""

from typing import Annotated

from fastapi import APIRouter, Depends, Form, Request, Response
from markupsafe import Markup
from pydantic import Field

from arknova.groups.clubs.membership import MEMBERS_PER_CLUB
from arknova.tables import Options, Table, TableError, Visitor
from arknova.tables.errors import NotFound
from arknova.web.context import Guest, Service, count_new_table
from arknova.web.groups.clubs import Member, Visit
from arknova.web.groups.context import Group, groups_of, page, part, seats_at
from arknova.web.site.new_game import NewGame, suggestion
from arknova.web.site.parts import go_to

router = APIRouter()


class NewClubGame(NewGame):
    members: list[int] = Field(default=[], max_length=MEMBERS_PER_CLUB)

    def table_options(self) -> Options:
        seats = {"players": max(2, 1 + len(set(self.members))), "others": ["friend"] * 3}
        return self.model_copy(update=seats).options()


@router.get("/clubs/{club_id}/new")
def new_table(visit: Member, tables: Service, member: int | None = None) -> Response:
    last = suggestion(tables, visit.visitor, "friends").model_dump(exclude_unset=True)
    # Seats go to the members in the order of their answers, so maps are not picked by seat.
    if last.get("maps") == "pick":
        last["maps"] = "deal"
    form = NewClubGame(**{"speed": "day", **last}, members=[] if member is None else [member])
    return _form_page(visit, form)


@router.post("/clubs/{club_id}/new", dependencies=[Depends(count_new_table)])
def start_table(visit: Member, form: Annotated[NewClubGame, Form()]) -> Response:
    start = visit.groups.club_tables.start
    try:
        table_id = start(visit.club, visit.visitor, form.members, form.table_options())
    except TableError as error:
        return _form_page(visit, form, error)
    return go_to(f"/tables/{table_id}/lobby")


def _form_page(visit: Visit, form: NewClubGame, error: TableError | None = None) -> Response:
    return visit.page(
        "club_new", error, form=form, can_announce=visit.request.app.state.can_announce
    )


@router.get("/invitations/{table_id}")
def invitation(request: Request, table_id: str, groups: Group, visitor: Guest) -> Response:
    club = groups.club_tables.club_at(table_id, visitor)
    if club is None:
        raise NotFound("groups.no_invitation")
    offered = groups.club_tables.at(club, table_id)
    if offered.mine:
        return go_to(f"/tables/{table_id}")
    if club.me not in (*offered.invited, *offered.declined):
        return go_to(f"/clubs/{club.id}")
    return page(request, "groups/invitation.html", {"offered": offered})


@router.post("/invitations/{table_id}/accept")
def accept(table_id: str, groups: Group, visitor: Guest) -> Response:
    groups.club_tables.accept(table_id, visitor)
    return go_to(f"/tables/{table_id}")


@router.post("/invitations/{table_id}/decline")
def decline(table_id: str, groups: Group, visitor: Guest) -> Response:
    groups.club_tables.decline(table_id, visitor)
    club = groups.club_tables.club_at(table_id, visitor)
    return go_to(f"/clubs/{club.id}" if club else "/")


@router.post("/invitations/{table_id}")
def invite(
    table_id: str, groups: Group, visitor: Guest, member: Annotated[int, Form()]
) -> Response:
    groups.club_tables.invite(table_id, visitor, member)
    return go_to(f"/tables/{table_id}/lobby")


def invitations_at_start(request: Request, visitor: Visitor) -> Markup:
    groups = groups_of(request)
    clubs = groups.clubs.of(visitor)
    offers = [each for club in clubs for each in groups.club_tables.invitations(club)]
    return part(request, "invitations_at_start", offers=offers) if offers else Markup()


def answers_in_lobby(request: Request, visitor: Visitor, table: Table) -> Markup:
    club_tables = groups_of(request).club_tables
    club = club_tables.club_at(table.id, visitor)
    if club is None:
        return Markup()
    offered, seated = club_tables.at(club, table.id), bool(seats_at(request, visitor, table))
    return part(request, "club_lobby", offered=offered, seated=seated)


def under_score_sheet(request: Request, visitor: Visitor, table: Table) -> Markup:
    club = groups_of(request).club_tables.club_at(table.id, visitor) if table.people > 1 else None
    return part(request, "club_link", club=club) if club else Markup()
