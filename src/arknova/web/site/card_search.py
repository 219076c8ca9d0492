"""Finding cards by what they say, in either language, and by what they are."""

import re
import unicodedata
from collections.abc import Callable
from functools import cache
from typing import Any, Final, Literal

from pydantic import BaseModel, Field

from arknova.engine.content.base.catalogue import CARDS
from arknova.engine.model.cards import Animal, Card, FinalScoringCard, Project, Sponsor
from arknova.engine.model.names import ICONS
from arknova.engine.rules.effects.counts import Icons
from arknova.wording import LANGUAGES, Words, card_text

Kind = Literal["animal", "sponsor", "project", "final"]
Order = Literal["number", "name", "cost", "appeal"]

KINDS: Final[tuple[Kind, ...]] = ("animal", "sponsor", "project", "final")
ORDERS: Final[tuple[Order, ...]] = ("number", "name", "cost", "appeal")
_SPELLED_OUT: Final = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
# A card's number as people write it: "Nr. 402", "card #7", or "001" as it is printed.
_NUMBER: Final = re.compile(
    r"(?:(?:\b(?:nr|no|num|number|nummer|card|karte)[\s.:]*|#\s*)+|\b0)(\d+)\b", re.IGNORECASE
)


class Search(BaseModel):
    """A card must have every word of `q` and every `icon`."""

    q: str = Field(default="", max_length=200)
    kind: Kind | Literal[""] = ""
    icon: list[str] = Field(default=[], max_length=len(ICONS))
    size: Literal["", "1", "2", "3", "4", "5"] = ""
    order: Order = "number"

    def cards(self, language: str) -> list[Card]:
        """What matches. In the plain order, cards that have the words in their name come first."""
        query = unicodedata.normalize("NFKC", self.q)
        numbers = {int(digits) for digits in _NUMBER.findall(query)}
        terms = plain(_NUMBER.sub(" ", query)).split()
        found = [
            card
            for card in CARDS.values()
            if (card.number in numbers or not numbers)
            and self._admits(card)
            and _has(_text(card), terms)
        ]
        orders: dict[Order, Callable[[Card], Any]] = {
            "number": lambda card: (not _has(_name(card), terms), KINDS.index(kind_of(card))),
            "name": lambda card: plain(card.names[language]),
            "cost": lambda card: (KINDS.index(kind_of(card)), _cost(card)),
            "appeal": lambda card: -card.appeal if isinstance(card, Animal | Sponsor) else 1,
        }
        return sorted(found, key=lambda card: (orders[self.order](card), card.number))

    def _admits(self, card: Card) -> bool:
        return (
            self.kind in ("", kind_of(card))
            and _icons(card).issuperset(self.icon)
            and (not self.size or (isinstance(card, Animal) and card.size == int(self.size)))
        )


def kind_of(card: Card) -> Kind:
    if isinstance(card, Animal | Sponsor):
        return "animal" if isinstance(card, Animal) else "sponsor"
    return "project" if isinstance(card, Project) else "final"


def plain(text: str) -> str:
    """Lower-case words without accents, apostrophes or punctuation."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return re.sub(r"\W+", " ", re.sub("[\u0300-\u036f\u00ad'’]", "", letters))


def _has(text: str, terms: list[str]) -> bool:
    return all(f" {term} " in text if term.isdecimal() else term in text for term in terms)


def _searchable(*texts: str) -> str:
    """The texts with each umlaut both ways: "lowe" and "loewe"."""
    text = " ".join(texts).casefold()
    return f" {plain(text)} {plain(text.translate(_SPELLED_OUT))} "


@cache
def _name(card: Card) -> str:
    latin = card.latin if isinstance(card, Animal) else ""
    return _searchable(str(card.number), latin, *card.names.values())


@cache
def _text(card: Card) -> str:
    return _name(card) + _searchable(*(card_text(Words(each), card.number) for each in LANGUAGES))


def _icons(card: Card) -> set[str]:
    """The icons that a card shows, or that a project or final scoring card asks for."""
    if isinstance(card, Animal | Sponsor):
        return {ICONS[icon] for icon in card.all_icons}
    asked = [card.releases, card.breeds] if isinstance(card, Project) else []
    if isinstance(card, Project | FinalScoringCard) and isinstance(card.count, Icons):
        asked.append(card.count.icon)
    return {ICONS[icon] for icon in asked if icon >= 0}


def _cost(card: Card) -> int:
    return card.cost if isinstance(card, Animal) else card.level if isinstance(card, Sponsor) else 0
