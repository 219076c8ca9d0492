"""The markup of the rules' catalogues."""

import re
from typing import Final

from markupsafe import Markup

from arknova.drawing.emblems import icon
from arknova.wording import Words

BOLD: Final = re.compile(r"\*\*(.+?)\*\*")
ICON: Final = re.compile(r"\[([a-z-]+)\] (<b>.+?</b>|\d+ \w+|[\w-]+)")
UNBROKEN: Final = Markup('<span class="unbroken">{} {}</span>')


def rule_text(words: Words, key: str) -> Markup:
    """Make `**stars**` bold and draw `[money]` as that icon, on one line with what follows."""
    html = BOLD.sub(r"<b>\1</b>", str(words.html(key)))
    return Markup(ICON.sub(lambda match: UNBROKEN.format(icon(match[1]), Markup(match[2])), html))
