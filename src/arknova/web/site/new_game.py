"""The form that makes a table, and the guided first game."""

from dataclasses import replace
from typing import Annotated, Final, Literal

from fastapi import APIRouter, Depends, Form, Request, Response
from pydantic import BaseModel, Field

from arknova.engine.editions import MAP_SETS
from arknova.tables import Listed, Options, SeatPlan, TableError, Tables, Visitor
from arknova.tables.model import Minutes
from arknova.web.context import Guest, Service, count_new_table
from arknova.web.site.parts import go_to, last_name, page, typed_name
from arknova.web.sitters import LEVELS, Sitter, seat_plan
from arknova.web.templating import words_for
from arknova.wording import Words

Company = Literal["computer", "solo", "friends", "screen"]
Speed = Literal["live", "hour", "day", "days", "unlimited"]

SITTERS: Final[dict[Company, Sitter]] = {
    "computer": "medium",
    "solo": "medium",
    "friends": "friend",
    "screen": "person",
}
MINUTES: Final[dict[Speed, Minutes]] = {
    "live": None,
    "hour": 60,
    "day": 24 * 60,
    "days": 3 * 24 * 60,
    "unlimited": "unlimited",
}

router = APIRouter()


class NewGame(BaseModel):
    """The form's fields. It always sends four seats, of which the first `players` count."""

    players: int = Field(default=2, ge=1, le=4)
    names: list[str] = Field(default=[""] * 4, min_length=4, max_length=4)
    others: list[Sitter] = Field(default=["medium"] * 3, min_length=3, max_length=3)
    maps: Literal["A", "0", "deal", "draft", "pick"] = "A"
    picked: list[str] = Field(default=["1", "2", "3", "4"], min_length=4, max_length=4)
    map_sets: list[str] = Field(default=["base"], max_length=len(MAP_SETS))
    marine_worlds: bool = False
    start_appeal: int = 20
    rules: Literal["published", "kurzregel"] = "published"
    challenge: bool = False
    peaceful: bool = False
    hints: bool = False
    i_start: bool = False
    speed: Speed = "live"
    announce: bool = False

    def seats(self, words: Words) -> list[SeatPlan]:
        sitters: list[Sitter] = ["person", *self.others]
        return [
            seat_plan(words, seat, sitters[seat], self.names[seat].strip())
            for seat in range(self.players)
        ]

    def options(self) -> Options:
        """Fields that the form hides, because they do not apply, are left out."""
        maps = self._maps()
        common = Options(
            maps=maps,
            rules=self.rules,
            marine_worlds=self.marine_worlds,
            map_sets=tuple(self.map_sets) if isinstance(maps, str) else Options().map_sets,
        )
        if self.players == 1:
            return replace(common, start_appeal=self.start_appeal, challenge=self.challenge)
        with_friends = "friend" in self.others[: self.players - 1]
        return replace(
            common,
            minutes_to_decide=MINUTES[self.speed] if with_friends else None,
            announce=self.announce and with_friends,
            peaceful=self.peaceful,
            shuffle_seats=not self.i_start,
            hints=self.hints,
            pace="steady",
        )

    def _maps(self) -> tuple[str, ...] | str:
        if self.players == 1 and (self.challenge or self.maps == "draft"):
            return "deal"
        if self.maps == "pick":
            return tuple(self.picked[: self.players])
        return self.maps if self.maps in ("deal", "draft") else (self.maps,) * self.players


def suggestion(tables: Tables, visitor: Visitor, company: Company) -> NewGame:
    """The form as the visitor last filled it in for such company, or the first game's."""
    form = NewGame(
        players=1 if company == "solo" else 2,
        names=[last_name(tables, visitor), "", "", ""],
        others=[SITTERS[company]] * 3,
    )
    for game in tables.games(visitor, limit=20):
        if (
            game.table.origin == "new"
            and not game.table.options.guided
            and _company(game) == company
        ):
            _repeat(form, game)
            break
    return form


def _company(game: Listed) -> Company:
    if len(game.table.seats) == 1:
        return "solo"
    if game.table.people > len(game.mine):
        return "friends"
    return "screen" if len(game.mine) > 1 else "computer"


def _repeat(form: NewGame, game: Listed) -> None:
    table, options = game.table, game.table.options
    form.players = len(table.seats)
    form.rules = "kurzregel" if options.rules == "kurzregel" else "published"
    form.peaceful, form.hints, form.challenge = options.peaceful, options.hints, options.challenge
    form.start_appeal, form.i_start = options.start_appeal, not options.shuffle_seats
    form.marine_worlds, form.map_sets = options.marine_worlds, list(options.map_sets)
    form.announce = options.announce
    form.speed = next((key for key in MINUTES if MINUTES[key] == options.minutes_to_decide), "live")
    order = sorted(range(form.players), key=lambda seat: seat not in game.mine)
    for index, number in enumerate(order):
        seat = table.seats[number]
        if number in game.mine:
            form.names[index] = typed_name(seat)
        if index and seat.bot:
            form.others[index - 1] = next((bot for bot in LEVELS if bot == seat.bot), "easy")
        elif index:
            form.others[index - 1] = "person" if number in game.mine else "friend"
    if isinstance(options.maps, str):
        form.maps = "draft" if options.maps == "draft" else "deal"
    elif set(options.maps or "A") == {"0"}:
        form.maps = "0"
    elif set(options.maps or "A") != {"A"}:
        form.maps = "pick"
        for index, number in enumerate(order):
            form.picked[index] = table.maps[number] or form.picked[index]


def _form_page(
    request: Request, tables: Tables, form: NewGame, error: TableError | None = None
) -> Response:
    context = {
        "form": form,
        "error": error,
        "limits": tables.limits,
        "here": "/new",
        "can_announce": getattr(request.app.state, "can_announce", False),
    }
    return page(request, "site/new.html", context, status=error.status if error else 200)


@router.get("/new")
def new_game(
    request: Request, tables: Service, visitor: Guest, company: Company = "computer"
) -> Response:
    return _form_page(request, tables, suggestion(tables, visitor, company))


@router.post("/new", dependencies=[Depends(count_new_table)])
def create(
    request: Request, tables: Service, visitor: Guest, form: Annotated[NewGame, Form()]
) -> Response:
    seats = form.seats(words_for(request))
    try:
        made = tables.create(visitor, seats, form.options())
    except TableError as error:
        return _form_page(request, tables, form, error)
    return go_to(f"/tables/{made.id}/lobby" if SeatPlan() in seats else f"/tables/{made.id}")


@router.post("/new/guided", dependencies=[Depends(count_new_table)])
def guided_game(request: Request, tables: Service, visitor: Guest) -> Response:
    seat = seat_plan(words_for(request), 0, "person", last_name(tables, visitor))
    made = tables.create(visitor, [seat], Options(maps=("A",), guided=True))
    return go_to(f"/tables/{made.id}")
