"""Pages of a shared deal and of the deal of the day."""

from datetime import date
from typing import Annotated, Final
from urllib.parse import quote, unquote

from fastapi import APIRouter, Depends, Form, Request, Response
from markupsafe import Markup

from arknova.groups.deals.service import can_be_shared
from arknova.tables import Table, TableError, Visitor
from arknova.tables.errors import Conflict, Invalid
from arknova.web.context import Guest, Links, Service, count_new_table
from arknova.web.groups.context import Group, groups_of, page, part, seats_at
from arknova.web.site.new_game import NewGame
from arknova.web.site.parts import go_to, last_name

DEALS_AT_START: Final = 3
DEALS_LISTED: Final = 100
TYPED_NAME: Final = "arknova_name"
_COUNTED: Final = [Depends(count_new_table)]

router = APIRouter()


@router.get("/deals")
def my_deals(request: Request, groups: Group, visitor: Guest) -> Response:
    context = {"deals": groups.deals.of(visitor, DEALS_LISTED), "today": date.today()}
    return page(request, "groups/deals.html", context)


@router.post("/deals", dependencies=_COUNTED)
def make(groups: Group, visitor: Guest, form: Annotated[NewGame, Form()]) -> Response:
    options = form.model_copy(update={"players": 1}).options()
    path = f"/deals/{groups.deals.make(visitor, options)}"
    answer = go_to(path)
    # The name from the form is kept out of the address, which people pass on.
    answer.set_cookie(TYPED_NAME, quote(form.names[0].strip()[:100]), path=path, httponly=True)
    return answer


@router.post("/tables/{table_id}/deal", dependencies=_COUNTED)
def share(table_id: str, groups: Group, visitor: Guest) -> Response:
    return go_to(f"/deals/{groups.deals.share(table_id, visitor)}")


@router.get("/deals/today")
def of_the_day(groups: Group) -> Response:
    return go_to(f"/deals/{groups.deals.of_the_day(date.today())}")


@router.get("/deals/{deal_id}")
def deal_page(
    request: Request, deal_id: str, tables: Service, visitor: Guest, links: Links
) -> Response:
    return _deal_page(request, deal_id, tables, visitor, links, None)


def _deal_page(
    request: Request,
    deal_id: str,
    tables: Service,
    visitor: Visitor,
    links: Links,
    name: str | None,
    error: TableError | None = None,
) -> Response:
    deal = groups_of(request).deals.deal(deal_id, visitor)
    if name is None:
        typed = unquote(request.cookies.get(TYPED_NAME, ""))
        name = (deal.mine and deal.mine.name) or typed or last_name(tables, visitor)
    context = {
        "deal": deal,
        "today": date.today(),
        "link": f"{links.base}/deals/{deal.id}",
        "reachable": links.reachable,
        "name": name,
        "error": error,
        "limits": tables.limits,
    }
    return page(request, "groups/deal.html", context, status=error.status if error else 200)


@router.post("/deals/{deal_id}/play", dependencies=_COUNTED)
def play(
    request: Request,
    deal_id: str,
    tables: Service,
    groups: Group,
    visitor: Guest,
    links: Links,
    name: Annotated[str, Form()] = "",
) -> Response:
    try:
        return go_to(f"/tables/{groups.deals.play(deal_id, visitor, name).id}")
    except Invalid as error:
        return _deal_page(request, deal_id, tables, visitor, links, name, error)
    except Conflict:
        running = groups.deals.deal(deal_id, visitor).mine
        return go_to(f"/tables/{running.table_id}" if running else f"/deals/{deal_id}")


@router.post("/deals/{deal_id}/withdraw")
def withdraw(deal_id: str, groups: Group, visitor: Guest) -> Response:
    groups.deals.withdraw(deal_id, visitor)
    return go_to(f"/deals/{deal_id}")


@router.post("/deals/{deal_id}/delete")
def delete(deal_id: str, groups: Group, visitor: Guest) -> Response:
    groups.deals.delete(deal_id, visitor)
    return go_to("/")


def deals_at_start(request: Request, visitor: Visitor) -> Markup:
    deals, today = groups_of(request).deals, date.today()
    earlier = [each for each in deals.of(visitor, DEALS_AT_START + 2) if each.day != today]
    return part(
        request,
        "deals_at_start",
        today=today,
        of_the_day=deals.of_the_day_so_far(today, visitor),
        deals=earlier[:DEALS_AT_START],
        more=len(earlier) > DEALS_AT_START,
    )


def under_score_sheet(request: Request, visitor: Visitor, table: Table) -> Markup:
    if len(table.seats) > 1 or not seats_at(request, visitor, table):
        return Markup()
    deal_id = groups_of(request).deals.at(table.id)
    if deal_id is None and not can_be_shared(table):
        return Markup()
    return part(request, "deal_link", deal_id=deal_id, table=table)
