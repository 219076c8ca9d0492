"""A club's pages: founding, joining, standings, and what members and the founder can change."""

import json
from collections.abc import Callable
from datetime import date
from typing import Annotated, Final

from fastapi import APIRouter, Depends, Form, Request, Response
from markupsafe import Markup

from arknova.groups.clubs.export import club_file
from arknova.groups.clubs.membership import LONGEST_CLUB_NAME
from arknova.groups.clubs.model import Club
from arknova.groups.clubs.standings import standings
from arknova.tables import TableError, Visitor
from arknova.tables.errors import Conflict, Invalid, NotFound
from arknova.web.context import Guest, Links, Service, count_new_table
from arknova.web.groups.context import Group, groups_of, page, part
from arknova.web.site.parts import go_to, last_name

GAMES_SHOWN: Final = 10
Typed = Annotated[str, Form()]

router = APIRouter()


class Visit:
    """A member on one of their club's pages."""

    def __init__(
        self,
        request: Request,
        club_id: str,
        tables: Service,
        groups: Group,
        visitor: Guest,
        links: Links,
    ) -> None:
        self.request, self.groups, self.visitor, self.links = request, groups, visitor, links
        self.club: Club = groups.clubs.club(club_id, visitor)
        self._limits = {"name": tables.limits.name_length, "club_name": LONGEST_CLUB_NAME}

    def page(self, name: str, error: TableError | None = None, **context: object) -> Response:
        link = f"{self.links.base}/clubs/{self.club.id}/join#{self.club.invitation}"
        shared = {
            "club": self.club,
            "link": link,
            "reachable": self.links.reachable,
            "limits": self._limits,
            "error": error,
        }
        status = error.status if error else 200
        return page(self.request, f"groups/{name}.html", shared | context, status=status)

    def change(self, change: Callable[[str, Visitor], None]) -> Response:
        """Make a change from the members' page, and show it again."""
        try:
            change(self.club.id, self.visitor)
        except (Invalid, Conflict) as error:
            return self.page("club_members", error)
        return go_to(f"/clubs/{self.club.id}/members")


Member = Annotated[Visit, Depends()]


@router.get("/clubs")
def my_clubs(request: Request, tables: Service, visitor: Guest) -> Response:
    return _clubs_page(request, tables, visitor, "", last_name(tables, visitor))


@router.post("/clubs", dependencies=[Depends(count_new_table)])
def found(
    request: Request,
    tables: Service,
    groups: Group,
    visitor: Guest,
    club_name: Typed = "",
    name: Typed = "",
) -> Response:
    try:
        return go_to(f"/clubs/{groups.clubs.found(visitor, club_name, name)}")
    except (Invalid, Conflict) as error:
        return _clubs_page(request, tables, visitor, club_name, name, error)


def _clubs_page(
    request: Request,
    tables: Service,
    visitor: Visitor,
    club_name: str,
    name: str,
    error: TableError | None = None,
) -> Response:
    context = {
        "clubs": groups_of(request).clubs.of(visitor),
        "club_name": club_name,
        "name": name,
        "error": error,
        "limits": {"name": tables.limits.name_length, "club_name": LONGEST_CLUB_NAME},
    }
    return page(request, "groups/clubs.html", context, status=error.status if error else 200)


@router.get("/clubs/{club_id}/join")
def invited(
    request: Request, club_id: str, tables: Service, groups: Group, visitor: Guest
) -> Response:
    """The same page whether or not there is such a club: only the link's secret tells."""
    if any(club.id == club_id for club in groups.clubs.of(visitor)):
        return go_to(f"/clubs/{club_id}#")
    return _join_page(request, tables, club_id, "", last_name(tables, visitor))


@router.post("/clubs/{club_id}/name")
def name_behind_link(club_id: str, groups: Group, invitation: Typed = "") -> dict[str, str]:
    return {"name": groups.clubs.name_behind(club_id, invitation)}


