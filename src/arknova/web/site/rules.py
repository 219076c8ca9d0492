"""The rules as one short illustrated page."""

import re
from typing import Final

from fastapi import APIRouter, Request, Response
from markupsafe import Markup

from arknova.drawing import outlines
from arknova.drawing.emblems import icon
from arknova.engine.content.base.maps import ADVANCED_MAPS
from arknova.engine.model.names import ICONS
from arknova.engine.rules.actions.cards import SIDE_1, SIDE_2
from arknova.engine.rules.tracks import target_number
from arknova.web.site.parts import page
from arknova.web.templating import words_for

BOLD: Final = re.compile(r"\*\*(.+?)\*\*")
ICON: Final = re.compile(r"\[([a-z-]+)\] (<b>.+?</b>|\d+ \w+|[\w-]+)")
UNBROKEN: Final = Markup('<span class="unbroken">{} {}</span>')

router = APIRouter()


def marked_up(text: Markup) -> Markup:
    """Make `**stars**` bold and draw `[money]` as that icon, on one line with what follows."""
    html = BOLD.sub(r"<b>\1</b>", str(text))
    return Markup(ICON.sub(lambda match: UNBROKEN.format(icon(match[1]), Markup(match[2])), html))


@router.get("/rules")
def rules(request: Request) -> Response:
    words = words_for(request)
    context = {
        "text": lambda key, **values: marked_up(words.html(f"rules.{key}", **values)),
        "target_number": target_number,
        "outlines": outlines,
        "icons": ICONS,
        "maps": ADVANCED_MAPS,
        "draws": {1: SIDE_1, 2: SIDE_2},
    }
    return page(request, "site/rules.html", context)
