"""What other pages and features add to the table."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, fields
from typing import Any

from markupsafe import Markup


@dataclass(frozen=True, slots=True)
class Extras:
    """The table's slots.

    `question` replaces the prompt's sentence and `options` stand beside it, `steps` before the
    prompt's own buttons. `banner` lies under the prompt, `panel` above the log, `menu` in the
    menu, `afterwards` under the score sheet and `head` in the page's head. `lasting_panel` and
    `lasting_menu` stay as the page first had them. The things of the `hinted` moves are marked.
    `here` is the page's address, to which a change of language returns.
    """

    question: Markup | None = None
    options: Markup = field(default_factory=Markup)
    steps: Markup = field(default_factory=Markup)
    banner: Markup = field(default_factory=Markup)
    panel: Markup = field(default_factory=Markup)
    menu: Markup = field(default_factory=Markup)
    afterwards: Markup = field(default_factory=Markup)
    head: Markup = field(default_factory=Markup)
    lasting_panel: Markup = field(default_factory=Markup)
    lasting_menu: Markup = field(default_factory=Markup)
    hinted: Collection[str] = ()
    here: str | None = None


def merged(several: Iterable[Extras]) -> Extras:
    """Markup for the same slot is joined; of anything else, the last counts."""
    slots: dict[str, Any] = {}
    for extras in several:
        for slot in fields(Extras):
            if value := getattr(extras, slot.name):
                joins = isinstance(value, Markup) and slot.name in slots
                slots[slot.name] = slots[slot.name] + value if joins else value
    return Extras(**slots)