@router.post("/clubs/{club_id}/join")
def join(
    request: Request,
    club_id: str,
    tables: Service,
    groups: Group,
    visitor: Guest,
    invitation: Typed = "",
    name: Typed = "",
) -> Response:
    try:
        groups.clubs.join(club_id, visitor, invitation, name)
    except TableError as error:
        return _join_page(request, tables, club_id, invitation, name, error)
    return go_to(f"/clubs/{club_id}#")


def _join_page(
    request: Request,
    tables: Service,
    club_id: str,
    invitation: str,
    name: str,
    error: TableError | None = None,
) -> Response:
    context = {
        "club_id": club_id,
        "invitation": invitation,
        "name": name,
        "error": error,
        "limits": tables.limits,
    }
    return page(request, "groups/club_join.html", context, status=error.status if error else 200)


@router.get("/clubs/{club_id}")
def club_page(visit: Member, season: int | None = None, all_games: bool = False) -> Response:
    club, season = visit.club, visit.club.season if season is None else season
    games = visit.groups.clubs.games(club, season)
    return visit.page(
        "club",
        season=season,
        standings=standings(games),
        running=visit.groups.club_tables.running(club),
        games=games[::-1] if all_games else games[::-1][:GAMES_SHOWN],
        more_games=not all_games and len(games) > GAMES_SHOWN,
    )


@router.get("/clubs/{club_id}/members")
def members_page(visit: Member) -> Response:
    return visit.page("club_members")


@router.get("/clubs/{club_id}/members/{number}")
def member_page(visit: Member, number: int, season: int | None = None) -> Response:
    club, season = visit.club, visit.club.season if season is None else season
    if number not in club.everyone:
        raise NotFound("groups.no_member")
    games = visit.groups.clubs.games(club, season)
    own = [game for game in games if any(each.member == number for each in game.placings)]
    member = club.everyone[number]
    return visit.page(
        "club_member", member=member, season=season, standings=standings(games), games=own[::-1]
    )


@router.get("/clubs/{club_id}/export")
def export(visit: Member) -> Response:
    club = visit.club
    seasons = [visit.groups.clubs.games(club, number + 1) for number in range(club.season)]
    text = json.dumps(club_file(club, seasons), ensure_ascii=False, indent=1)
    headers = {"Content-Disposition": f'attachment; filename="arknova-club-{date.today()}.json"'}
    return Response(text, media_type="application/json", headers=headers)


@router.post("/clubs/{club_id}/my-name")
def rename_me(visit: Member, name: Typed = "") -> Response:
    return visit.change(lambda club, who: visit.groups.clubs.rename_me(club, who, name))


@router.post("/clubs/{club_id}/rename")
def rename(visit: Member, name: Typed = "") -> Response:
    return visit.change(lambda club, who: visit.groups.clubs.rename(club, who, name))


@router.post("/clubs/{club_id}/remove")
def remove(visit: Member, member: Annotated[int, Form()]) -> Response:
    return visit.change(lambda club, who: visit.groups.clubs.remove(club, who, member))


@router.post("/clubs/{club_id}/renew-link")
def renew_link(visit: Member) -> Response:
    return visit.change(visit.groups.clubs.renew_link)


@router.post("/clubs/{club_id}/season")
def start_season(visit: Member, number: Annotated[int, Form()]) -> Response:
    visit.groups.clubs.start_season(visit.club.id, visit.visitor, number)
    return go_to(f"/clubs/{visit.club.id}")


@router.post("/clubs/{club_id}/leave")
def leave(visit: Member) -> Response:
    visit.groups.clubs.leave(visit.club.id, visit.visitor)
    return go_to("/")


@router.post("/clubs/{club_id}/delete")
def delete(visit: Member) -> Response:
    visit.groups.clubs.delete(visit.club.id, visit.visitor)
    return go_to("/")


def clubs_at_start(request: Request, visitor: Visitor) -> Markup:
    clubs = groups_of(request).clubs.of(visitor)
    return part(request, "clubs_at_start", clubs=clubs) if clubs else Markup()
