"""Small helpers that the site's routes and templates share."""

import time
from datetime import date, timedelta
from typing import Final

import segno
from fastapi.responses import RedirectResponse

from arknova import wording
from arknova.engine.editions import BASE, FULL, MAP_SETS
from arknova.engine.model.names import ACTIONS
from arknova.tables import Seat, Tables, Visitor
from arknova.web.rendering import COMMON
from arknova.web.site.content import MAP_GROUPS
from arknova.web.site.rule_text import rule_text
from arknova.wording import LANGUAGES, Words

_MADE_UP: Final = frozenset(
    Words(each)("site.seat.unnamed", number=number) for each in LANGUAGES for number in range(1, 5)
)


def go_to(path: str) -> RedirectResponse:
    return RedirectResponse(path, 303)


def typed_name(seat: Seat) -> str:
    """The seat's name, unless it is one that we made up for someone who gave none."""
    return "" if seat.name is None or seat.name in _MADE_UP else seat.name


def last_name(tables: Tables, visitor: Visitor) -> str:
    """The name under which the visitor last played alone at their screen, or nothing."""
    for game in tables.games(visitor, limit=10):
        if len(game.mine) == 1 and game.table.origin != "import":
            return typed_name(game.table.seats[game.mine[0]])
    return ""


def qr_code(address: str) -> str:
    """A picture of `address` for a phone's camera, as a data URI."""
    code = segno.make(address, error="m", micro=False)
    return code.svg_data_uri(dark="#2b271e", light="#fffbf2", omitsize=True)


def since(moment: float) -> timedelta:
    return timedelta(seconds=time.time() - moment)


TEMPLATES: Final = COMMON.extended(
    qr_code=qr_code,
    since=since,
    day_of=date.fromtimestamp,
    wording=wording,
    rule_text=rule_text,
    ACTIONS=ACTIONS,
    BASE=BASE,
    FULL=FULL,
    MAP_GROUPS=MAP_GROUPS,
    MAP_SETS=MAP_SETS,
)
page: Final = TEMPLATES.page
