"""Finds cards, action cards and maps by what they say in either language, and by what they are."""

import re
import unicodedata
from collections.abc import Callable
from functools import cache
from typing import Any, Final, Literal

from pydantic import BaseModel, Field

from arknova.engine.editions import FULL
from arknova.engine.model.action_cards import ActionCard
from arknova.engine.model.cards import Animal, Card, FinalScoringCard, Project, Sponsor
from arknova.engine.model.edition import Edition
from arknova.engine.model.names import ACTIONS, ICONS
from arknova.engine.model.zoo_map import ZooMap
from arknova.engine.rules.effects.counts import Icons
from arknova.web.site.content import cards_of, novelty
from arknova.wording import LANGUAGES, Words, action_addition, action_name, card_text, map_ability

Kind = Literal["animal", "sponsor", "project", "final"]
Scope = Literal["", "marine-worlds", "changes"]
Order = Literal["number", "name", "cost", "appeal"]

KINDS: Final[tuple[Kind, ...]] = ("animal", "sponsor", "project", "final")
SCOPES: Final[tuple[Scope, ...]] = ("", "marine-worlds", "changes")
ORDERS: Final[tuple[Order, ...]] = ("number", "name", "cost", "appeal")
_SPELLED_OUT: Final = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
# A card's number as people write it: "Nr. 402", "card #7", or "001" as it is printed.
_NUMBER: Final = re.compile(
    r"(?:(?:\b(?:nr|no|num|number|nummer|card|karte)[\s.:]*|#\s*)+|\b0)(\d+)\b", re.IGNORECASE
)


class Search(BaseModel):
    """A card must have every word of `q` and every `icon`.

    `edition` is empty for the base game, and "changes" for only what Marine Worlds brings.
    """

    q: str = Field(default="", max_length=200)
    kind: Kind | Literal["", "action", "map"] = ""
    edition: Scope = ""
    icon: list[str] = Field(default=[], max_length=len(ICONS))
    size: Literal["", "1", "2", "3", "4", "5"] = ""
    order: Order = "number"

    @property
    def content(self) -> Edition:
        return cards_of(bool(self.edition))

    def cards(self, language: str) -> list[Card]:
        """What matches. In the plain order, cards that have the words in their name come first."""
        query = unicodedata.normalize("NFKC", self.q)
        numbers = {int(digits) for digits in _NUMBER.findall(query)}
        terms = plain(_NUMBER.sub(" ", query)).split()
        found = [
            card
            for card in self.content.cards.values()
            if (card.number in numbers or not numbers)
            and self._admits(card)
            and (not terms or _has(_text(card.number, self.content), terms))
        ]
        orders: dict[Order, Callable[[Card], Any]] = {
            "number": lambda card: (not _has(_name(card), terms), KINDS.index(kind_of(card))),
            "name": lambda card: plain(card.names[language]),
            "cost": lambda card: (KINDS.index(kind_of(card)), _cost(card)),
            "appeal": lambda card: -card.appeal if isinstance(card, Animal | Sponsor) else 1,
        }
        return sorted(found, key=lambda card: (orders[self.order](card), card.number))

    def action_cards(self) -> list[ActionCard]:
        if not self._asks_for("action"):
            return []
        cards = self.content.action_cards.values()
        found = [card for card in cards if card.variant or self.edition != "changes"]
        found = [card for card in found if _has(_action_text(card), plain(self.q).split())]
        return sorted(found, key=lambda card: (card.action, card.variant))

    def maps(self) -> list[ZooMap]:
        """Every map can be played with either edition."""
        if not self._asks_for("map"):
            return []
        return [each for each in FULL.maps.values() if _has(_map_text(each), plain(self.q).split())]

    def count(self) -> int:
        return len(self.cards("en")) + len(self.action_cards()) + len(self.maps())

    def more_with_marine_worlds(self) -> int:
        """How many further matches the expansion has, for a search that leaves it out."""
        if self.edition or not (self.q or self.kind or self.icon or self.size):
            return 0
        return max(0, self.model_copy(update={"edition": "marine-worlds"}).count() - self.count())

    def _asks_for(self, kind: str) -> bool:
        """Action cards and maps are shown on request, and when words alone are searched for."""
        words_alone = not (self.kind or self.icon or self.size) and re.search(r"[^\W\d]", self.q)
        return self.kind == kind or bool(words_alone)

    def _admits(self, card: Card) -> bool:
        return (
            self.kind in ("", kind_of(card))
            and (self.edition != "changes" or bool(novelty(card)))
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
def _text(number: int, edition: Edition) -> str:
    texts = (card_text(Words(each, edition), number) for each in LANGUAGES)
    return _name(edition.cards[number]) + _searchable(*texts)


@cache
def _action_text(card: ActionCard) -> str:
    texts = []
    for words in (Words(each, FULL) for each in LANGUAGES):
        named = (words, ACTIONS[card.action], card.variant)
        texts += [action_name(*named), *(str(action_addition(*named, side)) for side in (1, 2))]
    return _searchable(*texts)


@cache
def _map_text(zoo_map: ZooMap) -> str:
    texts = []
    for words in (Words(each, FULL) for each in LANGUAGES):
        texts += [words("site.game.maps", count=1, maps=[zoo_map.id])]
        texts += [zoo_map.names[words.language], str(map_ability(words, zoo_map.id))]
    return _searchable(*texts)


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
