"""The templates, words and look-ups that the coach's pages share."""

from functools import lru_cache
from typing import Final

from fastapi import Request
from markupsafe import Markup

from arknova.coach.verdicts import FAULTS
from arknova.engine.editions import edition_of
from arknova.engine.model.names import Json
from arknova.tables import Sight, Tables, Visitor
from arknova.tables.errors import Forbidden, NotFound
from arknova.web.coach.words import plan, reasons
from arknova.web.position_links import editor_link
from arknova.web.rendering import COMMON, words_for
from arknova.web.table.speech import seat_names
from arknova.wording import Words, move_label
from arknova.wording.names import card

PRIVATE: Final = {"Cache-Control": "no-store"}

TEMPLATES: Final = COMMON.extended(
    plan_in_words=plan,
    reasons_in_words=reasons,
    card_in_words=card,
    move_label=move_label,
    editor_link=editor_link,
    FAULTS=FAULTS,
)


@lru_cache(maxsize=64)
def _macros(words: Words) -> object:
    template = TEMPLATES.environment(words.language).get_template("coach/on_the_table.html")
    return template.make_module({"words": words})


def part(words: Words, macro: str, *arguments: object) -> Markup:
    """Call a macro of coach/on_the_table.html."""
    return Markup(getattr(_macros(words), macro)(*arguments))


def words_at(request: Request, sight: Sight) -> Words:
    """The visitor's language, for the cards of that table."""
    return words_for(request).for_edition(edition_of(sight.view or {}))


def names_at(words: Words, sight: Sight) -> list[str]:
    return seat_names(words, sight, "site.bot")


def finished(tables: Tables, table_id: str, visitor: Visitor) -> Sight:
    """The end of a game that has no secret left."""
    sight = tables.look(table_id, visitor)
    if not sight.table.cards_open:
        raise Forbidden("still_secret")
    return sight


def position_at(tables: Tables, table_id: str, visitor: Visitor, number: int) -> Json:
    for turn in tables.history(table_id, visitor):
        if turn.number == number and turn.position is not None:
            return turn.position
    raise NotFound("no_turn")
